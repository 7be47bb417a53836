"""Every activity, in the order in which the menus offer them."""

from collections.abc import Iterator
from typing import Any

from rules.battle.battle import Battle
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order, Terms
from rules.checks.check import Check
from rules.checks.hunt_and_ride import Outings
from rules.company.company import Company
from rules.company.gathering import Attended, CalledOff
from rules.dice import Dice
from rules.lessons.courses import Course
from rules.lessons.lessons import Courses
from rules.pursuits.pursuit import Pursued, Pursuits
from rules.rulings.in_words import Note, OrdersInWords, Ruled
from rules.weeks.activity import Activity, Choice, Resolution, Situation

# The ledger stores these events. mypy refuses an activity whose own is not among them.
ActivityEvent = Attended | Battle | CalledOff | Check | Course | Note | Pursued | Ruled
ACTIVITIES: list[Activity[Any, ActivityEvent]] = [
    Outings(),
    Courses(),
    Pursuits(),
    Company(),
    OrdersInWords(),
]


def activity_of(terms: Terms) -> Activity[Any, ActivityEvent]:
    return next(each for each in ACTIVITIES if each.key == terms.kind)


def title_of(rulebook: Rulebook, terms: Terms) -> str:
    return activity_of(terms).title(rulebook, terms)


def foresee(situation: Situation, order: Order) -> Character:
    return activity_of(order.terms).foresee(situation, order.terms, order.week)


def resolve(situation: Situation, order: Order, dice: Dice) -> Resolution[ActivityEvent]:
    return activity_of(order.terms).resolve(situation, order.terms, order.week, dice)


def seats_claimed(rulebook: Rulebook, order: Order) -> set[str]:
    """The keys of the positions with limited seats that an order may win."""
    keys = activity_of(order.terms).claims(rulebook, order.terms)
    return {key for key in keys if key in rulebook.positions and rulebook.positions[key].seats}


def all_choices(situation: Situation, only: str | None = None) -> Iterator[Choice]:
    for activity in ACTIVITIES:
        if only in (None, activity.key):
            yield from activity.choices(situation)


def first_choices(situation: Situation) -> list[Choice]:
    """Those of the activities that have no screen of their own."""
    return [choice for each in ACTIVITIES if each.in_panel for choice in each.choices(situation)]
