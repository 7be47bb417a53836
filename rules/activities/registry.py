"""Every activity, in the order in which the menus offer them."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from rules import activities
from rules.activities.activity import Activity, Barred, Choice, Situation
from rules.activities.company import Company
from rules.activities.lessons import Courses
from rules.activities.outing import Outings
from rules.activities.pursuit import Pursued, Pursuits
from rules.activities.words import Note, OrdersInWords, Ruled
from rules.book.rulebook import Rulebook
from rules.contests.battle import Battle
from rules.contests.check import Check
from rules.contests.gathering import Attended, CalledOff
from rules.errors import Refusal
from rules.sheet.character import Order
from rules.sheet.training import Course

# The ledger stores these events. mypy refuses an activity whose own is not among them.
ActivityEvent = Attended | Battle | CalledOff | Check | Course | Note | Pursued | Ruled
ACTIVITIES: list[Activity[ActivityEvent]] = [
    Outings(),
    Courses(),
    Pursuits(),
    Company(),
    OrdersInWords(),
]


def activity_of(order: Order) -> Activity[ActivityEvent]:
    kind = order.kind
    for activity in ACTIVITIES:
        if activity.key == kind:
            return activity
    raise Refusal(f"There is no activity called “{kind}”.")


def seats_claimed(rulebook: Rulebook, order: Order) -> set[str]:
    """The keys of the positions with limited seats that an order may win."""
    keys = activity_of(order).claims(rulebook, order)
    return {key for key in keys if key in rulebook.positions and rulebook.positions[key].seats}


def all_choices(situation: Situation) -> Iterator[Choice]:
    for activity in ACTIVITIES:
        yield from activity.choices(situation)


def open_and_barred(situation: Situation) -> tuple[list[Choice], list[Barred]]:
    """The choices that can be taken, and those that cannot."""
    possible: list[Choice] = []
    barred: list[Barred] = []
    for activity in ACTIVITIES:
        choices = list(activity.choices(situation))
        possible += [each for each in choices if not each.obstacle]
        barred += activity.barred(situation, choices)
    return possible, barred


def require_registered() -> None:
    registered = {type(activity) for activity in ACTIVITIES}
    for module in iter_modules(activities.__path__, prefix=f"{activities.__name__}."):
        for thing in vars(import_module(module.name)).values():
            is_activity = isinstance(thing, type) and Activity in thing.__bases__
            if is_activity and thing not in registered:
                raise TypeError(f"{thing.__name__} is not in ACTIVITIES")
