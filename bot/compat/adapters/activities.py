"""Stand-ins for what knew each kind of order and of card by name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from db.connection import finished
from game.core.cards import card_kinds
from game.core.kept_dice import KeptDice
from game.core.turn import Turn
from game.play.planner import WeekChoices
from game.play.resolution import carry_out_orders
from rules.activities.activity import Situation
from rules.activities.codes import OrderCode
from rules.activities.lessons import CourseChoice, Courses
from rules.activities.outing import OutingChoice, Outings
from rules.activities.registry import ActivityEvent, activity_of
from rules.activities.words import Ruled, ruled_on
from rules.book.rulebook import Rulebook, rulebook_with
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import Pace
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount
from rules.sheet.training import Course

READERS = {name: kind.read for name, kind in card_kinds().items()}
ON_CARDS = tuple(READERS)


class WeekMenu(WeekChoices):
    def __init__(self, week: int, outings: list[OutingChoice], courses: list[Course]) -> None:
        super().__init__(week, [*outings, *map(CourseChoice, courses)])

    @property
    def outings(self) -> list[OutingChoice]:
        return [each for each in self.choices if isinstance(each, OutingChoice)]

    @property
    def courses(self) -> list[Course]:
        return [each.course for each in self.choices if isinstance(each, CourseChoice)]


def code_of(order: Order) -> str:
    return str(OrderCode.of(order))


def resolve(
    turn: Turn,
    living: Sequence[Character],
    stables: Mapping[int | None, list[Mount]],
    kept: KeptDice,
) -> None:
    finished(carry_out_orders(turn, living, stables, kept))


def carry_out(
    rulebook: Rulebook,
    character: Character,
    order: Order,
    stable: Sequence[Mount],
    pace: Pace,
    dice: Dice,
) -> tuple[Character, ActivityEvent]:
    situation = Situation(rulebook, character, stable, pace)
    effect = activity_of(order).resolve(situation, order, dice).effects[0]
    return effect.character, effect.event


def foresee(rulebook: Rulebook, character: Character, order: Order) -> Character:
    situation = Situation(rulebook, character, stable=(), pace="orders")
    return activity_of(order).foresee(situation, replace(order, mount=None))


def why(refusal: Refusal) -> str:
    return refusal.cause


def outings(
    rulebook: Rulebook, character: Character, stable: Sequence[Mount], pace: Pace
) -> Iterator[OutingChoice]:
    return Outings().choices(Situation(rulebook, character, stable, pace))


def courses(rulebook: Rulebook, character: Character, pace: Pace) -> Iterator[Course]:
    situation = Situation(rulebook, character, stable=(), pace=pace)
    return (choice.course for choice in Courses().choices(situation))


def carry_out_words(character: Character, order: Order, pace: Pace) -> tuple[Character, Ruled]:
    return ruled_on(Situation(rulebook_with(), character, stable=(), pace=pace), order)
