"""What a character could spend weeks on, with the cost and the odds of each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rules.book.rulebook import Rulebook
from rules.contests.odds import Odds, odds
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Pace
from rules.month.orders import mount_for, set_out
from rules.sheet.character import Character, Order
from rules.sheet.mounts import HIRED, Mount, Ridden, ridden, usual_mount
from rules.sheet.training import COURSE_WEEKS, Course, take_course


@dataclass(frozen=True)
class OutingChoice:
    order: Order
    name: str
    price: int
    odds: Odds
    mount: Ridden | None
    obstacle: str | None


def outings(
    rulebook: Rulebook, character: Character, stable: Sequence[Mount], pace: Pace
) -> Iterator[OutingChoice]:
    """One for each ability, and then a ride on each mount but the usual one."""
    usual = usual_mount(character, stable)
    orders = [Order(key) for key in rulebook.practised]
    orders += [
        Order(EQUESTRIAN, mount=each.id, mount_name=each.name) for each in stable if each != usual
    ]
    orders += [Order(EQUESTRIAN, mount=HIRED)] * (usual is not None)
    for order in orders:
        key, obstacle = order.ability, None
        mount = ridden(rulebook, mount_for(character, order, stable)) if key == EQUESTRIAN else None
        try:
            set_out(rulebook, character, key, pace)
        except Refusal as refusal:
            obstacle = refusal.cause
        chances = odds(rulebook, character.scores[key], mount.steps if mount else 0)
        ability = rulebook.abilities[key]
        yield OutingChoice(order, ability.name, ability.outing_price, chances, mount, obstacle)


def courses(rulebook: Rulebook, character: Character, pace: Pace) -> Iterator[Course]:
    """Those that the weeks, the purse and the cap allow, and no shorter one equals."""
    for key in rulebook.practised:
        reached = 0
        for weeks in COURSE_WEEKS:
            with suppress(Refusal):
                course = take_course(rulebook, character, key, weeks, pace)[1]
                if course.after > reached:
                    reached = course.after
                    yield course
