"""Reversing an action, by appending its opposite."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace

from db import cards, gazettes, ledger, states
from db.actions import Action, Change, SubjectKind
from db.cards import CardKey
from game.admin.schedule import restore_deadline
from game.core.intents import Undo
from game.core.outcomes import Question, Recorded, Stamp
from game.core.scene import Scene
from game.core.turn import Turn
from game.play.character import require_unused
from rules.book.rulebook import rulebook_with
from rules.contests.race import Race
from rules.errors import Refusal
from rules.month.schedule import DeadlineUsed
from rules.names import fold, some_of
from rules.patches import patched
from rules.sheet.character import Character
from rules.sheet.service import require_playable

# These go with a month's end that is undone, as they were for the month after it.
_BOOKINGS = ("book", "clear_orders", "repeat_orders", "ruling")


@dataclass(frozen=True)
class Undone(Recorded):
    notes: list[str]
    unbooked: list[str]  # the players whose bookings went


async def undo(turn: Turn, number: int | None = None) -> Undone | Question:
    turn.require_gm()
    action = await _action_to_undo(turn, number)
    bookings = await _later_bookings(turn, action)
    reversal = [change.reversed() for change in action.changes]
    try:
        await _require_sound(turn, reversal)
    except Refusal as refusal:
        cause = f"Action {action.number} cannot be undone as things are. {refusal.cause}"
        raise Refusal(cause, "Undo or change what is in the way first.") from None
    ids = [change.subject for each in bookings for change in each.changes]
    unbooked = (await states.several(turn.reader, Character, turn.campaign.id, ids)).values()
    notes = await _heirs(turn, action)
    if unbooked:
        names = some_of([each.name for each in unbooked], 40)
        notes.append(f"What was booked for {turn.campaign.month_name} goes too, for {names}.")
    lines = [action.summary, *notes]
    if unbooked:
        lines.append("Their players will be told.")
    title = f"Undo action {action.number}?"
    if not turn.has_confirmed(lines, reversal):
        return turn.ask(Undo(action.number), title, "Undo", *lines, changes=reversal)
    for booking in bookings:
        _reverse(turn, booking, is_last=False)
    stamp = _reverse(turn, action)
    if action.kind == "advance":
        gazette_pages = await _reopen_month(turn, action)
        stamp = replace(stamp, cards=(*stamp.cards, *gazette_pages))
    players = dict.fromkeys(each.player for each in unbooked if each.player)
    return Undone(stamp, notes, unbooked=list(players))


def _reverse(turn: Turn, action: Action, is_last: bool = True) -> Stamp:
    turn.draft.include(*(change.reversed() for change in action.changes))
    summary = f"Action {action.number} is undone: {action.summary}"
    return turn.record("undo", summary, secret=action.secret, undoes=action.number, is_last=is_last)


async def _reopen_month(turn: Turn, closing: Action) -> list[CardKey]:
    """Withdraw the month's Gazette, restore its deadline, and return the pages that were posted."""
    gazettes.remove(turn.transaction, turn.campaign.id, closing.number)
    for _, used in closing.events(DeadlineUsed):
        restore_deadline(turn, used)
    return await cards.gazette_pages(turn.reader, turn.campaign.id, closing.number)


async def _later_bookings(scene: Scene, action: Action) -> list[Action]:
    """Return the bookings that go with the action, newest first.

    Any other later action on the same things is in the way, and the undo is refused.
    """
    subjects = await _depends_on(scene, action)
    bookings = []
    async with aclosing(
        ledger.touching(scene.reader, scene.campaign.id, action.number, subjects)
    ) as later:
        async for each in later:
            if (action.kind, each.kind) == ("advance", "field"):  # which no month's end reads
                continue
            if action.kind != "advance" or each.kind not in _BOOKINGS:
                raise Refusal(
                    f"Action {each.number} ({each.summary}) came later, and builds on action "
                    f"{action.number}.",
                    "Undo that one first.",
                )
            bookings.append(each)
    return bookings


async def _heirs(scene: Scene, action: Action) -> list[str]:
    notes = []
    for change in action.changes:
        was_alive = (change.before or {}).get("status") == "alive"
        if change.kind == "character" and change.after and was_alive:
            player = (await scene.character(change.subject)).player
            played = await states.played_by(scene.reader, scene.campaign.id, player or "")
            if heirs := [each.name for each in played if each.is_alive]:
                notes.append(
                    f"The player of {change.name} has an heir, {some_of(heirs)}, and will play "
                    "both until one retires."
                )
    return notes


async def _action_to_undo(scene: Scene, number: int | None) -> Action:
    if number is None:
        line = await ledger.latest_in_effect(scene.reader, scene.campaign.id)
    else:
        line = await ledger.numbered(scene.reader, scene.campaign.id, number)
    if line is None:
        missing = "nothing to undo" if number is None else f"no action {number}"
        raise Refusal(f"There is {missing}.", "See /gm log.")
    if line.undone_by:
        raise Refusal(f"Action {number} was undone already, by action {line.undone_by}.")
    if line.action.undoes:
        raise Refusal(
            f"Action {number} is itself an undo.", "Do the thing again, with the same dice."
        )
    return line.action


async def _depends_on(scene: Scene, action: Action) -> list[tuple[SubjectKind, int]]:
    """Answers to a call do not depend on each other, but only on its being made."""
    touched = [
        (change.kind, change.subject)
        for change in action.changes
        if change.kind != "table" and (change.kind != "call" or change.before is None)
    ]
    if action.kind == "advance":  # a newcomer's weeks belong to the new month too
        touched += [("character", each.id) for each in await scene.listed()]
    return [("month", 0), *touched]


async def _require_sound(scene: Scene, reversal: Sequence[Change]) -> None:
    """Names and rules are shared, so a later action can be in the way without touching this one."""
    reader = scene.reader
    campaign = scene.campaign.id
    patches = {(change.kind, change.subject): change.after for change in reversal}
    rules = patches.get(("rules", 0))
    rulebook = rulebook_with(rules["house_rules"]) if rules else scene.rulebook
    cast = await scene.listed()
    affected = [each.id for each in cast if rules or ("character", each.id) in patches]
    for character in (await states.several(reader, Character, campaign, affected)).values():
        patch = patches.get(("character", character.id), {})
        if patch is not None:
            sheet = states.from_document(Character, patched(states.to_document(character), patch))
            require_playable(rulebook, sheet)
            if "name" in patch:
                require_unused(sheet.name, cast, but_by=sheet.id)
    for change in reversal:
        if change.kind == "race" and change.after and change.after.get("status") == "open":
            _require_no_namesake(change.name, await states.open_races(reader, campaign))


def _require_no_namesake(name: str, races: Sequence[Race]) -> None:
    if any(fold(race.name) == fold(name) for race in races):
        raise Refusal(f"Another race called {name} is open.", "Run or cancel that one first.")
