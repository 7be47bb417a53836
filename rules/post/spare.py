"""Spare weeks: one standing order, which fills the weeks that the booked ones leave."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.book.rulebook import Rulebook
from rules.calendar import Season
from rules.characters.character import Character
from rules.characters.order import LessonsTerms, Order, OutingTerms, PursuitTerms, Terms
from rules.post.orders import Booking, free_weeks, plan
from rules.stable.mounts import Mount


def can_fill(rulebook: Rulebook, terms: Terms) -> bool:
    """Whether it takes one week, is done alone, and puts no life, position or rank at stake."""
    if terms.weeks != 1:
        return False
    if isinstance(terms, LessonsTerms):
        return not terms.accepts_waste
    if not isinstance(terms, PursuitTerms):
        return isinstance(terms, OutingTerms)
    pursuit = rulebook.pursuits.get(terms.pursuit)
    return pursuit is not None and pursuit.is_everyday


def spare_orders(rulebook: Rulebook, character: Character, kept: Iterable[Order]) -> list[Order]:
    """An order for each week that he has left, beside the `kept` orders that have been paid for."""
    return [
        replace(order, week=week)
        for order in character.spare[:1]
        if can_fill(rulebook, order.terms)
        for week in free_weeks(kept)[: character.weeks]
    ]


def plan_spare(
    rulebook: Rulebook,
    foreseen: Character,
    bookings: Sequence[Booking],
    stable: Sequence[Mount],
    season: Season,
) -> list[Booking]:
    """What the spare weeks will be, given the plan of the booked ones."""
    kept = (each.order for each in bookings if not each.obstacle)
    orders = tuple(spare_orders(rulebook, foreseen, kept))
    return plan(rulebook, replace(foreseen, orders=orders), stable, season)[1] if orders else []
