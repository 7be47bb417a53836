"""Carrying out the booked orders when the month ends."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from db.actions import Event, Throw
from game.company.company import with_gathering
from game.core.kept_dice import KeptDice
from game.core.turn import Turn
from game.post.spending import put_into_draft
from game.stable.stable import still_his
from rules.characters.character import Character
from rules.characters.order import Order, OutingTerms, PursuitTerms
from rules.company.company import Hosting
from rules.dice import Dice
from rules.obstacles import Obstructed
from rules.post.activities import ActivityEvent, activity_of, resolve, seats_claimed
from rules.post.orders import Sealed, Skipped, afresh, next_orders, weeks_of
from rules.post.spare import spare_orders
from rules.stable.mounts import Mount
from rules.weeks.activity import Resolution, SheetChange, Situation
from rules.weeks.codes import OrderCode

_LOTS = 10**9  # so many that no two are alike


def carry_out_orders(
    turn: Turn,
    living: Sequence[Character],
    stables: Mapping[int | None, list[Mount]],
    kept: KeptDice,
) -> None:
    """Carry out everybody's first week, then everybody's second, and so on."""
    company = {each.id: turn.draft.latest(each) for each in living}
    holders = Counter(key for each in company.values() for key in each.positions)
    season = replace(turn.season, holders=holders)

    def carry_out(number: int, order: Order, lot: int | None = None) -> bool:
        """Return whether the order has used its weeks."""
        before = company[number]
        stable = still_his(turn, number, stables[number])
        situation = Situation(turn.rulebook, before, stable, turn.pace, company, season)
        if order.gathering:
            situation = with_gathering(turn, situation, order.gathering, stables)
        for changed in _carry_out(turn, situation, order, kept, lot):
            holders.subtract(company[changed.id].positions.keys())
            holders.update(changed.positions.keys())
            company[changed.id] = changed
        after = company[number]
        return (after.weeks, after.duty_weeks) != (before.weeks, before.duty_weeks)

    done = defaultdict(list)
    for number, order, lot in _agenda(turn, living, kept):
        if company[number].is_alive and carry_out(number, order, lot):
            done[number].append(order)
    # Spare weeks come last, so that they take nothing that a booked week needs.
    for number, character in company.items():
        for order in _spare_orders(turn, character, done[number]):
            is_done = carry_out(number, order)
            _put_in_order_of_weeks(turn.draft.events_of(character))
            if not is_done:
                break
    for character in (each for each in company.values() if each.is_alive):
        _turn_orders_over(turn, character)


def _spare_orders(turn: Turn, character: Character, done: list[Order]) -> list[Order]:
    """A gathering that is off has left his orders by now, so those that remain were held."""
    if not character.spare or turn.pace != "orders":
        return []
    held = [each for each in character.orders if each.gathering]
    alone = [each for each in done if not each.gathering]
    return spare_orders(turn.rulebook, character, kept=held + alone)


def _put_in_order_of_weeks(events: list[Event]) -> None:
    """An event that names no week stays after the one that it followed."""
    weeks = {}
    week = 0
    for event in events:
        told = event.event if isinstance(event, Sealed) else event
        week = weeks[id(event)] = getattr(told, "week", None) or week
    events.sort(key=lambda each: weeks[id(each)])


def _agenda(
    turn: Turn, living: Sequence[Character], kept: KeptDice
) -> list[tuple[int, Order, int | None]]:
    """Each order, with its character's id and its lot. In a week, those with lots come last."""
    booked = [(each.id, order) for each in living for order in each.orders]
    claims = [
        {(key, order.week) for key in seats_claimed(turn.rulebook, order)} for _, order in booked
    ]
    claimants = Counter(claim for each in claims for claim in each)
    agenda = []
    for (number, order), own in zip(booked, claims, strict=True):
        lot = None
        if any(claimants[claim] > 1 for claim in own):
            lot = kept.lots.get((number, weeks_of(order)[0])) or turn.source(_LOTS)
        agenda.append((number, order, lot))
    return sorted(agenda, key=lambda item: (weeks_of(item[1])[0], item[2] or 0))


def _carry_out(
    turn: Turn, situation: Situation, order: Order, kept: KeptDice, lot: int | None
) -> list[Character]:
    character = situation.character
    week = weeks_of(order)[0]
    spent_on = _spent_on(order)
    throwers = situation.gathering.characters if isinstance(situation, Hosting) else [character.id]
    dice = {each: Dice(turn.source, kept=kept.in_week(each, week, spent_on)) for each in throwers}
    if isinstance(situation, Hosting):
        situation = replace(situation, own_dice=dice)
    resolution = _resolved_or_skipped(situation, order, dice[character.id])

    def seal(event: ActivityEvent | Skipped) -> Event:
        return Sealed(event, order.booked_by) if order.secret else event

    changed = put_into_draft(turn, situation, resolution, is_secret=order.secret, seal=seal)
    if order.secret and not order.gathering:  # what a death then gives back is no part of it
        turn.note_private_business(character, resolution.changes[-1].character, order.booked_by)
    if dice[character.id].falls or resolution.reveals or seats_claimed(turn.rulebook, order):
        others = {each.character.id: each.character for each in resolution.changes}
        for number, sheet in (others | {character.id: character}).items():
            own = dice.get(number) or Dice(turn.source)
            throw = Throw(
                week,
                falls=own.falls,
                spent_on=spent_on,
                fresh=tuple(own.fresh),
                is_secret=order.secret,
                lot=lot if number == character.id else None,
            )
            turn.draft.note_throw(sheet, throw)
    return changed


def _spent_on(order: Order) -> str:
    key = OrderCode.of(order.terms).key
    bravery = order.terms.bravery if isinstance(order.terms, PursuitTerms) else None
    return f"{key} {bravery}" if bravery else key


def _resolved_or_skipped(
    situation: Situation, order: Order, dice: Dice
) -> Resolution[ActivityEvent | Skipped]:
    try:
        return resolve(situation, order, dice)
    except Obstructed as refusal:
        terms = order.terms
        code = OrderCode.of(terms)
        skipped = Skipped(
            code.key,
            name=activity_of(terms).subject(situation.rulebook, terms),
            obstacle=refusal.obstacle,
            lessons=code.lessons,
            reason=terms.reason if isinstance(terms, OutingTerms) else "",
            week=order.week,
            is_spare=not order.gathering and order not in situation.character.orders,
        )
        return Resolution(refusal.cause, [SheetChange(situation.character, skipped)])


def _turn_orders_over(turn: Turn, character: Character) -> None:
    """This month's orders become last month's, and those that repeat are booked."""
    repeats = character.repeats_orders and turn.pace == "orders"
    after = replace(
        character,
        orders=next_orders(character) if repeats else (),
        last_orders=afresh(character.orders),
        repeats_orders=repeats,
        later_orders=None,
    )
    if not repeats or after != character:
        turn.draft.update(character, after)
