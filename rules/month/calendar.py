"""Weeks, months, and the accounts that close each month."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH, Count, Name, Pace, Total
from rules.month.obstacles import Obstructed, ShortOfWeeks
from rules.reading.deadlines import MONTHS, month_number
from rules.sheet.character import Character
from rules.sheet.service import rank_of
from rules.sheet.society import level_after, level_of, stakes_at


@dataclass(frozen=True)
class Calendar:
    start: int | None = None  # of month 1, counted in months from the year 0

    def name(self, month: int) -> str:
        """Name a month, as "June 1793", or as "month 3" if the months have no names."""
        if self.start is None:
            return f"month {month}"
        year, index = divmod(self.start + month - 1, len(MONTHS))
        return f"{MONTHS[index]} {year}"

    def title(self, month: int) -> str:
        return self.name(month).capitalize()


def calendar_from(typed: str, present: int) -> Calendar:
    """The calendar in which the present month has the typed name."""
    words = re.findall(r"[^\W_]+", typed)
    year = next((word for word in words if re.fullmatch("[1-9][0-9]{2,3}", word)), None)
    rest = "".join(word for word in words if word != year)
    month = int(rest) if re.fullmatch("0?[1-9]|1[0-2]", rest) else month_number(rest)
    if len(words) != 2 or not year or not month:
        raise Refusal(f"I cannot read “{typed}” as a month and a year.", "Write it like June 1793.")
    return Calendar(int(year) * len(MONTHS) + month - present)


@dataclass(frozen=True)
class Item:
    """A line of the month's accounts."""

    source: Literal["pay", "recurring", "stabling", "support"]
    crowns: Total
    social_points: Total = 0
    label: Name | None = None
    is_skipped: bool = False


@dataclass(frozen=True)
class MonthEnd:
    """A character's accounts, points and Social Level as a month closed."""

    social_points: Total
    month_points: Total
    allowance: Count
    kind: Literal["month_end"] = "month_end"
    items: tuple[Item, ...] = ()
    level_before: Count | None = None
    level: Count | None = None


def spend_weeks(character: Character, weeks: int, pace: Pace, on_duty: bool = False) -> Character:
    """Use up weeks of this month. What may be done `on_duty` takes the duty weeks first."""
    if pace == "free":
        return character
    duty = min(weeks, character.duty_weeks) if on_duty else 0
    if weeks - duty > character.weeks:
        shorter = "Choose something shorter, or wait" if character.weeks else "Wait"
        shortage = ShortOfWeeks(
            name=character.name,
            needed=weeks,
            free=character.weeks,
            duty=character.duty_weeks,
            may_use_duty=on_duty,
        )
        raise Obstructed(shortage, f"{shorter} for next month.")
    return character.with_weeks(character.weeks - (weeks - duty), character.duty_weeks - duty)


def turn_month(
    rulebook: Rulebook, character: Character, mounts_owned: int = 0
) -> tuple[Character, MonthEnd]:
    """Settle income, expenses, support and the Social Level in that order, and give fresh weeks."""
    allowance = rulebook.characters.allowance
    rank = rank_of(rulebook, character)
    recurring = [
        Item("recurring", each.crowns, each.social_points, each.label)
        for each in character.recurring
    ]
    income = [each for each in recurring if each.crowns >= 0]
    expenses = [each for each in recurring if each.crowns < 0]
    stabling = Item("stabling", -rulebook.mounts.stabling * mounts_owned)
    before = level = level_of(rulebook, character) if rulebook.society.levels else None
    support_price = stakes_at(rulebook, level).support if level and character.player else 0
    support = Item("support", -support_price)
    character = character.paid(allowance)
    items = []
    for item in [Item("pay", rank.pay), *income, stabling, *expenses, support]:
        if not item.crowns and not item.social_points:
            continue
        is_met = character.crowns + item.crowns >= 0
        items.append(item if is_met else replace(item, is_skipped=True))
        if is_met:
            character = character.paid(item.crowns).with_points(item.social_points)
    if level and character.player:
        is_supported = not support.crowns or not items[-1].is_skipped
        level = level_after(rulebook, level, character.month_points, is_supported)
    end = MonthEnd(
        character.social_points,
        character.month_points,
        allowance,
        items=tuple(items),
        level_before=before,
        level=level,
    )
    fresh = replace(
        character,
        weeks=WEEKS_IN_MONTH - rank.duty_weeks,
        duty_weeks=rank.duty_weeks,
        month_points=0,
        outings={},
        level=level or character.level,
    )
    return fresh, end
