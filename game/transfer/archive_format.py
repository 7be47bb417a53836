"""The JSON file that holds a whole campaign. It is written and read as a stream."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

import ijson
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json, to_jsonable_python

from db.actions import Action
from game.core.files import MB, size_text
from game.ledger.replay import BrokenLedger
from game.ledger.soundness import CheckedReplay
from rules.errors import BadFile
from rules.frame import Count, Name, Pace
from rules.month.schedule import Schedule, Zone
from rules.patches import Document

FORMAT = "equerry-campaign"
VERSION = 3  # every earlier one is read too
MAX_FILE = 100 * MB
MAX_UNPACKED = 1000 * MB
MAX_DEPTH = 32
CHUNK = 200  # changes written in one transaction, so that other servers' commands do not wait

_DEPTH_CHANGE = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_BEFORE_LEDGER = {"format", "version", "name", "month", "characters"}


@dataclass(frozen=True)
class Front:
    """The settings. After them come the states, for readers, and the ledger, which is imported."""

    name: Name
    pace: Pace
    schedule: Schedule | None
    month: Count
    house_rules: Document
    due_at: Annotated[int, Field(ge=0, le=10**10)] | None = None  # so a used deadline stays used
    timezone: Zone | None = None
    start: Annotated[int, Field(ge=-(10**6), le=10**6)] | None = None
    orders_closed: bool = False


@dataclass(frozen=True)
class Contents:
    front: Front
    characters: int
    mounts: int


_FRONT = TypeAdapter(Front)
_ACTION = TypeAdapter(Action)


async def write(
    front: Front, stored: dict[str, dict[int, Document]], actions: AsyncIterator[Action]
) -> AsyncIterator[bytes]:
    opening = {"format": FORMAT, "version": VERSION, **to_jsonable_python(front)}
    opening |= {key: list(documents.values()) for key, documents in stored.items()}
    yield to_json(opening, indent=1).removesuffix(b"\n}") + b',\n "ledger": ['
    separator = b"\n"
    async for action in actions:
        yield separator + _ACTION.dump_json(action, exclude_none=True)
        separator = b",\n"
    yield b"\n ]\n}\n"


def read(content: bytes, max_unpacked: int) -> Iterator[Any]:
    """Yield the `Contents`, and then the ledger in chunks for `actions_in`.

    Only once the last is yielded is the file proved to be a campaign that the bot could have made.
    """
    try:
        opening = _opening(_Unpacked(content, max_unpacked))
        front = _FRONT.validate_json(to_json(opening), strict=True)
        yield Contents(front, len(opening["characters"]), len(opening["mounts"]))
        replay = CheckedReplay()
        yield from _chunks(_Unpacked(content, max_unpacked), replay)
        replay.require_leads_to(front.month, front.house_rules, opening)
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except BrokenLedger as error:
        raise damaged(str(error)) from None
    except (ijson.JSONError, UnicodeError, zlib.error, EOFError, gzip.BadGzipFile) as error:
        cause = str(error).partition("\n")[0].rstrip(".")[:100]
        raise BadFile(f"This is not valid JSON ({cause}). Export the campaign again.") from None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        raise damaged("a part is missing or of the wrong kind") from None


def actions_in(chunk: bytes) -> Iterator[Action]:
    return (_ACTION.validate_json(line, strict=True) for line in chunk.split(b"\n"))


def damaged(cause: str) -> BadFile:
    return BadFile(
        f"This export is damaged or was edited ({cause}). Export the campaign again. "
        "To change sheets in bulk, use the CSV roster."
    )


class _Unpacked:
    """An upload as a stream of UTF-8, within a limit."""

    def __init__(self, content: bytes, limit: int) -> None:
        is_packed = content.startswith(b"\x1f\x8b")
        file: Any = gzip.GzipFile(fileobj=io.BytesIO(content)) if is_packed else io.BytesIO(content)
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._file = file
        self._limit = limit
        self._text = codecs.EncodedFile(file, "utf-8", encoding)

    def read(self, size: int) -> bytes:
        piece = self._text.read(size)
        if self._file.tell() > self._limit:
            raise BadFile(f"This file unpacks to more than {size_text(self._limit)}.")
        return piece


def _opening(stream: _Unpacked) -> Document:
    """Read all but the ledger, which comes last unless some tool has sorted the keys."""
    builder = ijson.ObjectBuilder()
    depth = 0
    in_ledger = False
    seen: set[str] = set()
    for event, value in ijson.basic_parse(stream, use_float=True):
        depth += _DEPTH_CHANGE.get(event, 0)
        if depth > MAX_DEPTH:
            raise BadFile("This file nests far deeper than any campaign does.")
        if depth == 1 and event == "map_key":
            seen.add(value)
            in_ledger = value == "ledger"
            if in_ledger and seen >= _BEFORE_LEDGER:
                break
        if not in_ledger:
            builder.event(event, value)
    opening = builder.value
    if not isinstance(opening, dict) or opening.get("format") != FORMAT:
        raise BadFile("This is no Equerry campaign. Make one with /campaign export, as json.")
    if opening.get("version") not in range(1, VERSION + 1):
        raise BadFile(
            f"This export is newer than version {VERSION}, the latest that this bot reads. "
            "Ask whoever hosts the bot to upgrade it."
        )
    if "ledger" not in seen:
        raise damaged("it has no ledger")
    return opening


def _chunks(stream: _Unpacked, replay: CheckedReplay) -> Iterator[bytes]:
    lines = []
    changes = 0
    for item in ijson.items(stream, "ledger.item", use_float=True):
        lines.append(to_json(item))
        action = _ACTION.validate_json(lines[-1], strict=True)
        replay.apply(action)
        changes += len(action.changes) or 1
        if changes >= CHUNK:
            yield b"\n".join(lines)
            lines = []
            changes = 0
    if lines:
        yield b"\n".join(lines)
