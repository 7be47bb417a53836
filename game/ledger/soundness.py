"""Proving that a ledger from outside is one that the bot could have written."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from db import states
from db.actions import Change
from db.kinds import BY_NAME, KINDS, Kind
from game.ledger.replay import BrokenLedger, Replay
from rules.battle.battle import Muster
from rules.book.house_rules import validate
from rules.book.rulebook import document_with, rulebook_with
from rules.characters.character import MAX_CHARACTERS, Character
from rules.company.gathering import Gathering
from rules.patches import Document
from rules.positions.positions import require_seats
from rules.post.refitting import require_playable
from rules.racing.race import Race


class CheckedReplay(Replay):
    def _follow(self, change: Change) -> Document | None:
        """Past states are checked too, as an undo can bring any of them back."""
        state = super()._follow(change)
        is_misfiled = state and change.kind in BY_NAME and state["id"] != change.subject
        if is_misfiled or (change.kind == "month" and type(self.month) is not int):
            raise self._senseless(change)
        if state and change.kind == "character":
            _require_weeks(state)
        if change.kind == "rules":
            validate(document_with(self.house_rules))
        return state

    def require_leads_to(self, month: int, house_rules: Document, export: Document) -> None:
        if (month, house_rules) != (self.month, json.loads(self.house_rules)):
            raise BrokenLedger("its month or rules differ from its ledger")
        for kind in KINDS:
            if not self._agrees_with(kind, export.get(kind.export_key, ())):
                raise BrokenLedger(f"its {kind.export_key} differ from its ledger")
        if len(export["characters"]) > MAX_CHARACTERS:
            raise BrokenLedger(f"a campaign holds at most {MAX_CHARACTERS:,} characters")
        rulebook = rulebook_with(self.house_rules)
        holders: Counter[str] = Counter()
        for sheet in export["characters"]:
            character = states.from_document(Character, sheet)
            require_playable(rulebook, character)
            holders.update(character.positions.keys())
        require_seats(rulebook, holders)
        self._require_whole_cards(export)

    def _require_whole_cards(self, export: Document) -> None:
        """Whatever a card names must be there, and so must a card that an order names."""
        for document in export["races"]:
            race = states.from_document(Race, document)
            if race.status == "open":
                self._require_stored("character", race.characters, race.name)
                self._require_stored("mount", [entry.mount for entry in race.entries], race.name)
        for document in export.get("parties", ()):
            party = states.from_document(Muster, document)
            if party.status == "open":
                self._require_stored("character", map(int, party.soldiers), party.name)
        for document in export.get("gatherings", ()):
            gathering = states.from_document(Gathering, document)
            self._require_stored("character", gathering.characters, gathering.name)
        for sheet in export["characters"]:
            character = states.from_document(Character, sheet)
            kept = [each.gathering for each in character.orders if each.gathering]
            self._require_stored("gathering", kept, character.name)

    def _agrees_with(self, kind: Kind[Any], listed: Iterable[Document]) -> bool:
        """Compare one state at a time, as together they may not fit in memory."""
        unlisted = {number for name, number in self.states if name == kind.name}
        for document in listed:
            if self.states.get((kind.name, document["id"])) != kind.upgraded(document):
                return False
            unlisted.discard(document["id"])
        return not unlisted

    def _require_stored(self, kind: str, numbers: Iterable[int], where: str) -> None:
        if any((kind, number) not in self.states for number in numbers):
            raise BrokenLedger(f"a {kind} of {where} is missing")


def _require_weeks(sheet: Document) -> None:
    for order in (*sheet["orders"], *sheet["last_orders"], *sheet.get("later_orders", ())):
        if not order.get("week"):
            raise BrokenLedger(f"{sheet['name']} has an order with no week")
