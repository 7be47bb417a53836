"""Weeks and months."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.character import Character
from rules.frame import WEEKS_IN_MONTH, Count, Pace, Total
from rules.obstacles import Obstructed, ShortOfWeeks
from rules.rulebook import Rulebook
from rules.service import rank_of


@dataclass(frozen=True)
class MonthEnd:
    """How a character stood as a month closed."""

    social_points: Total
    month_points: Total
    allowance: Count
    kind: Literal["month_end"] = "month_end"


def spend_weeks(character: Character, weeks: int, pace: Pace, on_duty: bool = False) -> Character:
    """Use up weeks of this month. What may be done `on_duty` takes the duty weeks first."""
    if pace == "free":
        return character
    duty = min(weeks, character.duty_weeks) if on_duty else 0
    if weeks - duty > character.weeks:
        shorter = "Take a shorter course, or wait" if character.weeks else "Wait"
        raise Obstructed(
            ShortOfWeeks(character.name, weeks, character.weeks, character.duty_weeks, on_duty),
            f"{shorter} for the GM to open the next month.",
        )
    return character.with_weeks(character.weeks - (weeks - duty), character.duty_weeks - duty)


def turn_month(rulebook: Rulebook, character: Character) -> tuple[Character, MonthEnd]:
    duty = rank_of(rulebook, character).duty_weeks
    allowance = rulebook.characters.allowance
    fresh = replace(
        character.paid(allowance), weeks=WEEKS_IN_MONTH - duty, duty_weeks=duty, month_points=0
    )
    return fresh, MonthEnd(character.social_points, character.month_points, allowance)
