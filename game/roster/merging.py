"""Laying a roster's rows over a campaign, in a turn's draft."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from db import ledger, states
from game.characters.leaving import end_career
from game.core.turn import Turn
from game.stable.stable import require_not_entered, require_stall
from rules.characters.character import MAX_CHARACTERS, Character, blank_character
from rules.characters.service import commission, implied_branch, riding_shortfall, station
from rules.errors import BadFile, Refusal
from rules.frame import EQUESTRIAN, MIN_SCORE
from rules.names import fold
from rules.numbers import counted, score_text
from rules.positions import positions
from rules.roster.cells import ListedMount
from rules.roster.headers import OWN_MARK, Vocabulary
from rules.roster.own_columns import Columns
from rules.roster.rows import Problem, RosterRow, place
from rules.stable.mounts import Mount


class Merger:
    """Writes rows into a turn's draft, and gathers every problem on the way."""

    def __init__(self, turn: Turn, kept: Mapping[str, bool]) -> None:
        """`kept` has the headings that are to be new fields, and whether each is public."""
        characters = states.every(turn.reader, Character, turn.campaign.id)
        self.turn = turn
        self.cast = {fold(each.name): each for each in characters}
        self.stables = states.stables(turn.reader, turn.campaign.id)
        self.character_ids = count(turn.next_id(Character))
        self.mount_ids = count(turn.next_id(Mount))
        self.added: list[Character] = []
        self.changed: set[int] = set()
        self.leaving: list[Character] = []
        self.unlisted: list[tuple[RosterRow, Mount]] = []
        self.problems: list[Problem] = []
        self.warnings: list[str] = []
        self.unlinked = 0
        self.holders = Counter(key for each in characters for key in each.positions)
        self.claims: list[tuple[RosterRow, str]] = []  # the positions that rows give anew
        self.columns = Columns(
            turn.rulebook, characters, ledger.private_titles(turn.reader, turn.campaign.id)
        )
        self.kept = dict(kept)
        self.vocabulary = Vocabulary(turn.rulebook)
        self.passed_over: list[str] = []  # what is not applied, and why
        self.already_linked: list[str] = []  # characters whose player is given only as a name
        self.made: dict[str, bool] = {}  # whether each new field is public, by its title

    def tally(self) -> str:
        return f"{counted(len(self.added), 'character')} added, and {len(self.changed):,} changed"

    def merge(self, rows: Sequence[RosterRow]) -> None:
        if len(self.cast.keys() | {fold(row.name) for row in rows}) > MAX_CHARACTERS:
            raise BadFile(
                f"This would pass the limit of {MAX_CHARACTERS:,} characters in a campaign."
            )
        for row in rows:
            self._merge_row(row)
        self._check_seats()
        for character in self.leaving:
            end_career(self.turn, self.turn.draft.latest(character))
        if self.leaving:
            self._undo_refunds(rows)
        self._part_with_mounts()

    def _merge_row(self, row: RosterRow) -> None:
        turn = self.turn
        before = self.cast.get(fold(row.name))
        after = before or blank_character(turn.rulebook, next(self.character_ids), row.name)
        after = _with_cells(after, row, turn.number)
        after = self._with_post(after, row)
        after = self._with_fields(after, row)
        with self._blaming(row, "positions"):
            after = self._with_positions(after, row)
        self._check_riding(row, before, after)
        if row.player_name and after.player:
            self.already_linked.append(f"{after.name} ({row.player_name})")
        if after.player_name and after.is_alive:
            self.unlinked += 1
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

    def _check_seats(self) -> None:
        """Count when every row is in, as a later row may free a seat that an earlier one takes."""
        for row, key in self.claims:
            with self._blaming(row, "positions"):
                positions.require_seats(self.turn.rulebook, {key: self.holders[key]})

    def _undo_refunds(self, rows: Sequence[RosterRow]) -> None:
        """Keep each purse as the roster states it, even where a death has refunded a race's fee."""
        for row in rows:
            if row.crowns is not None and (known := self.cast.get(fold(row.name))):
                latest = self.turn.draft.latest(known)
                if latest.crowns != row.crowns:
                    self.turn.draft.update(latest, replace(latest, crowns=row.crowns))

    def _part_with_mounts(self) -> None:
        for row, mount in self.unlisted:
            with self._blaming(row, "mounts"):
                require_not_entered(self.turn, mount)
            if mount.borrower:
                self.turn.draft.touch(self.turn.get(Character, mount.borrower))
            self.turn.draft.remove(mount)

    def _with_post(self, character: Character, row: RosterRow) -> Character:
        rulebook = self.turn.rulebook
        branch = row.branch
        if not (branch or row.rank or row.regiment):
            return character
        if branch is None:
            with self._passing_over(row, "The post"):
                branch = implied_branch(rulebook, character.branch, row.rank, row.regiment)
        if branch is None:
            return character
        stays = branch == character.branch
        regiment = None if stays and row.regiment == character.regiment else row.regiment
        if branch == "civilian" and fold(regiment or "") == "none":
            regiment = None
        with self._passing_over(row, "The rank"):
            character = commission(rulebook, character, branch, rank=row.rank, regiment=None)
        if character.branch != branch:  # a new branch would bring its lowest rank, as a guess
            self.passed_over.append(f"So {row.name}'s whole post is left as it is.")
            return character
        with self._passing_over(row, "The regiment"):
            return commission(rulebook, character, branch, rank=None, regiment=regiment)
        return character

    def _with_positions(self, character: Character, row: RosterRow) -> Character:
        """A position is a GM's gift. One that is held already keeps what is served of its term."""
        rulebook = self.turn.rulebook
        former = character.positions
        keys = list(former if row.positions is None else map(rulebook.find_position, row.positions))
        gained = [key for key in dict.fromkeys(keys) if key not in former]
        if character.is_alive:
            character = positions.lose(character, former.keys() - keys)
            character = replace(character, positions={key: former.get(key, 0) for key in keys})
            positions.require_holdable(rulebook, character)
            self.claims += [(row, key) for key in gained]
        else:
            character = replace(character, positions={})
            if gained:
                with self._passing_over(row, "The list of positions"):
                    raise Refusal(f"the {character.status} hold none.")
        self.holders.subtract(former.keys())
        self.holders.update(character.positions.keys())
        return character

    def _with_fields(self, character: Character, row: RosterRow) -> Character:
        for heading, value in row.others.items():
            title = self._field_title(heading) if value else None
            if title is None:
                continue
            is_private = False if self.made.get(title) else None
            with self._passing_over(row, heading):
                character = self.columns.written(character, title, value, is_private=is_private)
        return character

    def _field_title(self, heading: str) -> str | None:
        """Return the field that a column fills, which is made if the column is being kept."""
        bare = heading.removeprefix(OWN_MARK)
        typed = heading if self.vocabulary.key(bare) else bare
        if title := self.columns.known(bare) or self.columns.known(typed):
            return title
        if heading not in self.kept:
            return None
        try:
            title = self.columns.add(typed, is_private=not self.kept[heading])
        except Refusal as refusal:
            del self.kept[heading]
            self.passed_over.append(f"⚠️ The column {heading} cannot be kept. {refusal}")
            return None
        self.made[title] = self.kept[heading]
        return title

    def _check_riding(self, row: RosterRow, before: Character | None, after: Character) -> None:
        """/gm commission would need `force`. A roster may hold such a post, so it is flagged."""
        score = after.scores.get(EQUESTRIAN)
        rider = after.with_score(EQUESTRIAN, score or MIN_SCORE)  # the worst that may be rolled
        needed = riding_shortfall(self.turn.rulebook, rider)
        is_news = (
            before is None
            or station(before) != station(after)
            or before.scores[EQUESTRIAN] != score
        )
        if needed and is_news and after.is_alive:
            has = f"has {score_text(score)}" if score else "may roll less"
            self.warnings.append(
                f"⚠️ In {place(row.number, row.sheet)}, the post of {station(after)} needs "
                f"Equestrian {score_text(needed)}, and {after.name} {has}."
            )

    def _restock(self, owner: Character, row: RosterRow, listed: Sequence[ListedMount]) -> bool:
        """Make the owner's mounts the listed ones, and say whether that changed any."""
        stable = [mount for mount in self.stables[owner.id] if mount.owner != owner.id]
        owned = {
            fold(mount.name): mount for mount in self.stables[owner.id] if mount.owner == owner.id
        }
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
            changed = changed or mount != before
        self.unlisted += [(row, mount) for mount in owned.values()]
        return changed or bool(owned)

    @contextmanager
    def _passing_over(self, row: RosterRow, what: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            where = place(row.number, row.sheet)
            self.passed_over.append(f"⚠️ {what} is passed over in {where} ({row.name}): {refusal}")

    @contextmanager
    def _blaming(self, row: RosterRow, column: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.append(Problem(row.number, column, str(refusal), row.sheet))


def _with_cells(character: Character, row: RosterRow, action: int) -> Character:
    if row.player is not None and (row.player or None) != character.player:
        character = replace(
            character,
            player=row.player or None,
            chosen=action,
            player_name=None,
            is_ownerless=False,
        )
    if row.player_name and not character.player:
        character = replace(character, player_name=row.player_name)
    return replace(
        character,
        scores=character.scores | row.scores,
        crowns=character.crowns if row.crowns is None else row.crowns,
        social_points=character.social_points if row.social_points is None else row.social_points,
        debt=character.debt if row.debt is None else row.debt,
        status=row.status or character.status,
        level=row.social_level or character.level,
    )
