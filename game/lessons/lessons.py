"""Choosing a course of lessons, and taking or booking it."""

from dataclasses import dataclass, replace

from game.core.intents import TakeCourse
from game.core.reports import Question, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.post import orders
from game.post.orders import Booked
from game.post.spending import Outing, is_booked, spend
from rules.characters.character import Character
from rules.characters.order import LessonsTerms, Order
from rules.errors import Refusal
from rules.lessons.courses import (
    COURSE_WEEKS,
    Course,
    course_for,
    offers,
    shorter_course,
    take_course,
)
from rules.lessons.lessons import Courses, why_no_course
from rules.numbers import counted, crowns_text, score_text


def train(
    turn: Turn, ability: str, weeks: int, who: Who = None, *, book: bool = False
) -> Outing | Booked | Question:
    character = turn.own_character(who)
    if weeks not in COURSE_WEEKS:
        raise Refusal(f"A course lasts 1 to {COURSE_WEEKS[-1]} weeks.", "Choose one of those.")
    terms = LessonsTerms(turn.rulebook.find_practised(ability), weeks)
    pupil = character
    if is_booked(turn, character, book=book):
        pupil = orders.require_bookable(turn, character, Order(terms))
    _, course = take_course(turn.rulebook, pupil, terms.ability, weeks, turn.pace)
    if not course.wasted:
        return spend(turn, character, Order(terms), book=book)
    lines = [
        f"Lessons stop at {score_text(course.after)}. This course would take {character.name} "
        f"there from {score_text(course.before)}, and still cost its full "
        f"{counted(weeks, 'week')} and {crowns_text(course.price)}."
    ]
    if shorter := shorter_course(turn.rulebook, pupil, course):
        lines.append(
            f"A course of {counted(shorter.weeks, 'week')} reaches {score_text(course.after)} "
            f"too, for {crowns_text(shorter.price)}."
        )
    intent = TakeCourse(character.id, replace(terms, accepts_waste=True), course.price, book)
    return turn.ask(intent, "Pay for more than can be taught?", "Train anyway", *lines)


def train_anyway(turn: Turn, intent: TakeCourse) -> Outing | Booked:
    character = turn.own_character(intent.character)
    ability = turn.rulebook.require_practised(intent.terms.ability)
    if offers(turn.rulebook, ability, character)[intent.terms.weeks - 1].price > intent.price:
        raise Refusal("The price has risen since you were asked.", "Use /train again.")
    return spend(turn, character, Order(intent.terms), book=intent.book)


@dataclass(frozen=True)
class CoursesOnOffer(Report):
    campaign: int
    character: Character
    courses: list[Course]
    barred: tuple[str, ...] = ()  # why, for each ability that has no course


def lessons(scene: Scene, number: int) -> CoursesOnOffer:
    character = scene.own_character(number)
    situation = scene.situation(character, with_stable=False)
    courses = [choice.course for choice in Courses().choices(situation)]
    for ability in () if courses else scene.rulebook.practised:
        if character.scores[ability] < scene.rulebook.courses(ability).cap:
            # This refuses for want of weeks or Crowns, and so shows the way on.
            course_for(scene.rulebook, character, ability, min(COURSE_WEEKS), scene.pace)
    return CoursesOnOffer(scene.campaign.id, character, courses, tuple(why_no_course(situation)))
