"""The JSON file that holds a whole campaign. It is written and read as a stream."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any

import ijson
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json, to_jsonable_python

from db import old_shapes
from db.actions import Action, Change
from db.kinds import KINDS, Kind
from db.shelf import Shelf
from game.core.files import MB, encoding_of, size_text
from game.ledger.replay import BrokenLedger
from game.ledger.soundness import CheckedReplay
from rules.errors import BadFile, Refusal
from rules.frame import Count, Name, Pace
from rules.month.schedule import Schedule, Zone
from rules.patches import Document

FORMAT = "equerry-campaign"
VERSION = 4  # every earlier one is read too
MAX_FILE = 100 * MB
MAX_UNPACKED = 1000 * MB
_MAX_ACTION = 150 * MB  # each is handed over whole, so it must fit in a worker's memory
# A record is a sheet or a card, a change, the rest of an action, or all the settings.
MAX_RECORD = 16 * MB  # a change from the longest rulebook to another fits
MAX_TOKENS = 500_000  # keys, values and brackets in a record
MAX_DEPTH = 32
CHUNK = 200  # changes written in one transaction, so that other servers' commands do not wait

_Events = Iterator[tuple[str, Any]]

_DEPTH_CHANGE = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_STATE_KEYS = {kind.export_key: kind for kind in KINDS}
_NO_CAMPAIGN = "This is no Equerry campaign. Make one with /campaign export, as json."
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
_CHANGE = TypeAdapter(Change)


def write(
    front: Front, stored: dict[str, dict[int, Document]], actions: Iterator[Action]
) -> Iterator[bytes]:
    opening = {"format": FORMAT, "version": VERSION, **to_jsonable_python(front)}
    yield to_json(opening, indent=1).removesuffix(b"\n}")
    for key, documents in stored.items():
        yield b",\n " + to_json(key) + b": ["
        separator = b"\n  "
        for document in documents.values():
            yield separator + to_json(document, indent=1).replace(b"\n", b"\n  ")
            separator = b",\n  "
        yield b"\n ]" if documents else b"]"
    yield b',\n "ledger": ['
    separator = b"\n"
    for action in actions:
        line = _ACTION.dump_json(action, exclude_none=True)
        if len(line) > _MAX_ACTION:
            raise Refusal(
                f"Action {action.number} alone passes the {size_text(_MAX_ACTION)} that can be "
                "imported again.",
                "Ask the bot's host for a backup.",
            )
        yield separator + line
        separator = b",\n"
    yield b"\n ]\n}\n"


def read(content: bytes, max_unpacked: int) -> Iterator[Any]:
    """Yield the `Contents`, and then the ledger in chunks for `actions_in`.

    Only once the last is yielded is the file proved to be a campaign that the bot could have made.
    """
    try:
        with ExitStack() as shelves:
            opening = _opening(_Source(content, max_unpacked), shelves)
            settings = {key: each for key, each in opening.items() if key not in _STATE_KEYS}
            front = _FRONT.validate_json(to_json(settings), strict=True)
            yield Contents(front, len(opening["characters"]), len(opening["mounts"]))
            replay = CheckedReplay(shelves.enter_context(closing(Shelf())))
            yield from _ledger(_Source(content, max_unpacked), opening, replay)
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


class _Source:
    """An upload as a stream of JSON events, within the limits on its size and on each record's."""

    def __init__(self, content: bytes, limit: int) -> None:
        is_packed = content.startswith(b"\x1f\x8b")
        file: Any = gzip.GzipFile(fileobj=io.BytesIO(content)) if is_packed else io.BytesIO(content)
        encoding = encoding_of(file.read(4))
        file.seek(0)
        self._file = file
        self._limit = limit
        self._text = codecs.EncodedFile(file, "utf-8", encoding)
        self._record_size = 0
        self.events: _Events = ijson.basic_parse(self, use_float=True)

    def read(self, size: int) -> bytes:
        # The parser scans an unfinished text again with each piece, so the pieces grow.
        piece = self._text.read(size and max(size, self._record_size // 16))
        if self._file.tell() > self._limit:
            raise BadFile(f"This file unpacks to more than {size_text(self._limit)}.")
        self._record_size += len(piece)
        if self._record_size > MAX_RECORD:
            raise damaged(f"one part of it is longer than {size_text(MAX_RECORD)}")
        return piece

    def record(self) -> _Events:
        """Begin a record, and give as many events as one may have."""
        self._record_size = 0
        return chain(islice(self.events, MAX_TOKENS), iter(_refuse_more, None))


def _refuse_more() -> tuple[str, Any]:
    raise damaged(f"one part of it has more than {MAX_TOKENS:,} keys, values and brackets")


def _distinct_keys(events: _Events) -> Iterator[str]:
    seen = set()
    for key in _keys(events):
        if key in seen:
            raise damaged("it has two ledgers" if key == "ledger" else "a key is given twice")
        seen.add(key)
        yield key


def _keys(events: _Events) -> Iterator[str]:
    """Yield the keys of an object that has begun. The caller reads or skips each value."""
    for event, key in events:
        if event == "end_map":
            return
        yield key


def _value(events: _Events, first: tuple[str, Any], depth: int = 1) -> Any:
    """Build the value that begins with the event `first`."""
    event, value = first
    if event not in _DEPTH_CHANGE:
        return value
    if depth > MAX_DEPTH:
        raise BadFile("This file nests far deeper than any campaign does.")
    if event == "start_map":
        return {key: _value(events, next(events), depth + 1) for key in _keys(events)}
    return [_value(events, each, depth + 1) for each in _beginnings(events)]


def _beginnings(events: _Events) -> _Events:
    """Yield the first event of each item in a list that has begun."""
    for first in events:
        if first[0] == "end_array":
            return
        yield first


def _items(events: _Events) -> _Events:
    """Yield the first event of each item in the list that must come next."""
    if next(events)[0] != "start_array":
        raise TypeError
    return _beginnings(events)


def _skip(source: _Source) -> None:
    """Pass over a value that has been read once, and so is known to be within the limits."""
    depth = 0
    for event, _ in source.events:
        depth += _DEPTH_CHANGE.get(event, 0)
        if not depth:
            return
        if depth == 1:
            source.record()


def _opening(source: _Source, shelves: ExitStack) -> Document:
    """Read all but the ledger, which comes last unless some tool has sorted the keys."""
    settings = source.record()
    first = next(settings)
    if first[0] != "start_map":
        _value(settings, first)  # which may find a plainer fault
        raise BadFile(_NO_CAMPAIGN)
    opening: Document = {}
    has_ledger = False
    for key in _distinct_keys(settings):
        if key == "ledger":
            has_ledger = True
            if opening.keys() >= _BEFORE_LEDGER:
                break
            # Only a replay tells a long ledger from endless rubbish.
            with closing(Shelf[Any]()) as shelf:
                for _ in _chunks(source, CheckedReplay(shelf)):
                    pass
            continue
        first = next(settings)
        if key in _STATE_KEYS and first[0] == "start_array":
            shelf = shelves.enter_context(closing(Shelf()))
            try:
                _shelve(source, _STATE_KEYS[key], shelf)
            except (KeyError, TypeError, ValueError, AttributeError):
                if "version" in opening:
                    _require_known_format(opening)
                    raise
                raise BadFile(_NO_CAMPAIGN) from None
            opening[key] = shelf.values()
        else:
            opening[key] = _value(settings, first)
    _require_known_format(opening)
    if not has_ledger:
        raise damaged("it has no ledger")
    return opening


def _require_known_format(opening: Document) -> None:
    if opening.get("format") != FORMAT:
        raise BadFile(_NO_CAMPAIGN)
    if opening.get("version") not in range(1, VERSION + 1):
        raise BadFile(
            f"This export is newer than version {VERSION}, the latest that this bot reads. "
            "Ask whoever hosts the bot to upgrade it."
        )


def _shelve(source: _Source, kind: Kind[Any], shelf: Shelf[int]) -> None:
    """Put a list of states on disk, and stop at the first that is none."""
    for first in _beginnings(source.events):
        document = _value(source.record(), first)
        number = kind.load(to_json(document)).id
        if number in shelf:
            raise damaged(f"{kind.name} {number} is given twice")
        shelf[number] = document


def _ledger(source: _Source, opening: Document, replay: CheckedReplay) -> Iterator[bytes]:
    settings = source.record()
    next(settings)  # the file's opening brace
    for key in _distinct_keys(settings):
        if key == "ledger":
            yield from _chunks(source, replay)
        elif key in opening:
            _skip(source)
        else:
            _value(settings, next(settings))
    next(source.events, None)  # the parser refuses anything after the closing brace


def _chunks(source: _Source, replay: CheckedReplay) -> Iterator[bytes]:
    chunk = io.BytesIO()
    changes = 0
    for event, _ in _items(source.events):
        if event != "start_map":
            raise TypeError
        if changes:
            chunk.write(b"\n")
        changes += _copy_action(source, chunk, replay) or 1
        if changes >= CHUNK or chunk.tell() >= MB:
            yield chunk.getvalue()
            chunk = io.BytesIO()
            changes = 0
    if changes:
        yield chunk.getvalue()


def _copy_action(source: _Source, chunk: io.BytesIO, replay: CheckedReplay) -> int:
    """Write an action as one line, replay it, and count its changes.

    One action can change every sheet, so only one change at a time is built.
    """
    count = 0

    def copied_changes() -> Iterator[Change]:
        nonlocal count
        for first in _items(source.events):
            change = _value(source.record(), first)
            old_shapes.upgrade_change(change)
            record = to_json(change)
            chunk.write(b"," + record if count else record)
            count += 1
            yield _CHANGE.validate_json(record, strict=True)

    number = replay.last_action + 1
    head: Document = {}
    events = source.record()
    chunk.write(b'{"changes":[')
    for key in _distinct_keys(events):
        if key == "changes":
            replay.apply_changes(head.get("number", number), copied_changes())
        else:
            head[key] = _value(events, next(events))
    rest = to_json(head)
    if _ACTION.validate_json(rest, strict=True).number != number:
        raise BrokenLedger(f"action {number} is missing")
    if replay.last_action < number:  # it lists no changes
        replay.apply_changes(number, ())
    chunk.write(b"]," + rest.removeprefix(b"{"))
    return count
