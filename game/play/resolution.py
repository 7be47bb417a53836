"""Carrying out the booked orders when the month ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from db.actions import Event
from game.core.turn import Turn
from game.play.kept_dice import KeptDice
from rules.contests.check import Check
from rules.frame import EQUESTRIAN
from rules.month.obstacles import Obstructed
from rules.month.orders import (
    Sealed,
    Skipped,
    afresh,
    carry_out,
    carry_out_words,
    dated,
    mount_for,
    weeks_of,
)
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount
from rules.sheet.training import Course


def resolve(
    turn: Turn,
    living: Sequence[Character],
    stables: Mapping[int | None, list[Mount]],
    kept: KeptDice,
) -> None:
    """Everybody's first week, then everybody's second, and so on."""
    agenda = [(weeks_of(order)[0], each, order) for each in living for order in dated(each.orders)]
    for week, character, order in sorted(agenda, key=lambda item: item[0]):
        faces = kept.weeks.get((character.id, week), [])
        character = turn.draft.latest(character)
        turn.draft.update(
            character, *_outcome(turn, character, order, stables[character.id], faces)
        )
    for character in map(turn.draft.latest, living):
        stands, orders = (
            character.repeats_orders and turn.pace == "orders",
            afresh(character.orders),
        )
        if not stands or character.orders != orders or character.last_orders != orders:
            after = replace(
                character, orders=orders * stands, last_orders=orders, repeats_orders=stands
            )
            turn.draft.update(character, after)


def _outcome(
    turn: Turn, character: Character, order: Order, stable: list[Mount], faces: list[int]
) -> tuple[Character, Event]:
    event: Check | Course | Skipped
    try:
        if order.is_in_words:
            return carry_out_words(character, order, turn.pace)
        after, event = carry_out(
            turn.rulebook, character, order, stable, turn.pace, turn.dice(kept=faces)
        )
    except Obstructed as refusal:
        ability = turn.rulebook.abilities.get(order.ability)
        after, event = (
            character,
            Skipped(
                order.ability,
                obstacle=refusal.obstacle,
                name=ability.name if ability else None,
                lessons=order.lessons,
                reason=order.reason,
                week=order.week,
            ),
        )
    if isinstance(event, Check):
        event = replace(event, kept=len(faces)) if faces else event
        if order.ability == EQUESTRIAN:
            turn.draft.touch(mount_for(character, order, stable))
    return after, Sealed(event, order.booked_by) if order.secret else event
