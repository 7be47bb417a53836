"""Applying what a pursuit's outcome or a GM's ruling brings: all of it, or none."""

from dataclasses import dataclass, replace

from rules.book.amounts import expression, extremes, figure
from rules.book.chapters import Commission, Effects
from rules.book.rulebook import Rulebook
from rules.calendar import Season
from rules.characters import service
from rules.characters.character import Character, ScoreMoved
from rules.characters.losses import Shortfall, gain_or_lose
from rules.dice import OUTCOME, Dice
from rules.errors import Refusal
from rules.frame import Name, Total, Words, clamp_score
from rules.names import capitalised
from rules.obstacles import Hindered, Obstructed
from rules.positions import positions
from rules.positions.needs import level_in_amounts, positions_named
from rules.rolls.notation import Evaluated


@dataclass(frozen=True)
class Applied:
    """What some effects did to a sheet."""

    crowns: Total = 0  # as they were due; `shortfall` is the part of a loss that was not met
    social_points: Total = 0
    crowns_roll: Evaluated | None = None
    points_roll: Evaluated | None = None
    shortfall: Shortfall | None = None
    scores: tuple[ScoreMoved, ...] = ()
    gained: Name | None = None
    lost: tuple[Name, ...] = ()
    station: Words | None = None  # after a commission
    died: bool = False


def apply(
    rulebook: Rulebook,
    character: Character,
    effects: Effects,
    season: Season,
    dice: Dice | None,
    *,
    by_gm: bool = False,
    purpose: str = OUTCOME,
) -> tuple[Character, Applied]:
    """Raise `Obstructed`, before any die is thrown, if a part cannot be had.

    With no `dice`, the effects are only foreseen, and an amount that has dice counts as nothing.
    """
    after = _with_all_but_amounts(rulebook, character, effects, season, by_gm=by_gm)
    level = level_in_amounts(rulebook, character)
    gained = effects.gain if effects.gain not in character.positions else None
    station = service.station(after)
    if after == character:
        _require_more_than_is_had(rulebook, character, effects, level)
    crowns, crowns_roll = _worked(effects.crowns, level, dice, f"{purpose} crowns")
    points, points_roll = _worked(effects.social_points, level, dice, f"{purpose} points")
    after, shortfall = gain_or_lose(rulebook, after.with_points(points), crowns)
    lost = character.positions.keys() - after.positions.keys()
    return after, Applied(
        crowns=crowns,
        social_points=points,
        crowns_roll=crowns_roll,
        points_roll=points_roll,
        shortfall=shortfall,
        scores=tuple(
            ScoreMoved(rulebook.abilities[key].name, character.scores[key], after.scores[key])
            for key in effects.scores
        ),
        gained=rulebook.positions[gained].name if gained else None,
        lost=tuple(each.name for key, each in rulebook.positions.items() if key in lost),
        station=station if station != service.station(character) else None,
        died=effects.dies,
    )


def _with_all_but_amounts(
    rulebook: Rulebook, character: Character, effects: Effects, season: Season, *, by_gm: bool
) -> Character:
    for key, change in effects.scores.items():
        character = character.with_score(key, clamp_score(character.scores[key] + change))
    if effects.lose:
        character = positions.lose(character, positions_named(rulebook, effects.lose))
    if effects.commission:
        character = _commissioned(rulebook, character, effects.commission)
    if effects.gain and effects.gain not in character.positions:
        character = positions.gain(rulebook, character, effects.gain, season, by_gm=by_gm)
    return replace(character, status="dead") if effects.dies else character


def _commissioned(rulebook: Rulebook, character: Character, post: Commission) -> Character:
    try:
        branch = post.branch or service.implied_branch(
            rulebook, character.branch, post.rank, post.regiment
        )
        officer = service.commission(rulebook, character, branch, post.rank, post.regiment)
        service.require_fit(rulebook, officer)
    except Refusal as refusal:
        raise Obstructed(Hindered(capitalised(refusal.cause)), advice="") from None
    return character if service.station(officer) == service.station(character) else officer


def _require_more_than_is_had(
    rulebook: Rulebook, character: Character, effects: Effects, level: int
) -> None:
    """A position or a post that is held already is passed over, unless nothing else would come."""
    _, most_crowns = extremes(effects.crowns, level)
    if most_crowns > 0 or any(extremes(effects.social_points, level)):
        return
    if effects.gain:
        had = rulebook.positions[effects.gain].name
    elif effects.commission:
        had = f"the post of {service.station(character)}"
    else:
        return
    raise Obstructed(Hindered(f"{character.name} has {had} already."), advice="")


def _worked(
    amount: str, level: int, dice: Dice | None, purpose: str
) -> tuple[int, Evaluated | None]:
    read = expression(amount)
    if not read.has_dice:
        return figure(amount, level), None
    if dice is None:
        return 0, None
    worked = read.evaluate(lambda sides: dice.throw(sides, purpose), level=level)
    return worked.total, worked
