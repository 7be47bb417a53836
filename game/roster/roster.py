"""Exporting the roster, and asking before an uploaded one is laid over the campaign."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, replace

from db import states
from game.core import questions
from game.core.engine import Game
from game.core.files import File, file_name, fitted, size_text
from game.core.intents import ImportRoster
from game.core.reports import Download, Question, Receipt, Report
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.roster import spreadsheet
from game.roster.merging import Merger
from rules.book.rulebook import Rulebook
from rules.characters.character import Character, roll_missing_scores
from rules.characters.fields import PLAYERS_OWN
from rules.errors import BadFile, Refusal
from rules.names import fold, some_of
from rules.numbers import counted
from rules.roster import roster
from rules.roster.columns import ALL_COLUMNS
from rules.roster.own_columns import Columns
from rules.roster.rows import Choice, Roster, Source
from rules.stable.mounts import owned_by

# What a preview's buttons send. Its menus send "page 2", "show 3" or "read 0 3 1".
_INCLUDE_NAMES = "names"
_SKIP = "skip"
_KEEPING = {"columns": "private", "public": "public"}

_MOST_LISTED = 20


@dataclass(frozen=True)
class Preview(Report):
    question: Question
    choices: tuple[Choice, ...]
    asking: int | None  # the choice whose options are shown
    page: int  # of the list of choices
    is_ready: bool
    lists: tuple[str, ...]  # in full, where the question cuts them short


@dataclass(frozen=True)
class Imported(Receipt):
    unlinked: int = 0  # characters whose player is only a name so far


def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    characters = states.every(scene.reader, Character, scene.campaign.id)
    held = states.stables(scene.reader, scene.campaign.id)
    stables = [(each, owned_by(each, held[each.id])) for each in characters]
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


def vocabulary_for_gm(scene: Scene) -> tuple[Rulebook, set[str]]:
    """Return the rules, and the folded titles of the campaign's fields."""
    scene.require_gm("import a file")
    cast = states.every(scene.reader, Character, scene.campaign.id)
    return scene.rulebook, {*map(fold, Columns(scene.rulebook, cast).titles), *PLAYERS_OWN}


async def amend(
    game: Game, request: Request, question: int, intent: ImportRoster, tap: str
) -> Report:
    """Ask afresh, as a button or menu says. The file is read again outside any transaction."""
    if not intent.roster.source.sheets:
        intent = _amended_without_source(intent, tap)
    elif source := _answered(intent.roster, tap):
        rulebook, fields = await game.look(request, vocabulary_for_gm)
        intent = ImportRoster(await asyncio.to_thread(roster.read, rulebook, source, fields))

    def ask(turn: Turn) -> Report:
        questions.take(turn.transaction, request, question)
        return take_in(turn, intent, tap)

    return await game.play(request, ask)


def take_in(turn: Turn, intent: ImportRoster, tap: str = "") -> Report:
    turn.require_gm("import a roster")
    read = intent.roster
    merger = Merger(turn, read.kept)
    merger.merge(read.rows)
    problems = sorted({*read.problems, *merger.problems}, key=lambda each: (each.sheet, each))
    if problems and not read.source.sheets:
        raise BadFile(*map(str, problems))
    choices = tuple(read.choices.values())
    unanswered = [at for at, each in enumerate(choices) if each.chosen is None]
    is_ready = not (problems or unanswered)
    changes = [each for each in turn.draft.changes() if each.before != each.after]
    lines = _outcome(turn, merger, has_changes=bool(changes)) if is_ready else []
    if is_ready and not read.rows:
        lines = ["No character is read from this file."]
    if problems:
        lines.append("Mend these and upload again, pass over them, or change how they are read:")
        lines += [f"⚠️ {each}" for each in problems]
    lines += _remarks(intent, merger)
    if not (is_ready and changes and turn.has_confirmed(lines, changes)):
        question = turn.ask(
            replace(intent, roster=replace(read, problems=problems)),
            "Import this roster?" if is_ready and changes else "How is this roster to be read?",
            "Import",
            *lines,
            changes=changes if is_ready else (),
            choices=_buttons(intent, len(problems)),
        )
        verb, _, number = tap.partition(" ")
        asking = int(number) if verb == "show" else next(iter(unanswered), None)
        page = int(number) if verb == "page" else 0
        lists = tuple(
            f"{opening}: {', '.join(items)}."
            for opening, items in read.told.items()
            if len(items) > _MOST_LISTED
        )
        return Preview(question, choices, asking, page, is_ready and bool(changes), lists)
    dice = turn.dice()
    for character in merger.added:
        complete, rolled = roll_missing_scores(turn.rulebook, character, dice)
        turn.draft.update(character, complete, *rolled)
    stamp = turn.record("import", "A roster is imported")
    return Imported(stamp, (f"{merger.tally()}.",), merger.unlinked)


