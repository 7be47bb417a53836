"""The odds for a character, or for any score and mount."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from game.core.reports import Report
from game.core.scene import Scene, Who
from rules.book.tables import Ability
from rules.characters.character import Character
from rules.characters.service import rank_of, trains_on_duty
from rules.characters.society import level_of
from rules.checks.hunt_and_ride import set_out
from rules.checks.odds import (
    MAX_OUTINGS,
    Forecast,
    Lessons,
    Odds,
    best_lessons,
    forecast,
    odds,
    paying_score,
    points_from,
)
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, MAX_SCORE, MIN_SCORE, WEEKS_IN_MONTH, Quality
from rules.lessons.courses import offers
from rules.month.accounts import turn_month
from rules.numbers import parse_hundredths
from rules.stable.mounts import Ridden, any_of_quality, owned_by, ridden, usual_mount


@dataclass(frozen=True)
class Ladder:
    """What the month's remaining outings may do for a Social Level."""

    level: int
    outings: int
    holds: Fraction  # or rises
    rises: Fraction


@dataclass(frozen=True)
class Prospects(Report):
    ability: Ability
    character: Character | None
    score: int
    mount: Ridden | None
    odds: Odds
    paying_score: int | None
    cap: int
    cheapest: Lessons  # to the paying score, or as near to it as lessons go
    quickest: Lessons
    forecast: Forecast | None
    duty_weeks: int  # of each month, that these lessons cannot use
    ladder: Ladder | None


def prospects(
    scene: Scene,
    ability: str,
    *,
    who: Who = None,
    given_score: float | None = None,
    quality: Quality | None = None,
    outings: int | None = None,
) -> Prospects:
    rulebook = scene.rulebook
    key = rulebook.find_practised(ability)
    if outings is not None and not 1 <= outings <= MAX_OUTINGS:
        raise Refusal(f"Choose from 1 to {MAX_OUTINGS} outings.")
    character, score = _subject(scene, key, who, given_score)
    mount = _mount(scene, key, character, quality)
    steps = mount.steps if mount else 0
    cap = rulebook.courses(key).cap
    paying = paying_score(rulebook, steps)
    duty = 0
    if character and scene.pace != "free" and not trains_on_duty(rulebook, character, key):
        duty = rank_of(rulebook, character).duty_weeks
    courses = offers(rulebook, key, character)[: WEEKS_IN_MONTH - duty]
    gap = min(paying, cap) - score if paying and courses else 0
    return Prospects(
        ability=rulebook.abilities[key],
        character=character,
        score=score,
        mount=mount,
        odds=odds(rulebook, score, steps),
        paying_score=paying,
        cap=cap,
        cheapest=best_lessons(courses, gap, in_haste=False),
        quickest=best_lessons(courses, gap, in_haste=True),
        forecast=forecast(rulebook, score, steps, outings) if outings else None,
        duty_weeks=duty,
        ladder=_ladder(scene, character, key, score, steps) if character else None,
    )


def _ladder(scene: Scene, character: Character, key: str, score: int, steps: int) -> Ladder | None:
    """Return the chances if every free week goes on such outings, as rules and purse allow."""
    rulebook = scene.rulebook
    if not (rulebook.society.levels and character.player and character.is_alive):
        return None
    outings = 0
    with suppress(Refusal):  # which comes when no more can be made
        while True:
            character = set_out(rulebook, character, key, "monthly")
            outings += 1
    owned = len(owned_by(character, scene.stable(character)))
    level = level_of(rulebook, character)
    holds = Fraction()
    rises = Fraction()
    for points, chance in points_from(rulebook, score, steps, outings).items():
        _, month_end = turn_month(rulebook, character.with_points(points), owned)
        new_level = month_end.level or level
        if new_level >= level:
            holds += chance
        if new_level > level:
            rises += chance
    return Ladder(level, outings, holds, rises)


def _subject(
    scene: Scene, ability: str, who: Who, given: float | None
) -> tuple[Character | None, int]:
    if given is None:
        if who is None and scene.active is None:
            raise Refusal("Give a score or a character.", scene.how_to_start)
        character = scene.character(who)
        return character, character.scores[ability]
    if not MIN_SCORE <= given * 100 <= MAX_SCORE:
        raise Refusal("Scores run from 1 to 10.", "Choose one of those.")
    named = scene.character(who) if who else None
    return named, parse_hundredths(str(given))


def _mount(
    scene: Scene, ability: str, character: Character | None, quality: Quality | None
) -> Ridden | None:
    if ability != EQUESTRIAN:
        if quality not in (None, "normal"):
            raise Refusal("A mount changes only Equestrian checks.", "Leave the quality out.")
        return None
    if character and quality is None:
        return ridden(scene.rulebook, usual_mount(character, scene.stable(character)))
    return any_of_quality(scene.rulebook, quality or "normal")
