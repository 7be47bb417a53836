"""Reversing an action, by appending its opposite."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import campaigns, cards, gazettes, ledger, states
from db.actions import Action, Change
from db.cards import CardKey
from game.characters.character import require_unused
from game.core.intents import Undo
from game.core.reports import Question, Recorded, Tiding
from game.core.scene import Scene
from game.core.turn import Turn
from game.history.dependents import BOOKINGS, booked_since_month_end, dependents
from game.history.reversal import reversal_of
from game.month.schedule import restore_deadline
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.errors import Refusal
from rules.month.schedule import DeadlineUsed
from rules.names import fold, some_of
from rules.numbers import counted
from rules.patches import patched
from rules.positions.positions import require_seats
from rules.post.refitting import require_playable


@dataclass(frozen=True)
class Undone(Recorded):
    notes: list[str]
    others: tuple[Action, ...] = ()  # the later actions that were undone too, oldest first
    reopened: int | None = None  # the month whose end it was


def undo(turn: Turn, number: int | None = None) -> Undone | Question:
    """Undo an action together with all that builds on it, or else nothing."""
    turn.require_gm()
    action = _action_to_undo(turn, number)
    later = dependents(turn, action)
    actions = [*later, action]
    reversal = reversal_of(turn, actions)
    try:
        _require_sound(turn, reversal)
    except Refusal as refusal:
        cause = f"Action {action.number} cannot be undone as things are. {refusal.cause}"
        raise Refusal(cause, "Undo or change what is in the way first.") from None
    bookings = booked_since_month_end(actions)
    booked = {each.number for each in bookings}
    others = tuple(each for each in reversed(later) if each.number not in booked)
    notes = _heirs(turn, reversal)
    if unbooked := _unbooked(turn, bookings):
        names = some_of([each.name for each in unbooked], 40)
        notes.append(f"What was booked for {turn.campaign.month_name} goes too, for {names}.")
    players = [each.player for each in _unbooked(turn, actions) if each.player]
    lines = [action.summary, *notes]
    if players:
        lines.append("Players whose bookings go will be told.")
    title = f"Undo action {action.number}?"
    confirm = "Undo"
    if others:
        title = f"Undo action {action.number}, and {counted(len(others), 'later action')}?"
        confirm = f"Undo all {len(others) + 1}"
        lines.append("What came later and builds on it must go too:")
        lines += [f"Action {each.number} ({each.summary})" for each in others]
    if not turn.has_confirmed(lines, reversal):
        return turn.ask(Undo(action.number), title, confirm, *lines, changes=reversal)
    stale: list[CardKey] = []
    for each in actions:
        stale += _reverse(turn, each, is_last=each is action)
    news = "A GM's undo has changed what you had booked."
    stamp = turn.tell(Tiding("week", news, each) for each in dict.fromkeys(players))
    stamp = replace(stamp, cards=tuple(dict.fromkeys(stale)))
    return Undone(
        stamp,
        notes,
        others=others,
        reopened=action.month if action.kind == "advance" else None,
    )


def undo_month_end(turn: Turn, month: int) -> Undone | Question:
    """Reopen the month that has just ended, as a late order needs."""
    turn.require_gm()
    closing = ledger.closing(turn.reader, turn.campaign.id, month)
    if closing is None or month != turn.campaign.month - 1:
        raise Refusal(f"It is now {turn.campaign.month_name}.", "See /gm orders.")
    return undo(turn, closing.number)


def _reverse(turn: Turn, action: Action, *, is_last: bool) -> tuple[CardKey, ...]:
    """Undo one action, and return the posted messages that are then out of date."""
    turn.draft.include(*reversal_of(turn, [action]))
    summary = f"Action {action.number} is undone: {action.summary}"
    stamp = turn.record(
        "undo", summary, secret=action.secret, undoes=action.number, is_last=is_last
    )
    if action.kind != "advance":
        return stamp.cards
    gazette_pages = _reopen_month(turn, action)
    _reread_campaign(turn)
    return (*stamp.cards, *gazette_pages)


def _reread_campaign(turn: Turn) -> None:
    """The next undo of this turn must meet the month and the deadline that this one left."""
    campaign = campaigns.get(turn.reader, turn.campaign.id)
    assert campaign
    turn.campaign = campaign


def _reopen_month(turn: Turn, closing: Action) -> list[CardKey]:
    """Withdraw the month's Gazette, restore its deadline, and return the pages that were posted."""
    gazettes.remove(turn.transaction, turn.campaign.id, closing.number)
    for _, used in closing.events(DeadlineUsed):
        restore_deadline(turn, used)
    return cards.gazette_pages(turn.reader, turn.campaign.id, closing.number)


