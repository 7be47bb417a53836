"""Carrying out the booked orders when the month ends."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from db.actions import Event, Throw
from game.core.kept_dice import KeptDice
from game.core.turn import Turn
from game.play.leaving import end_career
from rules.activities.activity import Effect, Resolution, Situation
from rules.activities.registry import ActivityEvent, activity_of, seats_claimed
from rules.contests.gathering import Gathering
from rules.dice import Dice
from rules.month.obstacles import Obstructed
from rules.month.orders import Sealed, Skipped, afresh, dated, next_orders, weeks_of
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount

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
    for number, order, lot in _agenda(turn, living, kept):
        if not company[number].is_alive:
            continue
        stable = _still_his(turn, number, stables[number])
        situation = Situation(turn.rulebook, company[number], stable, turn.pace, company, season)
        if order.gathering:
            situation = with_gathering(turn, situation, order.gathering, stables)
        for changed in _carry_out(turn, situation, order, kept, lot):
            holders.subtract(company[changed.id].positions.keys())
            holders.update(changed.positions.keys())
            company[changed.id] = changed
    for character in company.values():
        if character.is_alive:
            _turn_orders_over(turn, character)


def with_gathering(
    turn: Turn,
    situation: Situation,
    number: int,
    stables: Mapping[int | None, list[Mount]] | None = None,
) -> Situation:
    """Give the host of a gathering the sheets and the stables of all who come to it.

    A month's end has read every sheet and passes all `stables`, so they are not read again.
    """
    gathering = turn.current(Gathering, number)
    if gathering.host.character != situation.character.id:
        return situation
    coming = [attendee.character for attendee in gathering.company]
    company = situation.company or {each: turn.current(Character, each) for each in coming}
    if stables is None:
        stables = {each: turn.stable(company[each]) for each in coming}
    theirs = {each: _still_his(turn, each, stables[each]) for each in coming}
    return replace(situation, company=company, gathering=gathering, stables=theirs)


def put_into_draft(
    turn: Turn,
    situation: Situation,
    resolution: Resolution[ActivityEvent | Skipped],
    is_secret: bool,
    seal: Callable[[ActivityEvent | Skipped], Event] = lambda event: event,
) -> list[Character]:
    """Apply a resolution and any deaths in it, and return every sheet that may have changed."""
    turn.draft.touch(*resolution.mounts)
    if situation.gathering and resolution.gathering:
        turn.draft.update(situation.gathering, resolution.gathering)
    sheets = {}
    for effect in resolution.effects:
        after = effect.character
        is_own = after.id == situation.character.id
        before = situation.character if is_own else situation.company[after.id]
        event = Sealed(effect.event, after.player) if effect.is_private else seal(effect.event)
        sheets[after.id] = turn.draft.update(before, after, event)
    fallen = [each for each in sheets.values() if not each.is_alive]
    for each in fallen:
        end_career(turn, each, cause="" if is_secret else resolution.epitaph)
    if fallen:  # a death refunds others' stakes and fees
        sheets = {**situation.company, **sheets}
    return [turn.draft.latest(each) for each in sheets.values()]


def _still_his(turn: Turn, character: int, stable: Sequence[Mount]) -> list[Mount]:
    """A death in an earlier week may have ended a loan."""
    mounts = map(turn.draft.latest, stable)
    return [each for each in mounts if character in (each.owner, each.borrower)]


def _agenda(
    turn: Turn, living: Sequence[Character], kept: KeptDice
) -> list[tuple[int, Order, int | None]]:
    """Each order, with its character's id and its lot. In a week, those with lots come last."""
    booked = [(each.id, order) for each in living for order in dated(each.orders)]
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
    kept_faces = kept.weeks.get((character.id, week), [])
    dice = Dice(turn.source, kept=kept_faces, kept_others=kept.others.get((character.id, week), ()))
    resolution = _resolved_or_skipped(situation, order, dice)

    def seal(event: ActivityEvent | Skipped) -> Event:
        return Sealed(event, order.booked_by) if order.secret else event

    changed = put_into_draft(turn, situation, resolution, order.secret, seal)
    if dice.rolled or dice.others or resolution.reveals or seats_claimed(turn.rulebook, order):
        throw = Throw(
            week,
            faces=tuple(die.face for die in dice.rolled),
            kept=len(kept_faces),
            is_secret=order.secret,
            others=tuple(dice.others) or None,
            lot=lot,
        )
        turn.draft.note_throw(character, throw)
        # The others have seen the week's outcome too, but its dice are kept only once.
        others = {each.character.id: each.character for each in resolution.effects}
        for other in others.values():
            if other.id != character.id:
                turn.draft.note_throw(other, Throw(week))
    return changed


def _resolved_or_skipped(
    situation: Situation, order: Order, dice: Dice
) -> Resolution[ActivityEvent | Skipped]:
    activity = activity_of(order)
    try:
        return activity.resolve(situation, order, dice)
    except Obstructed as refusal:
        skipped = Skipped(
            order.ability,
            obstacle=refusal.obstacle,
            name=activity.subject(situation.rulebook, order),
            lessons=order.lessons,
            reason=order.reason,
            week=order.week,
        )
        return Resolution(refusal.cause, [Effect(situation.character, skipped)])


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
