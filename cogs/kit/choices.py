"""Each activity's choices in a few plain words, with their cost and their odds."""

from functools import singledispatch

from cogs.kit.reply import Option
from cogs.kit.text import LABEL
from rules.checks.hunt_and_ride import OutingChoice
from rules.frame import EQUESTRIAN, HUNTING
from rules.lessons.courses import Course
from rules.lessons.lessons import CourseChoice
from rules.numbers import counted, crowns_text, percent, score_text, signed_average
from rules.post.activities import ACTIVITIES
from rules.pursuits import describing
from rules.pursuits.pursuit import PursuitChoice
from rules.weeks.codes import OrderCode

CHOICES = 15  # on a page of a menu, so that the longest names still fit a message
ABOUT = "about "  # opens the value of a pursuit that is to be shown in full, and not yet done
_VERBS = {HUNTING: "Hunt", EQUESTRIAN: "Ride"}


@singledispatch
def choice_option(choice: object, *, counts_weeks: bool = True) -> Option:
    raise TypeError(f"{type(choice).__name__} has no wording")


def require_choice_wording() -> None:
    for activity in ACTIVITIES:
        for shape in activity.choice_types:
            if shape not in choice_option.registry:
                raise TypeError(f"{shape.__name__} has no wording")


def outing_name(choice: OutingChoice) -> str:
    return _VERBS.get(choice.terms.ability, choice.name)


@choice_option.register
def outing_option(choice: OutingChoice, *, counts_weeks: bool = True) -> Option:
    label = outing_name(choice)
    if choice.mount:
        label += f" {choice.mount.name or 'a hired mount'}"
    details = ["1 week"] if counts_weeks else []
    if choice.price:
        details.append(crowns_text(choice.price))
    details.append(f"{percent(choice.odds.goes_well)} go well")
    details.append(f"averages {signed_average(choice.odds.social_points)} points")
    return Option(label, str(OrderCode.of(choice.terms)), " · ".join(details))


@choice_option.register
def _course_choice(choice: CourseChoice, *, counts_weeks: bool = True) -> Option:
    return course_option(choice.course)


def course_option(course: Course) -> Option:
    price = crowns_text(course.price) if course.price else "free"
    gain = f"{score_text(course.before)} → {score_text(course.after)}"
    if course.wasted:
        gain += ", the cap"
    return Option(
        label=f"{course.name} lessons, {counted(course.weeks, 'week')}",
        value=str(OrderCode(course.ability, lessons=course.weeks)),
        details=f"{price} · {gain}",
    )


@choice_option.register
def _pursuit_choice(choice: PursuitChoice, *, counts_weeks: bool = True) -> Option:
    if not choice.obstacle and (warnings := choice.warnings):
        about = f"{ABOUT}{OrderCode.of(choice.terms)}"
        return Option(f"⚠️ {choice.pursuit.name}", about, warnings[0])
    details = [counted(choice.pursuit.weeks, "week")] if counts_weeks else []
    if choice.cost:
        details.append(crowns_text(choice.cost))
    if choice.pursuit.is_company:
        details.append("challenge a rival" if choice.pursuit.rival else "invite guests")
    prospect = choice.prospect
    if choice.pursuit.check:
        name = choice.situation.rulebook.abilities[choice.pursuit.check].name
        details.append(f"{name} check, averages {signed_average(prospect.social_points)} points")
    is_told = choice.pursuit.check or choice.pursuit.is_company
    if not is_told or choice.pursuit.has_outcomes:
        details += describing.chances(choice.situation.rulebook, prospect)
    value = str(OrderCode.of(choice.terms))
    label = choice.pursuit.name
    if choice.pursuit.battle or choice.pursuit.is_company:  # which have more to be chosen
        value = ABOUT + value
        label += "…"
    elif choice.terms.mount is not None:
        label += f", on {choice.terms.mount_name or 'a hired mount'}"
    return Option(label, value, _in_whole_phrases(details))


def _in_whole_phrases(details: list[str]) -> str:
    """Join as many as a menu has room for, since a figure that is cut short would mislead."""
    text = " · ".join(details)
    while len(text) > LABEL and len(details) > 1:
        details = details[:-1]
        text = " · ".join([*details, "…"])
    return text