def _unbooked(scene: Scene, actions: Sequence[Action]) -> list[Character]:
    """List the characters that lose a booking. A GM's ruling or secret order is not theirs."""
    bookings = [
        (action, change)
        for action in actions
        for change in action.changes
        if change.kind == "character" and _books(action, change)
    ]
    ids = [change.subject for _, change in bookings]
    sheets = states.several(scene.reader, Character, scene.campaign.id, ids)
    unbooked = {}
    for action, change in bookings:
        sheet = sheets[change.subject]
        orders = (change.after or {}).get("orders", ())
        if action.actor == sheet.player or not any(each.get("secret") for each in orders):
            unbooked[sheet.id] = sheet
    return [unbooked[number] for number in sorted(unbooked)]


def _books(action: Action, change: Change) -> bool:
    if action.kind in ("invite", "attend", "leave_gathering", "end_gathering"):
        return "orders" in (change.after or {})
    return action.kind in BOOKINGS and action.kind != "ruling" and bool(change.after)


def _heirs(scene: Scene, reversal: Sequence[Change]) -> list[str]:
    removed = {each.subject for each in reversal if each.kind == "character" and each.after is None}
    notes = []
    for change in reversal:
        is_revived = (change.after or {}).get("status") == "alive"
        if change.kind == "character" and change.before and is_revived:
            player = scene.character(change.subject).player
            played = states.played_by(scene.reader, scene.campaign.id, player or "")
            if heirs := [each.name for each in played if each.is_alive and each.id not in removed]:
                notes.append(
                    f"The player of {change.name} has an heir, {some_of(heirs)}, and will play "
                    "both until one retires."
                )
    return notes


def _action_to_undo(scene: Scene, number: int | None) -> Action:
    if number is None:
        line = ledger.latest_in_effect(scene.reader, scene.campaign.id)
    else:
        line = ledger.numbered(scene.reader, scene.campaign.id, number)
    if line is None:
        missing = "nothing to undo" if number is None else f"no action {number}"
        raise Refusal(f"There is {missing}.", "See /gm log.")
    if line.undone_by:
        raise Refusal(f"Action {number} was undone already, by action {line.undone_by}.")
    if line.action.undoes:
        raise Refusal(
            f"Action {number} is itself an undo.", "Do the thing again, with the same dice."
        )
    if line.action.kind == "orphan":
        raise Refusal(
            "A player who was forgotten cannot be brought back.",
            "Use /gm transfer to give the character a player.",
        )
    return line.action


def _require_sound(scene: Scene, reversal: Sequence[Change]) -> None:
    """Names and rules are shared, so a later action can be in the way without touching this one."""
    reader = scene.reader
    campaign = scene.campaign.id
    patches = {(change.kind, change.subject): change.after for change in reversal}
    rules = patches.get(("rules", 0))
    rulebook = rulebook_with(rules["house_rules"]) if rules else scene.rulebook
    cast = scene.listed()
    affected = [each.id for each in cast if rules or ("character", each.id) in patches]
    cast = _as_reversed(cast, reversal)
    holders = Counter(states.holders(reader, campaign))
    for character in states.several(reader, Character, campaign, affected).values():
        patch = patches.get(("character", character.id), {})
        holders.subtract(character.positions.keys())
        if patch is not None:
            sheet = states.from_document(Character, patched(states.to_document(character), patch))
            require_playable(rulebook, sheet)
            holders.update(sheet.positions.keys())
            if "name" in patch:
                require_unused(sheet.name, cast, but_by=sheet.id)
    require_seats(rulebook, holders)
    races = [change for change in reversal if change.kind == "race"]
    removed = {change.subject for change in races if change.after is None}
    for change in races:
        if change.after and change.after.get("status") == "open":
            still_open = states.open_races(reader, campaign)
            others = [each for each in still_open if each.id not in removed]
            if any(fold(each.name) == fold(change.name) for each in others):
                raise Refusal(f"Another race called {change.name} is open.")


def _as_reversed(cast: Sequence[states.Listed], reversal: Sequence[Change]) -> list[states.Listed]:
    """List the characters that the reversal leaves, under the names that it gives them."""
    patches = {each.subject: each.after for each in reversal if each.kind == "character"}
    left = []
    for character in cast:
        patch = patches.get(character.id, {})
        if patch is not None:
            left.append(character._replace(name=patch.get("name", character.name)))
    return left
