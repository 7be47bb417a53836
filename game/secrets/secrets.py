"""A GM's secret roll for somebody else's character. No sheet moves until it is revealed."""

from dataclasses import dataclass, replace

from db import states
from game.characters.leaving import end_career
from game.core.draft import Draft
from game.core.intents import Reveal
from game.core.reports import Question, Receipt, Recorded, Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.post.spending import put_into_draft
from rules.battle.battle import Battle, battle_headline
from rules.characters.character import Character
from rules.characters.order import PursuitTerms
from rules.checks.check import Check
from rules.checks.hunt_and_ride import headline
from rules.errors import Refusal
from rules.pursuits.pursuit import Pursued, PursuitEvent, Pursuits
from rules.secrets.secret import Secret, play_out, verdict
from rules.weeks.activity import Resolution


@dataclass(frozen=True)
class Withheld(Recorded):
    character: Character
    secret: Secret


@dataclass(frozen=True)
class Revealed(Recorded):
    character: Character
    roll: PursuitEvent
    ended: list[str]  # by a death


@dataclass(frozen=True)
class Secrets(Report):
    campaign: int
    waiting: list[Secret]


def withhold(
    turn: Turn,
    character: Character,
    roll: Check | Battle,
    summary: str,
    *,
    is_outing: bool = False,
    is_last: bool = True,
) -> Withheld:
    secret = Secret(turn.next_id(Secret), character.id, summary, roll, is_outing=is_outing)
    return _set_aside(turn, character, secret, is_last=is_last)


def withhold_pursuit(
    turn: Turn, character: Character, terms: PursuitTerms, entered_dice: str | None
) -> Withheld:
    """Withhold a pursuit that has a check or a battle. Its outcome is told when it is revealed."""
    dice = turn.dice(entered_dice=entered_dice)
    resolution = Pursuits().resolve(turn.situation(character), terms, week=None, dice=dice)
    secret = Secret(
        turn.next_id(Secret),
        character.id,
        resolution.summary,
        _contest_in(resolution),
        pursuit=terms,
        outcome_dice=resolution.changes[-1].event.dice,
    )
    return _set_aside(turn, character, secret)


def _contest_in(resolution: Resolution[PursuitEvent]) -> Check | Battle:
    contest = resolution.changes[0].event
    if isinstance(contest, Pursued):
        raise Refusal(f"{contest.name} no longer has a check or a battle.")
    return contest


def _set_aside(
    turn: Turn, character: Character, secret: Secret, *, is_last: bool = True
) -> Withheld:
    turn.draft = Draft()  # so that nothing which the roll has drafted reaches a sheet
    turn.draft.add(secret)
    stamp = turn.record("withhold", secret.summary, secret=True, is_last=is_last)
    return Withheld(stamp, character, secret)


def waiting(scene: Scene) -> list[Secret]:
    scene.require_gm("see the secret rolls")
    return states.with_status(scene.reader, Secret, scene.campaign.id, "waiting")


def listing(scene: Scene) -> Secrets:
    return Secrets(scene.campaign.id, waiting(scene))


def reveal(turn: Turn, number: int) -> Revealed | Question:
    """Post a secret and make it count. Ask first if its dice no longer come to the same."""
    turn.require_gm("reveal a secret roll")
    secret = _still_waiting(turn, number)
    dice = turn.dice()
    dice.repeat((*secret.thrown, *secret.outcome_dice))
    try:
        character = turn.own_character(secret.character)
        if secret.pursuit:
            situation = turn.situation(character)
            resolution = Pursuits().resolve(situation, secret.pursuit, week=None, dice=dice)
            roll = _contest_in(resolution)
        else:
            after, roll = play_out(turn.rulebook, character, secret, turn.pace, dice)
    except Refusal as refusal:
        raise Refusal(refusal.cause, "Discard the secret, or leave it waiting.") from None
    if verdict(roll) != verdict(secret.roll):
        line = (
            f"The sheet or the rules have changed since the roll. It was {verdict(secret.roll)}, "
            f"and the same dice now make it {verdict(roll)}."
        )
        if not turn.has_confirmed([line]):
            return turn.ask(Reveal(number), f"Reveal the roll of {character.name}?", "Reveal", line)
    turn.draft.update(secret, replace(secret, status="revealed"))
    if secret.pursuit:
        put_into_draft(turn, situation, resolution, is_secret=False)
        last = resolution.changes[-1]
        return Revealed(turn.record("reveal", resolution.summary), last.character, last.event, [])
    turn.draft.update(character, after, roll)
    ended = [] if after.is_alive else end_career(turn, after)
    if isinstance(roll, Battle):
        summary = battle_headline(character.name, roll)
    else:
        summary = headline(turn.rulebook, character.name, roll, is_called=not secret.is_outing)
    return Revealed(turn.record("reveal", summary), after, roll, ended)


def discard(turn: Turn, number: int) -> Receipt:
    turn.require_gm("discard a secret roll")
    secret = _still_waiting(turn, number)
    turn.draft.update(secret, replace(secret, status="discarded"))
    return turn.receipt("discard", f"A secret roll is discarded: {secret.summary}", secret=True)


def _still_waiting(scene: Scene, number: int) -> Secret:
    secret = scene.get(Secret, number)
    if secret.status != "waiting":
        raise Refusal(f"That roll has been {secret.status} already.", "/gm undo takes that back.")
    return secret
