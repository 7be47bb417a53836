"""Exporting the roster, and laying an uploaded one over the campaign."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from db import states
from game.core.files import File, file_name, fitted
from game.core.intents import ImportRoster
from game.core.outcomes import Download, Notice, Question, Receipt
from game.core.scene import Scene
from game.core.turn import Turn
from game.play.leaving import end_career
from game.play.stable import require_not_entered, require_stall
from game.transfer import spreadsheet
from rules import roster
from rules.character import MAX_CHARACTERS, Character, blank_character, roll_missing_scores
from rules.errors import BadFile, Refusal
from rules.mounts import Mount
from rules.names import fold, some_of
from rules.numbers import counted
from rules.roster import ListedMount, Problem, Roster, RosterRow
from rules.rulebook import Rulebook
from rules.service import commission


async def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    characters = await states.every(scene.reader, Character, scene.campaign.id)
    owned = defaultdict(list)
    for mount in await states.every(scene.reader, Mount, scene.campaign.id):
        owned[mount.owner].append(mount)
    # The first mount listed becomes the usual one wherever the roster is imported.
    stables = [
        (each, sorted(owned[each.id], key=lambda mount: mount.id != each.usual_mount))
        for each in characters
    ]
    content = spreadsheet.to_csv(roster.write(scene.rulebook, stables))
    return Download(
        f"The roster of {scene.campaign.name}, with {counted(len(characters), 'character')}. "
        "Edit it in any spreadsheet, and bring it back with /campaign import.",
        fitted(File(file_name(scene.campaign.name, "roster.csv"), content), upload_limit),
    )


def parse(rulebook: Rulebook, content: bytes) -> Roster:
    return roster.read(rulebook, spreadsheet.to_grid(rulebook, content))


async def ask_to_import(turn: Turn, parsed: Roster) -> Question | Notice:
    merger = await _merge(turn, parsed.rows, parsed.problems)
    ignored = [f"Ignored columns: {some_of(parsed.ignored)}."] if parsed.ignored else []
    changes = [each for each in turn.draft.changes() if each.before != each.after]
    if not changes:
        return Notice(" ".join(["The campaign already matches this roster.", *ignored]))
    missing = sum(len(turn.rulebook.abilities.keys() - each.scores) for each in merger.added)
    rolls = [f"{counted(missing, 'missing score')} will be rolled."] if missing else []
    return turn.ask(
        ImportRoster(tuple(parsed.rows)),
        "Import this roster?",
        "Import",
        *(f"{merger.tally()}.", *rolls, *ignored),
        changes=changes,
    )


async def take_in(turn: Turn, rows: Sequence[RosterRow]) -> Receipt | Notice:
    merger = await _merge(turn, rows, [])
    if not (merger.added or merger.changed):
        return Notice("The campaign already matches this roster.")
    dice = turn.dice()
    for character in merger.added:
        complete, rolled = roll_missing_scores(turn.rulebook, character, dice)
        turn.draft.update(character, complete, *rolled)
    return turn.receipt("import", "A roster is imported", f"{merger.tally()}.")


async def _merge(turn: Turn, rows: Sequence[RosterRow], problems: list[Problem]) -> "_Merger":
    turn.require_gm("import a roster")
    reader, campaign = turn.reader, turn.campaign.id
    merger = _Merger(
        turn,
        await states.every(reader, Character, campaign),
        await states.every(reader, Mount, campaign),
        count(await turn.next_id(Character)),
        count(await turn.next_id(Mount)),
    )
    if len(merger.cast.keys() | {fold(row.name) for row in rows}) > MAX_CHARACTERS:
        raise BadFile(f"This would pass the limit of {MAX_CHARACTERS:,} characters in a campaign.")
    for row in rows:
        merger.merge(row)
    for character in merger.leaving:
        await end_career(turn, turn.draft.latest(character))
    if merger.leaving:
        merger.undo_refunds(rows)
    await merger.part_with_mounts()
    if problems := sorted(problems + merger.problems):
        raise BadFile(*map(str, problems))
    return merger


class _Merger:
    """Writes rows into a turn's draft, and gathers every problem on the way."""

    def __init__(
        self,
        turn: Turn,
        characters: list[Character],
        mounts: list[Mount],
        character_ids: Iterator[int],
        mount_ids: Iterator[int],
    ) -> None:
        self.turn = turn
        self.cast = {fold(each.name): each for each in characters}
        self.stables: dict[int | None, list[Mount]] = defaultdict(list)
        for mount in mounts:
            self.stables[mount.owner].append(mount)
            self.stables[mount.borrower].append(mount)
        self.character_ids, self.mount_ids = character_ids, mount_ids
        self.added: list[Character] = []
        self.changed: set[int] = set()
        self.leaving: list[Character] = []
        self.unlisted: list[tuple[RosterRow, Mount]] = []
        self.problems: list[Problem] = []

    def tally(self) -> str:
        return f"{counted(len(self.added), 'character')} added, and {len(self.changed):,} changed"

    def merge(self, row: RosterRow) -> None:
        turn, before = self.turn, self.cast.get(fold(row.name))
        after = before or blank_character(turn.rulebook, next(self.character_ids), row.name)
        after = self._with_post(_with_cells(after, row, turn.number), row)
        with self._blaming(row, "mounts"):
            restocked = row.mounts is not None and self._restock(after, row, row.mounts)
            if before and (restocked or after != before):
                self.changed.add(before.id)
                turn.draft.update(before, after)
        if before is None:
            turn.draft.add(after)
            self.added.append(after)
        elif before.is_alive and not after.is_alive:
            self.leaving.append(after)

    def undo_refunds(self, rows: Sequence[RosterRow]) -> None:
        """A purse that the roster states stands, even where a death has refunded a race's fee."""
        for row in rows:
            if row.crowns is not None and (known := self.cast.get(fold(row.name))):
                latest = self.turn.draft.latest(known)
                if latest.crowns != row.crowns:
                    self.turn.draft.update(latest, replace(latest, crowns=row.crowns))

    async def part_with_mounts(self) -> None:
        for row, mount in self.unlisted:
            with self._blaming(row, "mounts"):
                await require_not_entered(self.turn, mount)
            if mount.borrower:
                self.turn.draft.touch(await self.turn.get(Character, mount.borrower))
            self.turn.draft.remove(mount)

    def _with_post(self, character: Character, row: RosterRow) -> Character:
        branch, rulebook = row.branch or character.branch, self.turn.rulebook
        stays = branch == character.branch
        regiment = None if stays and row.regiment == character.regiment else row.regiment
        if branch == "civilian" and fold(regiment or "") == "none":
            regiment = None
        with self._blaming(row, "rank"):
            character = commission(rulebook, character, branch, row.rank, None)
        with self._blaming(row, "regiment"):
            return commission(rulebook, character, branch, None, regiment)
        return character

    def _restock(self, owner: Character, row: RosterRow, listed: Sequence[ListedMount]) -> bool:
        """Make the owner's mounts the listed ones, and say whether that changed any."""
        stable = [mount for mount in self.stables[owner.id] if mount.owner != owner.id]
        owned = {fold(m.name): m for m in self.stables[owner.id] if m.owner == owner.id}
        changed = False
        for each in listed:
            before = owned.pop(fold(each.name), None)
            mount = before or Mount(next(self.mount_ids), each.name, "normal", "horse", owner.id)
            mount = replace(
                mount, quality=each.quality or mount.quality, species=each.species or mount.species
            )
            require_stall(owner, stable, mount)
            stable.append(mount)
            if before is None:
                self.turn.draft.add(mount)
            elif mount != before:
                self.turn.draft.update(before, mount)
            changed |= mount != before
        self.unlisted += [(row, mount) for mount in owned.values()]
        return changed or bool(owned)

    @contextmanager
    def _blaming(self, row: RosterRow, column: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.append(Problem(row.number, column, str(refusal)))


def _with_cells(character: Character, row: RosterRow, action: int) -> Character:
    if row.player is not None and (row.player or None) != character.player:
        character = replace(character, player=row.player or None, chosen=action)
    return replace(
        character,
        scores=character.scores | row.scores,
        crowns=character.crowns if row.crowns is None else row.crowns,
        social_points=character.social_points if row.social_points is None else row.social_points,
        status=row.status or character.status,
    )
