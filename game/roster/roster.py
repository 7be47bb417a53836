"""Exporting the roster, and asking before an uploaded one is laid over the campaign."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import states
from game.core.files import File, file_name, fitted, size_text
from game.core.intents import ImportRoster
from game.core.reports import Download, Notice, Receipt, Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.roster import spreadsheet
from game.roster.merging import Merger, merge
from rules.characters.character import Character, roll_missing_scores
from rules.errors import Refusal
from rules.names import some_of
from rules.numbers import counted
from rules.roster import roster
from rules.roster.headers import OWN_MARK
from rules.roster.rows import Problem, Roster, place
from rules.stable.mounts import Mount

INCLUDE_NAMES = "names"
KEEP_COLUMNS = "columns"
_PUBLISH_COLUMNS = "public"

_MOST_NOTES = 40


@dataclass(frozen=True)
class Imported(Receipt):
    unlinked: int = 0  # characters whose player is only a name so far


def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    characters = states.every(scene.reader, Character, scene.campaign.id)
    owned = defaultdict(list)
    for mount in states.every(scene.reader, Mount, scene.campaign.id):
        owned[mount.owner].append(mount)
    # The first mount listed becomes the usual one wherever the roster is imported.
    stables = [
        (each, sorted(owned[each.id], key=lambda mount: mount.id != each.usual_mount))
        for each in characters
    ]
    content = spreadsheet.to_csv(roster.write(scene.rulebook, stables))
    if len(content) > spreadsheet.MAX_FILE:
        limit = size_text(spreadsheet.MAX_FILE)
        raise Refusal(
            f"This roster would pass the {limit} that can be imported.", "Export as json."
        )
    return Download(
        f"The roster of {scene.campaign.name}, with {counted(len(characters), 'character')}. "
        "Edit it in any spreadsheet, and bring it back with /campaign import.",
        fitted(File(file_name(scene.campaign.name, "roster.csv"), content), upload_limit),
    )


def ask_to_import(turn: Turn, parsed: Roster) -> Report:
    notes = parsed.notes[:_MOST_NOTES]
    if rest := parsed.notes[_MOST_NOTES:]:
        notes.append(f"And {counted(len(rest), 'more note')} of the kind.")
    if parsed.left_out:
        notes.append(f"Rows left out: {some_of(parsed.left_out, 30)}.")
    intent = ImportRoster(
        tuple(parsed.rows),
        names_alone=tuple(parsed.names_alone),
        columns=tuple(parsed.ignored),
        notes=tuple(notes),
    )
    return take_in(turn, intent, parsed.problems)


def amended(intent: ImportRoster, choice: str) -> ImportRoster:
    """Return the import as one of the preview's other buttons asks for it."""
    if choice in (KEEP_COLUMNS, _PUBLISH_COLUMNS):
        return replace(intent, keeps_columns=True, publishes_columns=choice == _PUBLISH_COLUMNS)
    return replace(intent, rows=intent.rows + intent.names_alone, names_alone=())


def take_in(turn: Turn, intent: ImportRoster, problems: Sequence[Problem] = ()) -> Report:
    turn.require_gm("import a roster")
    merger = merge(
        turn,
        intent.rows,
        problems,
        keeps_columns=intent.keeps_columns,
        publishes_columns=intent.publishes_columns,
    )
    notes, choices = _remarks(intent, merger)
    changes = [each for each in turn.draft.changes() if each.before != each.after]
    unchanged = "The campaign already matches this roster."
    if merger.passed_over or merger.already_linked:
        unchanged = "Nothing has changed, as part of this roster cannot be applied."
    if not (changes or choices):
        return Notice(" ".join([unchanged, *notes]))
    missing = sum(len(turn.rulebook.abilities.keys() - each.scores) for each in merger.added)
    lines = [f"{merger.tally()}.", *merger.warnings]
    if missing:
        lines.append(f"{counted(missing, 'missing score')} will be rolled.")
    if merger.unlinked:
        lines.append(f"{counted(merger.unlinked, 'player')} can be linked to members afterwards.")
    lines += notes
    if not turn.has_confirmed(lines, changes):
        title = "Import this roster?"
        return turn.ask(intent, title, "Import", *lines, changes=changes, choices=choices)
    if not changes:
        return Notice(unchanged)
    dice = turn.dice()
    for character in merger.added:
        complete, rolled = roll_missing_scores(turn.rulebook, character, dice)
        turn.draft.update(character, complete, *rolled)
    stamp = turn.record("import", "A roster is imported")
    return Imported(stamp, (f"{merger.tally()}.",), merger.unlinked)


def _remarks(intent: ImportRoster, merger: Merger) -> tuple[list[str], dict[str, str]]:
    """Return notes of what is left out, and the buttons that would bring it in."""
    notes = list(intent.notes)
    choices = {}
    if alone := intent.names_alone:
        rows = some_of([f"{place(each.number, each.sheet)} ({each.name})" for each in alone], 30)
        notes.append(f"Left out, as they may be headings and not characters: {rows}.")
        choices[INCLUDE_NAMES] = f"Include {counted(len(alone), 'name')}"
    ignored = [
        each for each in intent.columns if not merger.columns.known(each.removeprefix(OWN_MARK))
    ]
    if ignored:
        notes.append(f"Ignored columns: {some_of(ignored, spreadsheet.MAX_COLUMNS)}.")
    kept = some_of(list(merger.made), 30)
    if kept and intent.publishes_columns:
        notes.append(f"Kept, and shown to everybody: {kept}.")
    elif kept:
        notes.append(f"Kept, and private until a GM says otherwise with /character set: {kept}.")
    if merger.unknown:
        columns = counted(len(merger.unknown), "column")
        if intent.publishes_columns or not intent.keeps_columns:
            choices[KEEP_COLUMNS] = f"Keep {columns}"
        if not intent.publishes_columns:
            choices[_PUBLISH_COLUMNS] = f"Make {columns} public"
    if merger.already_linked:
        notes.append(
            f"⚠️ Linked to members already, so a name in the player column changes nothing: "
            f"{some_of(merger.already_linked, 30)}. For a new player, write a mention there, "
            "or use /gm transfer."
        )
    return notes + merger.passed_over, choices