def _answered(read: Roster, tap: str) -> Source | None:
    """Return the source with a tap's answer in it, or None if the tap was only to look."""
    source = read.source
    if tap == _SKIP:
        return replace(source, skipped=(*source.skipped, *read.problems))
    if tap in _KEEPING:
        return replace(source, answers=source.answers | {ALL_COLUMNS: _KEEPING[tap]})
    if not tap.startswith("read "):
        return None
    _, _menu, choice, option = tap.split()
    key = list(read.choices)[int(choice)]
    earlier = {each: answer for each, answer in source.answers.items() if each != key}
    return replace(source, answers=earlier | {key: list(read.choices[key].options)[int(option)]})


def _amended_without_source(intent: ImportRoster, tap: str) -> ImportRoster:
    """A question of release 3 has its rows as they were read, and not the file."""
    read = intent.roster
    if tap in _KEEPING:
        kept = dict.fromkeys(read.ignored, tap == "public")
        return replace(intent, roster=replace(read, kept=kept))
    return ImportRoster(replace(read, rows=[*read.rows, *intent.names_alone]))


def _buttons(intent: ImportRoster, problems: int) -> dict[str, str]:
    buttons = {}
    if problems:
        buttons[_SKIP] = f"Pass over {counted(problems, 'fault')}"
    if intent.names_alone:
        buttons[_INCLUDE_NAMES] = f"Include {counted(len(intent.names_alone), 'name')}"
    ignored = set(intent.roster.ignored)
    publicity = {intent.roster.kept.get(each) for each in ignored}
    columns = counted(len(ignored), "column")
    if publicity - {False}:
        buttons["columns"] = f"Keep {columns}"
    if publicity - {True}:
        buttons["public"] = f"Make {columns} public"
    return buttons


def _outcome(turn: Turn, merger: Merger, *, has_changes: bool) -> list[str]:
    if not has_changes and (merger.passed_over or merger.already_linked):
        return ["Nothing would change, as part of this roster cannot be applied."]
    if not has_changes:
        return ["The campaign already matches this roster, as it is read."]
    lines = [f"{merger.tally()}.", *merger.warnings]
    if missing := sum(len(turn.rulebook.abilities.keys() - each.scores) for each in merger.added):
        lines.append(f"{counted(missing, 'missing score')} will be rolled.")
    if merger.unlinked:
        lines.append(f"{counted(merger.unlinked, 'player')} can be linked to members afterwards.")
    return lines


def _remarks(intent: ImportRoster, merger: Merger) -> list[str]:
    """Say how the file is read, and what is left out."""
    groups: dict[str, list[str]] = defaultdict(list)
    for row in intent.roster.rows:
        group = row.status if row.status in ("dead", "retired") else "names"
        groups[group.capitalize()].append(row.name)
    groups["Left out"] = [each.name for each in intent.names_alone]
    for title, is_public in merger.made.items():
        groups["Kept, and shown to everybody" if is_public else "Kept, and private"].append(title)
    notes = [
        f"• {opening}: {some_of(list(items), _MOST_LISTED)}."
        for opening, items in (groups | intent.roster.told).items()
        if items
    ]
    if merger.already_linked:
        notes.append(
            f"⚠️ Linked to members already, so a name in the player column changes nothing: "
            f"{some_of(merger.already_linked, 30)}. For a new player, write a mention there, "
            "or use /gm transfer."
        )
    return notes + merger.passed_over
