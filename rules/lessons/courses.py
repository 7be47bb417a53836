"""Courses of lessons."""

from dataclasses import dataclass
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.service import has_free_lessons, trains_on_duty
from rules.frame import WEEKS_IN_MONTH, Count, Hundredths, Name, Pace, Score, Weeks
from rules.numbers import counted
from rules.obstacles import AtCap, Obstructed
from rules.weeks.spending import duty_weeks_used, spend_weeks

COURSE_WEEKS = range(1, WEEKS_IN_MONTH + 1)


@dataclass(frozen=True)
class CourseOffer:
    weeks: int
    price: int
    gain: int


@dataclass(frozen=True)
class Course:
    ability: Name
    name: Name
    weeks: Weeks
    duty_weeks: Weeks
    price: Count
    before: Score
    after: Score
    wasted: Hundredths  # the part of the gain that the cap took
    kind: Literal["course"] = "course"
    week: Count | None = None  # of an order


def offers(rulebook: Rulebook, ability: str, character: Character | None) -> list[CourseOffer]:
    courses = rulebook.courses(ability)
    free = character is not None and has_free_lessons(rulebook, character, ability)
    return [
        CourseOffer(weeks, 0 if free else price, gain)
        for weeks, price, gain in zip(COURSE_WEEKS, courses.crowns, courses.gain, strict=True)
    ]


def take_course(
    rulebook: Rulebook, character: Character, ability: str, weeks: int, pace: Pace
) -> tuple[Character, Course]:
    course = course_for(rulebook, character, ability, weeks, pace)
    pupil = spend_weeks(character, weeks, pace, on_duty=course.duty_weeks > 0)
    return pupil.paid(-course.price).with_score(ability, course.after), course


def course_for(
    rulebook: Rulebook, character: Character, ability: str, weeks: int, pace: Pace
) -> Course:
    """The course as the character would take it. It refuses one that cannot be taken."""
    name = rulebook.abilities[ability].name
    before = character.scores[ability]
    cap = rulebook.courses(ability).cap
    if before >= cap:
        raise Obstructed(
            AtCap(character.name, name, before, cap),
            "Only experience goes further, so nothing was charged.",
        )
    courses = offers(rulebook, ability, character)
    offer = courses[weeks - 1]
    within_means = [each for each in courses[: weeks - 1] if each.price <= character.crowns]
    advice = ""
    if within_means:
        advice = f"A course of {counted(within_means[-1].weeks, 'week')} is within reach."
    after = min(cap, before + offer.gain)
    duty_weeks = 0
    if pace != "free":
        on_duty = trains_on_duty(rulebook, character, ability)
        duty_weeks = duty_weeks_used(character, weeks, on_duty=on_duty)
    character.require_crowns(offer.price, f"A course of {counted(weeks, 'week')}", advice)
    return Course(
        ability=ability,
        name=name,
        weeks=weeks,
        duty_weeks=duty_weeks,
        price=offer.price,
        before=before,
        after=after,
        wasted=before + offer.gain - after,
    )


def shorter_course(rulebook: Rulebook, character: Character, course: Course) -> CourseOffer | None:
    """The shortest course that ends at the same score as this one."""
    for offer in offers(rulebook, course.ability, character)[: course.weeks - 1]:
        if course.before + offer.gain >= course.after:
            return offer
    return None
