"""An outing or a course in a few plain words, with its cost and its odds."""

from fractions import Fraction

from cogs.embeds.kit.reply import Option
from game.play.planner import code_of
from game.reports.choices import OutingChoice
from rules.frame import EQUESTRIAN, HUNTING
from rules.numbers import counted, crowns_text, percent, score_text, signed_average
from rules.sheet.character import Order
from rules.sheet.training import Course

_VERBS = {HUNTING: "Hunt", EQUESTRIAN: "Ride"}


def outing_name(choice: OutingChoice) -> str:
    return _VERBS.get(choice.order.ability, choice.name)


def outing_option(choice: OutingChoice, counts_weeks: bool = True) -> Option:
    odds, mount = choice.odds, choice.mount
    gains = sum((odds.results[result] for result in (1, 2, 3)), Fraction())
    cost = ["1 week"] * counts_weeks + [crowns_text(choice.price)] * bool(choice.price)
    chances = [
        f"{percent(gains)} go well",
        f"averages {signed_average(odds.social_points)} points",
    ]
    label = outing_name(choice) + (f" {mount.name or 'a hired mount'}" if mount else "")
    return Option(label, code_of(choice.order), " · ".join(cost + chances))


def course_option(course: Course) -> Option:
    price = crowns_text(course.price) if course.price else "free"
    gain = f"{score_text(course.before)} → {score_text(course.after)}" + ", the cap" * bool(
        course.wasted
    )
    code = code_of(Order(course.ability, course.weeks))
    return Option(
        f"{course.name} lessons, {counted(course.weeks, 'week')}", code, f"{price} · {gain}"
    )
