"""Ending a month."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from db import gazettes, states
from db.actions import Change
from game.core import kept_dice
from game.core.intents import Advance
from game.core.reports import Question, Recorded, Tiding
from game.core.scene import Scene
from game.core.turn import Turn
from game.core.weeks import as_player_sees
from game.gazette import article, printing
from game.month import resolution
from game.month.schedule import close_orders, use_deadline
from game.post import orders
from game.racing import fixtures, running
from rules.characters.character import Character
from rules.errors import Refusal
from rules.gazette.press import Piece
from rules.month.accounts import turn_month
from rules.names import some_of
from rules.numbers import counted, crowns_text
from rules.post.orders import plan
from rules.stable.mounts import Mount, owned_by

_Stables = Mapping[int | None, list[Mount]]  # by character


@dataclass(frozen=True)
class Advanced(Recorded):
    pass


def ask_to_advance(
    turn: Turn, month: int | None = None, *, only_if_amiss: bool = False
) -> Question | Advanced:
    campaign = turn.campaign
    _require_month(turn, month or campaign.month)
    living = states.living(turn.reader, campaign.id)
    stables = states.stables(turn.reader, campaign.id)
    warnings = _warnings(turn, living, stables)
    if warnings or not only_if_amiss:
        lines = _agenda(turn, living) + [f"⚠️ {each}" for each in warnings]
        if not turn.has_confirmed(lines):
            title = f"End {campaign.month_name}?"
            question = turn.ask(Advance(campaign.month), title, "End the month", *lines)
            return article.offered_with(turn, question)
    return _end_month(turn, living, stables)


def advance(turn: Turn, month: int) -> Advanced:
    _require_month(turn, month)
    living = states.living(turn.reader, turn.campaign.id)
    stables = states.stables(turn.reader, turn.campaign.id)
    return _end_month(turn, living, stables)


def _end_month(turn: Turn, living: list[Character], stables: _Stables) -> Advanced:
    campaign = turn.campaign
    month = campaign.month
    kept = kept_dice.recall(turn)
    resolution.carry_out_orders(turn, living, stables, kept)
    running.run_at_month_end(turn, kept)
    for feature in turn.features:
        feature.close_month(turn)
    for character in map(turn.draft.latest, living):
        if character.is_alive:
            owned = len(owned_by(character, stables[character.id]))
            turn.draft.update(character, *turn_month(turn.rulebook, character, owned))
    fixtures.open_next_month(turn)
    used = use_deadline(turn)
    went_to_press = printing.go_to_press(turn, living, used)
    events = tuple(each for each in (used, went_to_press) if each)
    turn.draft.include(
        Change(
            "month",
            0,
            "The calendar",
            before={"month": month},
            after={"month": month + 1},
            events=events,
        )
    )
    channel = campaign.schedule_channel_id if campaign.schedule else None
    gazettes.queue(
        turn.transaction, campaign.id, turn.number, month, channel or turn.request.channel
    )
    repeating = [each for each in map(turn.draft.latest, living) if each.orders]
    turn.record("advance", f"{campaign.calendar.title(month)} ends")
    return Advanced(turn.tell(_impossible_orders(turn.afterwards(), repeating)))


def _impossible_orders(scene: Scene, repeating: list[Character]) -> Iterator[Tiding]:
    """Name whoever's repeating orders the new month does not allow, but not the orders."""
    stables = states.stables(scene.reader, scene.campaign.id) if repeating else {}
    for character in repeating:
        sheet = as_player_sees(character)
        _, bookings = plan(scene.rulebook, sheet, stables[character.id], scene.season)
        if character.player and any(each.obstacle for each in bookings):
            news = f"A repeating order of {character.name}'s cannot be carried out this month."
            yield Tiding("week", news, character.player)


def advance_if_due(turn: Turn) -> Advanced | None:
    campaign = turn.campaign
    if campaign.due_at is None or campaign.due_at > turn.request.seconds or campaign.orders_closed:
        return None
    if campaign.schedule and campaign.schedule.review:
        close_orders(turn)
        return None
    return advance(turn, campaign.month)


def _require_month(turn: Turn, month: int) -> None:
    turn.require_gm("end the month")
    campaign = turn.campaign
    if campaign.month != month:
        raise Refusal(
            f"It is no longer {campaign.calendar.name(month)}, but {campaign.month_name}, so "
            "nothing was done.",
            "To end this one too, use /gm advance.",
        )


def _agenda(turn: Turn, living: list[Character]) -> list[str]:
    campaign = turn.campaign
    lines = []
    if busy := [each for each in living if each.orders]:
        waiting = counted(sum(len(each.orders) for each in busy), "order")
        lines.append(f"{waiting} will be carried out, for {some_of([each.name for each in busy])}.")
    if turn.pace == "orders" and (sparing := [each.name for each in living if each.spare]):
        lines.append(f"Any spare weeks will be filled for {some_of(sparing)}.")
    if turn.pace == "orders" and (idle := orders.idle(living)):
        lines.append(f"No orders have come from {some_of([each.name for each in idle])}.")
    if kept_dice.recall(turn) != kept_dice.KeptDice():
        lines.append("Weeks and races that were rolled before the undo keep their dice.")
    lines += running.agenda(turn)
    allowance = crowns_text(turn.rulebook.characters.allowance)
    lines.append(
        f"{campaign.calendar.title(campaign.month + 1)} then opens: weeks are restored, the "
        f"allowance of {allowance} goes to {counted(len(living), 'living character')}, and the "
        "Gazette is posted."
    )
    return lines


def _warnings(turn: Turn, living: list[Character], stables: _Stables) -> list[str]:
    warnings = []
    if unruled := [each.name for each in living if orders.unruled(each)]:
        warnings.append(
            "Orders in words await a ruling, and will spend their weeks for nothing: "
            f"{some_of(unruled)}."
        )
    if pieces := states.with_status(turn.reader, Piece, turn.campaign.id, "waiting"):
        warnings.append(
            f"Press that waits will miss this Gazette: {counted(len(pieces), 'piece')}."
        )
    if ownerless := [each.name for each in living if each.is_ownerless]:
        warnings.append(f"Ownerless, as the player asked to be forgotten: {some_of(ownerless)}.")
    for character in living:
        _, bookings = plan(turn.rulebook, character, stables[character.id], turn.season)
        warnings += [
            f"{character.name}'s week {booking.first_week} will be skipped. {booking.obstacle}"
            for booking in bookings
            if booking.obstacle
        ]
    return warnings
