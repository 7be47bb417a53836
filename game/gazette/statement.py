"""A character's purse through one month.

Each action moves the purse by what the ledger recorded before and after it. Events only explain
that movement, so a statement adds up even for a kind of action that nothing here knows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from db import ledger
from db.actions import Action, Event
from game.core.scene import Scene
from game.ledger.secrecy import as_seen_by
from rules.battle.battle import Battle
from rules.characters.award import Award
from rules.characters.character import Character
from rules.characters.losses import Shortfall
from rules.characters.order import Ruling
from rules.checks.check import Check
from rules.company.gathering import Attended, CalledOff
from rules.lessons.courses import Course
from rules.month.accounts import Item, MonthEnd
from rules.post.orders import Sealed
from rules.pursuits.pursuit import Pursued
from rules.racing.bets import Settled
from rules.racing.race import Finish, Unrun
from rules.rulings.in_words import Ruled
from rules.secrets.business import PrivateBusiness

# A `MonthEnd` stands for its allowance, an `Action` for whatever its events leave unexplained, and
# None for an action that the reader may not see.
Cause = (
    Action
    | Attended
    | Award
    | Battle
    | CalledOff
    | Check
    | Course
    | Finish
    | Item
    | MonthEnd
    | Pursued
    | Ruled
    | Settled
    | Unrun
    | None
)


@dataclass(frozen=True)
class Movement:
    crowns: int
    cause: Cause
    shortfall: Shortfall | None = None  # what was due beyond these Crowns
    part: Literal["the cost", "both stakes"] | None = None  # where one cause moves the purse twice


@dataclass(frozen=True)
class Statement:
    opening: int
    movements: list[Movement]
    closing: int


def draw_up(scene: Scene, character: Character, actions: Sequence[Action], last: int) -> Statement:
    """Account for the actions up to number `last`, each with the character's change alone."""
    movements = [each for action in actions for each in _movements(scene, action)]
    purses = list(_purses(actions))
    if purses:
        return Statement(opening=purses[0][0], movements=movements, closing=purses[-1][1])
    later = ledger.in_effect_for_character(
        scene.reader, scene.campaign.id, character.id, after=last, last=ledger.LAST
    )
    unmoved = next((before for before, _ in _purses(later)), character.crowns)
    return Statement(opening=unmoved, movements=movements, closing=unmoved)


def _purses(actions: Iterable[Action]) -> Iterator[tuple[int, int]]:
    """Yield the purse before and after each action that moved it. A new character had nothing."""
    for action in actions:
        for change in action.changes:
            if change.after and "crowns" in change.after:
                before = change.before["crowns"] if change.before else 0
                yield before, change.after["crowns"]


def _movements(scene: Scene, action: Action) -> list[Movement]:
    seen = as_seen_by(action, scene.request.member, is_gm=scene.is_gm)
    changes = seen.changes if seen else ()
    items = [each for change in changes for event in change.events for each in _itemised(event)]
    moved = sum(after - before for before, after in _purses([action]))
    remainder = Movement(moved - sum(each.crowns for each in items), cause=seen)
    return [each for each in (*items, remainder) if each.crowns or each.shortfall]


def _itemised(event: Event) -> Iterator[Movement]:  # noqa: C901 (a case for each kind of event)
    match event:
        case Sealed():
            yield from _itemised(event.event)
        case PrivateBusiness():
            yield Movement(event.crowns, cause=None)
        case Check() | Course():
            yield Movement(-(event.price or 0), event)
        case Ruled(ruling=Ruling(crowns=crowns)):
            yield _as_far_as_met(crowns, event)
        case Pursued():
            yield Movement(-event.cost, event, part="the cost")
            yield from _of_effects(event)
        case Attended():
            yield Movement(event.winnings, event, part="both stakes")
            yield from _of_effects(event)
        case CalledOff():
            yield Movement(event.returned, event)
        case Battle():
            yield Movement(sum(each.crowns for each in event.honours), event)
        case Finish():
            yield Movement(event.winnings, event)
        case Unrun():
            yield Movement(event.fee, event)
        case Settled():
            yield Movement(event.returned, event)
        case Award():
            yield Movement(event.crowns, event)
        case MonthEnd():
            yield Movement(event.allowance, event)
            for item in event.items:
                if not item.is_skipped:
                    yield _as_far_as_met(item.crowns, item)


def _of_effects(event: Attended | Pursued) -> Iterator[Movement]:
    if applied := event.applied:
        unmet = applied.shortfall.crowns if applied.shortfall else 0
        yield Movement(applied.crowns + unmet, event, applied.shortfall)


def _as_far_as_met(due: int, cause: Item | Ruled) -> Movement:
    unmet = cause.shortfall.crowns if cause.shortfall else 0
    return Movement(due + unmet, cause, cause.shortfall)
