"""Weeks, months, and the accounts that close each month."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH, Count, Name, Pace, Total
from rules.month.obstacles import Obstructed, ShortOfWeeks
from rules.reading.deadlines import MONTHS, month_number
from rules.sheet import positions
from rules.sheet.character import Character
from rules.sheet.losses import Shortfall, gain_or_lose, is_price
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

    def year(self, month: int) -> str:
        """Name a month's year, as "1793". It is empty if the months have no names."""
        return "" if self.start is None else self.name(month).split()[-1]

    def month_of_year(self, month: int) -> int:
        """January is 1. Where months have no names, month 1 is January."""
        return ((self.start or 0) + month - 1) % len(MONTHS) + 1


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

    source: Literal["pay", "recurring", "stabling", "support", "debt", "position"]
    crowns: Total
    social_points: Total = 0
    label: Name | None = None
    is_skipped: bool = False
    shortfall: Shortfall | None = None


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
    terms_ended: tuple[Name, ...] | None = None  # the names of positions


def spend_weeks(character: Character, weeks: int, pace: Pace, on_duty: bool = False) -> Character:
    """Use up weeks of this month. What may be done `on_duty` takes the duty weeks first."""
    if pace == "free":
        return character
    duty = duty_weeks_used(character, weeks, on_duty=on_duty)
    return character.with_weeks(character.weeks - (weeks - duty), character.duty_weeks - duty)


def duty_weeks_used(character: Character, weeks: int, on_duty: bool) -> int:
    """How many of the weeks would be duty weeks. It refuses if too few others are free."""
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
    return duty


def turn_month(
    rulebook: Rulebook, character: Character, mounts_owned: int = 0
) -> tuple[Character, MonthEnd]:
    """Settle income, expenses, support and the Social Level in that order, and give fresh weeks."""
    allowance = rulebook.characters.allowance
    rank = rank_of(rulebook, character)
    before = level = level_of(rulebook, character) if rulebook.society.levels else None
    support = stakes_at(rulebook, level).support if level and character.player else 0
    character, income = _settle(rulebook, character.paid(allowance), _income(rulebook, character))
    due = [*_expenses(rulebook, character, mounts_owned), Item("support", -support)]
    character, expenses = _settle(rulebook, character, due)
    if character.positions:
        unpaid = {each.label for each in expenses if each.source == "position" and each.is_skipped}
        lapsed = [key for key, each in rulebook.positions.items() if each.name in unpaid]
        character = positions.lose(character, lapsed)
    character, terms_ended = positions.pass_month(rulebook, character)
    if level and character.player:
        is_supported = not support or not expenses[-1].is_skipped
        level = level_after(rulebook, level, character.month_points, is_supported=is_supported)
    end = MonthEnd(
        character.social_points,
        character.month_points,
        allowance,
        items=(*income, *expenses),
        level_before=before,
        level=level,
        terms_ended=tuple(terms_ended) or None,
    )
    fresh = replace(
        character,
        weeks=WEEKS_IN_MONTH - rank.duty_weeks,
        duty_weeks=rank.duty_weeks,
        month_points=0,
        outings={},
        pursued={},
        met=(),
        contested=(),
        level=level or character.level,
    )
    return fresh, end


def lacks_support(rulebook: Rulebook, character: Character, mounts_owned: int) -> bool:
    """Whether the month's accounts would leave too little for it, as the purse stands."""
    support = stakes_at(rulebook, level_of(rulebook, character)).support
    expenses = -sum(each.crowns for each in _expenses(rulebook, character, mounts_owned))
    if character.crowns >= character.debt + expenses + support:  # with no need of any income
        return False
    _, month_end = turn_month(rulebook, character, mounts_owned)
    return any(each.source == "support" and each.is_skipped for each in month_end.items)


def _income(rulebook: Rulebook, character: Character) -> list[Item]:
    rank = rank_of(rulebook, character)
    pay = Item("pay", rank.pay, rank.social_points)
    return [pay, *(each for each in _monthly(rulebook, character) if each.crowns >= 0)]


def _expenses(rulebook: Rulebook, character: Character, mounts_owned: int) -> list[Item]:
    return [
        Item("debt", -min(character.debt, character.crowns)),
        Item("stabling", -rulebook.mounts.stabling * mounts_owned),
        *(each for each in _monthly(rulebook, character) if each.crowns < 0),
    ]


def _monthly(rulebook: Rulebook, character: Character) -> list[Item]:
    items = [
        Item("recurring", each.crowns, each.social_points, each.label)
        for each in character.recurring
    ]
    for position in positions.held(rulebook, character).values():
        crowns, points = positions.monthly(rulebook, character, position)
        items.append(Item("position", crowns, points, position.name))
    return items


def _is_loss(item: Item) -> bool:
    """Dues buy a position for another month, unless it is one that costs Social Points too."""
    if item.source == "position":
        return item.social_points < 0
    return item.source == "recurring" and not is_price(item.crowns, item.social_points)


def _settle(
    rulebook: Rulebook, character: Character, items: list[Item]
) -> tuple[Character, list[Item]]:
    """Pay each item in turn, and return them with what came of each."""
    settled = []
    for item in items:
        if not item.crowns and not item.social_points:
            continue
        if not _is_loss(item) and character.crowns + item.crowns < 0:
            settled.append(replace(item, is_skipped=True))
            continue
        character, shortfall = gain_or_lose(rulebook, character, item.crowns)
        if item.social_points:
            character = character.with_points(item.social_points)
        if item.source == "debt":
            character = replace(character, debt=character.debt + item.crowns)
        settled.append(replace(item, shortfall=shortfall) if shortfall else item)
    return character, settled
