"""Carrying out the booked orders when the month ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from db.actions import Throw
from game.core.kept_dice import KeptDice
from game.core.turn import Turn
from game.play.leaving import end_career
from rules.activities.activity import Effect, Resolution, Situation
from rules.activities.registry import ActivityEvent, activity_of
from rules.dice import Dice
from rules.month.obstacles import Obstructed
from rules.month.orders import Sealed, Skipped, afresh, dated, next_orders, weeks_of
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount


async def carry_out_orders(
    turn: Turn,
    living: Sequence[Character],
    stables: Mapping[int | None, list[Mount]],
    kept: KeptDice,
) -> None:
    """Carry out everybody's first week, then everybody's second, and so on."""
    company = {each.id: turn.draft.latest(each) for each in living}
    agenda = [(each.id, order) for each in living for order in dated(each.orders)]
    agenda.sort(key=lambda item: weeks_of(item[1])[0])
    for number, order in agenda:
        if company[number].is_alive:
            # A death in an earlier week may have ended a loan.
            mounts = map(turn.draft.latest, stables[number])
            stable = [each for each in mounts if number in (each.owner, each.borrower)]
            situation = Situation(turn.rulebook, company[number], stable, turn.pace, company)
            company |= await _carry_out(turn, situation, order, kept)
    for character in company.values():
        if character.is_alive:
            _turn_orders_over(turn, character)


async def _carry_out(
    turn: Turn, situation: Situation, order: Order, kept: KeptDice
) -> dict[int, Character]:
    """Return the sheets that have changed."""
    character = situation.character
    week = weeks_of(order)[0]
    kept_faces = kept.weeks.get((character.id, week), [])
    dice = turn.dice(kept=kept_faces)
    resolution = _resolved_or_skipped(situation, order, dice)
    turn.draft.touch(*resolution.mounts)
    throw = Throw(week, faces=tuple(dice.thrown), kept=len(kept_faces), is_secret=order.secret)
    for effect in resolution.effects:
        event = Sealed(effect.event, order.booked_by) if order.secret else effect.event
        turn.draft.update(situation.company[effect.character.id], effect.character, event)
        if dice.thrown or resolution.reveals:
            # The others have seen the week's outcome too, but its dice are kept only once.
            is_own = effect.character.id == character.id
            turn.draft.note_throw(effect.character, throw if is_own else Throw(week))
    changed = [effect.character for effect in resolution.effects]
    if fallen := {each.id: each for each in changed if not each.is_alive}:
        for each in fallen.values():
            await end_career(turn, each)
        changed = list(situation.company.values())  # as a death refunds others' stakes and fees
    return {each.id: turn.draft.latest(each) for each in changed}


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
