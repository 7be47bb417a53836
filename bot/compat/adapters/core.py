"""Retired methods of the classes that every command uses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from db.actions import Change
from game.core.intents import Intent
from game.core.outcomes import Question
from game.core.turn import Turn
from rules.sheet.character import Character


def ask_first(
    self: Turn,
    intent: Intent,
    title: str,
    confirm: str,
    *lines: str,
    changes: Sequence[Change] = (),
    choices: Mapping[str, str] | None = None,
) -> Question | None:
    if self.has_confirmed(lines, changes):
        return None
    return self.ask(intent, title, confirm, *lines, changes=changes, choices=choices)


def but(self: Character, **changes: Any) -> Character:
    return replace(self, **changes)
