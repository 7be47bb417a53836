"""Exports as the first release read and wrote them: whole, with the states in the `Front`."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from db.actions import Action
from db.kinds import KINDS
from game.transfer import archive_format
from game.transfer.archive_format import Front
from rules.frame import Pace
from rules.month.schedule import Schedule
from rules.patches import Document

_ACTION = TypeAdapter(Action)
_BESIDE_SETTINGS = ("format", "version", *(kind.export_key for kind in KINDS))


@dataclass(frozen=True)
class Archive:
    front: Front
    ledger: list[str]  # each action as JSON

    def actions(self) -> Iterator[Action]:
        return (_ACTION.validate_json(text, strict=True) for text in self.ledger)


def _no_states(self: Front) -> None:
    """A front that has states keeps them in its own attributes, which hide this property."""
    raise AttributeError("Only a front from `read(content)` holds the states")


characters = mounts = races = calls = property(_no_states)


def whole_front(
    self: Front,
    format: str,  # noqa: A002 (the field had this name)
    version: int,
    name: str,
    pace: Pace,
    schedule: Schedule | None,
    month: int,
    house_rules: Document,
    characters: list[Document],
    mounts: list[Document],
    races: list[Document],
    calls: list[Document],
) -> None:
    Front.__init__(self, name, pace, schedule, month, house_rules)
    vars(self).update(format=format, version=version)
    vars(self).update(characters=characters, mounts=mounts, races=races, calls=calls)


def action_line(action: Action) -> bytes:
    return _ACTION.dump_json(action, exclude_none=True)


def read(content: bytes) -> Archive:
    contents, *chunks = archive_format.read(content, archive_format.MAX_UNPACKED)
    document = json.loads(gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content)
    vars(contents.front).update(_beside_settings(document))
    lines = [line.decode() for chunk in chunks for line in chunk.split(b"\n")]
    return Archive(contents.front, lines)


def write(front: Front, action_lines: list[bytes]) -> bytes:
    opening = {"format": archive_format.FORMAT, "version": archive_format.VERSION}
    opening |= to_jsonable_python(front) | _beside_settings(vars(front))
    start = to_json(opening, indent=1).removesuffix(b"\n}")
    return start + b',\n "ledger": [\n' + b",\n".join(action_lines) + b"\n ]\n}\n"


def _beside_settings(parts: dict[str, Any]) -> dict[str, Any]:
    return {key: parts[key] for key in _BESIDE_SETTINGS if key in parts}
