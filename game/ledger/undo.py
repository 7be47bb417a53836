"""Reversing an action, by appending its opposite."""

from collections.abc import Sequence
from dataclasses import dataclass

from db import gazettes, ledger, states
from db.actions import Action, Change, SubjectKind
from game.admin.schedule import restore_deadline
from game.core.intents import Undo
from game.core.outcomes import Question, Recorded
from game.core.scene import Scene
from game.core.turn import Turn
from game.play.character import require_unused
from rules.character import Character
from rules.errors import Refusal
from rules.names import fold
from rules.patches import patched
from rules.race import Race
from rules.rulebook import rulebook_with
from rules.schedule import DeadlineUsed
from rules.service import require_playable


@dataclass(frozen=True)
class Undone(Recorded):
    pass


async def ask_to_undo(turn: Turn, number: int | None) -> Question:
    action, reversal = await _reversal(turn, number)
    return turn.ask(
        Undo(action.number),
        f"Undo action {action.number}?",
        "Undo",
        action.summary,
        changes=reversal,
    )


async def undo(turn: Turn, number: int) -> Undone:
    action, reversal = await _reversal(turn, number)
    turn.draft.include(*reversal)
    if action.kind == "advance":
        gazettes.remove(turn.transaction, turn.campaign.id, number)
        for event in (event for change in action.changes for event in change.events):
            if isinstance(event, DeadlineUsed):
                restore_deadline(turn, event)
    summary = f"Action {number} is undone: {action.summary}"
    return Undone(turn.record("undo", summary, secret=action.secret, undoes=number))


async def _reversal(scene: Scene, number: int | None) -> tuple[Action, list[Change]]:
    scene.require_gm()
    action = await _standing(scene, number)
    later = await ledger.latest_touching(
        scene.reader, scene.campaign.id, action.number, await _depends_on(scene, action)
    )
    if later:
        raise Refusal(
            f"Action {later.action.number} ({later.action.summary}) came later, and builds on "
            f"action {action.number}.",
            "Undo that one first.",
        )
    reversal = [change.reversed() for change in action.changes]
    try:
        await _require_sound(scene, reversal)
    except Refusal as refusal:
        raise Refusal(
            f"Action {action.number} cannot be undone as things are.", f"{refusal}"
        ) from None
    return action, reversal


async def _standing(scene: Scene, number: int | None) -> Action:
    if number is None:
        line = await ledger.latest_standing(scene.reader, scene.campaign.id)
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
    reader, campaign = scene.reader, scene.campaign.id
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
