"""The accounts that close each month."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.losses import Shortfall, gain_or_lose, is_price
from rules.characters.service import rank_of
from rules.characters.society import level_after, level_of, stakes_at
from rules.frame import WEEKS_IN_MONTH, Count, Name, Total
from rules.positions import positions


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
