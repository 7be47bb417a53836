"""Lessons: one to four weeks spent on a course."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character, Order
from rules.dice import Dice
from rules.errors import Refusal
from rules.lessons.courses import COURSE_WEEKS, Course, course_for, take_course
from rules.obstacles import Obstructed, Wasteful
from rules.weeks.activity import (
    Activity,
    Barred,
    Choice,
    Resolution,
    SheetChange,
    Situation,
    ability_name,
)


@dataclass(frozen=True)
class CourseChoice:
    course: Course
    obstacle: None = None

    @property
    def order(self) -> Order:
        """The choice shows what the cap leaves of the course, so choosing it is consent."""
        accepts_waste = True if self.course.wasted else None
        return Order(self.course.ability, lessons=self.course.weeks, accepts_waste=accepts_waste)


class Courses(Activity[Course]):
    key = "lessons"
    choice_types = (CourseChoice,)
    in_panel = False  # they have a screen of their own
    recorded_as = "course"

    def choices(self, situation: Situation) -> Iterator[CourseChoice]:
        """Those that the weeks, the purse and the cap allow, and that no shorter one equals."""
        for ability in situation.rulebook.practised:
            reached = 0
            for weeks in COURSE_WEEKS:
                try:
                    course = _course(situation, ability, weeks)
                except Refusal:
                    continue
                if course.after > reached:
                    reached = course.after
                    yield CourseChoice(course)

    def barred(self, situation: Situation, choices: Sequence[Choice]) -> Iterator[Barred]:
        """For each ability, the shortest course that cannot be taken and would teach more."""
        rulebook = situation.rulebook
        offered = {
            (each.course.ability, each.course.weeks): each.course
            for each in choices
            if isinstance(each, CourseChoice)
        }
        for ability in rulebook.practised:
            for weeks in COURSE_WEEKS:
                try:
                    course = offered.get((ability, weeks)) or _course(situation, ability, weeks)
                except Refusal as refusal:
                    yield Barred(Order(ability, lessons=weeks), refusal.cause)
                    break
                if course.after >= rulebook.courses(ability).cap:
                    break

    def subject(self, rulebook: Rulebook, order: Order) -> str:
        return ability_name(rulebook, order.ability)

    def title(self, rulebook: Rulebook, order: Order) -> str:
        return f"{self.subject(rulebook, order)} lessons"

    def foresee(self, situation: Situation, order: Order) -> Character:
        return _study(situation, order).character

    def resolve(self, situation: Situation, order: Order, dice: Dice) -> Resolution[Course]:
        change = _study(situation, order)
        return Resolution(f"{change.character.name} takes {change.event.name} lessons", [change])


def why_no_course(situation: Situation) -> list[str]:
    """A sentence for each ability in which no course can be taken, which gives the cause."""
    courses = Courses()
    choices = list(courses.choices(situation))
    taught = {choice.course.ability for choice in choices}
    return [
        f"{courses.title(situation.rulebook, each.order)}: {each.obstacle}"
        for each in courses.barred(situation, choices)
        if each.order.ability not in taught
    ]


def _course(situation: Situation, ability: str, weeks: int) -> Course:
    return course_for(situation.rulebook, situation.character, ability, weeks, situation.pace)


def _study(situation: Situation, order: Order) -> SheetChange[Course]:
    rulebook = situation.rulebook
    character = situation.character
    ability = rulebook.require_practised(order.ability)
    pupil, course = take_course(rulebook, character, ability, order.lessons, situation.pace)
    is_repeated = character.repeats_orders and order.week is not None
    if is_repeated and course.wasted and course.price and not order.accepts_waste:
        raise Obstructed(Wasteful(course.before, course.after), "Choose a shorter course.")
    return SheetChange(pupil, replace(course, week=order.week))
