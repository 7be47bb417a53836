"""Lessons: one to four weeks spent on a course."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import LessonsTerms
from rules.dice import Dice
from rules.errors import Refusal
from rules.lessons.courses import COURSE_WEEKS, Course, course_for, take_course
from rules.obstacles import Obstructed, Wasteful
from rules.weeks.activity import (
    Activity,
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
    def terms(self) -> LessonsTerms:
        """The choice shows what the cap leaves of the course, so choosing it is consent."""
        course = self.course
        return LessonsTerms(course.ability, course.weeks, accepts_waste=bool(course.wasted))


class Courses(Activity[LessonsTerms, Course]):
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

    def subject(self, rulebook: Rulebook, terms: LessonsTerms) -> str:
        return ability_name(rulebook, terms.ability)

    def title(self, rulebook: Rulebook, terms: LessonsTerms) -> str:
        return f"{self.subject(rulebook, terms)} lessons"

    def foresee(self, situation: Situation, terms: LessonsTerms, week: int | None) -> Character:
        return _study(situation, terms, week).character

    def resolve(
        self, situation: Situation, terms: LessonsTerms, week: int | None, dice: Dice
    ) -> Resolution[Course]:
        change = _study(situation, terms, week)
        return Resolution(f"{change.character.name} takes {change.event.name} lessons", [change])


def why_no_course(situation: Situation) -> list[str]:
    """A sentence for each ability in which no course can be taken, which gives the cause."""
    reasons = []
    for key, ability in situation.rulebook.practised.items():
        try:
            _course(situation, key, min(COURSE_WEEKS))
        except Refusal as refusal:
            reasons.append(f"{ability.name} lessons: {refusal.cause}")
    return reasons


def _course(situation: Situation, ability: str, weeks: int) -> Course:
    return course_for(situation.rulebook, situation.character, ability, weeks, situation.pace)


def _study(situation: Situation, terms: LessonsTerms, week: int | None) -> SheetChange[Course]:
    rulebook = situation.rulebook
    character = situation.character
    ability = rulebook.require_practised(terms.ability)
    pupil, course = take_course(rulebook, character, ability, terms.weeks, situation.pace)
    is_spare = any(each.terms == terms for each in character.spare)
    is_repeated = (character.repeats_orders or is_spare) and week is not None
    if is_repeated and course.wasted and course.price and not terms.accepts_waste:
        raise Obstructed(Wasteful(course.before, course.after), "Choose a shorter course.")
    return SheetChange(pupil, replace(course, week=week))
