"""The JSON file that holds a whole campaign."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from db import states
from db.actions import Action, Change, SubjectKind
from game.core.files import MB, size_text
from game.ledger.replay import BrokenLedger, Replay
from rules.character import MAX_CHARACTERS, Character
from rules.errors import BadFile
from rules.frame import Count, Name, Pace
from rules.house_rules import validate
from rules.patches import Document, patched
from rules.race import Race
from rules.rulebook import document_with, rulebook_with
from rules.schedule import Schedule
from rules.service import require_playable

FORMAT: Literal["equerry-campaign"] = "equerry-campaign"
VERSION = 1
MAX_FILE = 50 * MB
MAX_UNPACKED = 200 * MB


@dataclass(frozen=True)
class Front:
    """All but the ledger. The states are there for readers: an import replays the ledger."""

    format: Literal["equerry-campaign"]
    version: int
    name: Name
    pace: Pace
    schedule: Schedule | None
    month: Count
    house_rules: Document
    characters: list[Document]
    mounts: list[Document]
    races: list[Document]
    calls: list[Document]


@dataclass(frozen=True)
class Archive:
    front: Front
    ledger: list[str]  # each action as JSON, which takes far less memory than objects

    def actions(self) -> Iterator[Action]:
        return (_ACTION.validate_json(text, strict=True) for text in self.ledger)


_FRONT = TypeAdapter(Front)
_ACTION = TypeAdapter(Action)
_SHAPES: dict[SubjectKind, type[states.Entity]] = {
    kind: shape for shape, kind in states.KINDS.items()
}


def action_line(action: Action) -> bytes:
    return _ACTION.dump_json(action, exclude_none=True)


def write(front: Front, action_lines: list[bytes]) -> bytes:
    opening = _FRONT.dump_json(front, indent=1).removesuffix(b"\n}")
    return b"".join([opening, b',\n "ledger": [\n', b",\n".join(action_lines), b"\n ]\n}\n"])


def read(content: bytes) -> Archive:
    """Parse a file, and prove that it is a campaign that the bot could have made."""
    document = _parse(content)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile("This is no Equerry campaign. Make one with /campaign export, as json.")
    if document.get("version") != VERSION:
        raise BadFile(
            f"This export is not of version {VERSION}, the latest that this bot reads. "
            "Ask whoever hosts the bot to upgrade it."
        )
    try:
        lines = document.pop("ledger")
        archive = Archive(_FRONT.validate_json(json.dumps(document), strict=True), lines)
        _verify(archive)
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except BrokenLedger as error:
        raise damaged(str(error)) from None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        raise damaged("a part is missing or of the wrong kind") from None
    return archive


def damaged(cause: str) -> BadFile:
    return BadFile(
        f"This export is damaged or was edited ({cause}). Export the campaign again. "
        "To change sheets in bulk, use the CSV roster."
    )


def _parse(content: bytes) -> Any:
    try:
        if content.startswith(b"\x1f\x8b"):
            content = zlib.decompressobj(wbits=31).decompress(content, MAX_UNPACKED + 1)
        if len(content) > MAX_UNPACKED:
            raise BadFile(f"This file unpacks to more than {size_text(MAX_UNPACKED)}.")
        return json.loads(content, object_hook=_packed)
    except RecursionError:
        raise BadFile("This file nests far deeper than any campaign does.") from None
    except (ValueError, zlib.error) as error:
        raise BadFile(f"This is not valid JSON: {error}. Export the campaign again.") from None


def _packed(document: Document) -> Any:
    # Being Python, this hook also lets the event loop's thread run during a long parse.
    is_action = isinstance(document.get("number"), int) and "summary" in document
    return json.dumps(document, allow_nan=False) if is_action else document


def _verify(archive: Archive) -> None:
    replay, front = Replay(), archive.front
    for action in archive.actions():
        replay.apply(action)
        for change in action.changes:
            _verify_state(replay, change)
    listed = (front.characters, front.mounts, front.races, front.calls)
    for kind, documents in zip(_SHAPES, listed, strict=True):
        if {each["id"]: patched({}, each) for each in documents} != replay.of_kind(kind):
            raise BrokenLedger(f"its {kind}s differ from its ledger")
    if (front.month, front.house_rules) != (replay.month, json.loads(replay.house_rules)):
        raise BrokenLedger("its month or rules differ from its ledger")
    _verify_playable(front, replay)


def _verify_playable(front: Front, replay: Replay) -> None:
    if len(front.characters) > MAX_CHARACTERS:
        raise BadFile(f"A campaign holds at most {MAX_CHARACTERS:,} characters.")
    for sheet in front.characters:
        require_playable(rulebook_with(replay.house_rules), states.from_document(Character, sheet))
    for race in (states.from_document(Race, each) for each in front.races):
        for entry in race.entries if race.status == "open" else ():
            if {("character", entry.character), ("mount", entry.mount)} - replay.states.keys():
                raise BrokenLedger(f"an entry in {race.name} is missing")


def _verify_state(replay: Replay, change: Change) -> None:
    """Past states count too, as an undo can bring any of them back."""
    state = replay.states.get((change.kind, change.subject))
    is_sound: bool
    if shape := _SHAPES.get(change.kind):
        is_sound = not state or states.from_document(shape, state).id == change.subject
    else:
        is_sound = change.subject == 0 and state is not None and type(replay.month) is int
    if not is_sound:
        raise BrokenLedger(f"action {replay.last_action} makes no sense for {change.name}")
    if change.kind == "rules":
        validate(document_with(replay.house_rules))
