"""A member's own data, from every server, as a file that a person can read."""

from dataclasses import dataclass, is_dataclass
from datetime import UTC, datetime
from typing import Any, get_args, get_origin

from pydantic_core import to_json, to_jsonable_python

from db import campaigns, ledger, questions, states
from db.actions import Change, Event
from db.campaigns import Campaign
from db.connection import Reader
from db.kinds import BY_NAME, KINDS
from db.ledger import Line
from db.privacy import erasure
from db.shapes import field_types, is_marked, options
from game.core.engine import Game
from game.core.files import File, fitted
from game.core.reports import Download
from game.core.request import Request
from game.ledger.secrecy import as_seen_by
from rules.characters.order import Order
from rules.frame import POINT, Mark
from rules.patches import Document
from rules.post.orders import Sealed


async def export(game: Game, request: Request, upload_limit: int) -> Download:
    return await game.database.study(_export, request.member or "", upload_limit)


def _export(reader: Reader, member: str, upload_limit: int) -> Download:
    named_in = erasure.campaigns_naming(reader, member)
    found = [campaigns.get(reader, each) for each in named_in]
    parts = [_part(reader, each, member) for each in found if each]
    document: Document = {"member": member, "campaigns": parts}
    if asked_for := questions.sent_by(reader, member):
        document["characters_asked_for"] = asked_for
    content = to_json(document, indent=1)
    return Download(
        "What this bot keeps under your Discord id, in every server: your characters, what you "
        "did, and all that happened to them that you may see.",
        fitted(File("equerry-my-data.json", content), upload_limit),
    )


def _part(reader: Reader, campaign: Campaign, member: str) -> Document:
    played = {each.id for each in states.played_by(reader, campaign.id, member)}
    part: Document = {"server": str(campaign.guild_id), "name": campaign.name}
    own: set[tuple[str, int]] = set()
    quoted_id = f'"{member}"'.encode()  # as it appears in JSON
    for kind in KINDS:
        part[kind.export_key] = []
        for entity in states.every(reader, kind.shape, campaign.id):
            document = kind.document(entity)
            is_own = not played.isdisjoint(kind.characters(entity))
            if is_own:
                own.add((kind.name, entity.id))
            if is_own or quoted_id in to_json(document):
                part[kind.export_key].append(_View(member, is_own).of(kind.shape, document))
    part["characters"] = [  # in the shape that release 1 gave them
        {"sheet": sheet, "mounts": [m for m in part["mounts"] if m["owner"] == sheet["id"]]}
        for sheet in part["characters"]
    ]
    part["actions"] = [
        _action(Line(seen, line.undone_by), member, own)
        for line in ledger.concerning(reader, campaign.id, member, list(own))
        if (seen := as_seen_by(line.action, member))
    ]
    return part


def _action(line: Line, member: str, own: set[tuple[str, int]]) -> Document:
    action = line.action
    facts = {
        "number": action.number,
        "at": datetime.fromtimestamp(action.at, UTC),
        "month": action.month,
        "summary": action.summary,
        "by_you": action.actor == member,
        "undone": line.undone_by is not None,
    }
    changes = [
        _View(member, (each.kind, each.subject) in own).of_change(each) for each in action.changes
    ]
    return facts | {"changes": changes}


@dataclass(frozen=True)
class _View:
    """Stored JSON as one member may read it, going by the types of its fields."""

    member: str
    is_own: bool  # whether the record is of one of the member's characters

    def of_change(self, change: Change) -> Document:
        shown: Document = {"of": change.name}
        if kind := BY_NAME.get(change.kind):
            shown["before"] = self.of(kind.shape, change.before)
            shown["after"] = self.of(kind.shape, change.after)
        events = to_jsonable_python(change.events, exclude_none=True)
        return shown | {"events": self.of(tuple[Event, ...], events)}

    def of(self, annotation: Any, value: Any) -> Any:
        """Return a value as the member may read it, or None if it is not theirs to see."""
        if value is None or (is_marked(annotation, Mark.MEMBER) and value != self.member):
            return None
        if is_marked(annotation, Mark.GM_ONLY):
            return None
        if is_marked(annotation, Mark.HUNDREDTHS):
            return value / POINT if value % POINT else value // POINT
        shape = _shape_of(annotation, value)
        if is_dataclass(shape):
            types = field_types(shape)
            fields = {key: self.of(types[key], each) for key, each in value.items() if key in types}
            shown = {key: each for key, each in fields.items() if each is not None}
            return shown if self._may_see(shape, value) else None
        if get_origin(shape) is dict:
            return {key: self.of(get_args(shape)[1], each) for key, each in value.items()}
        if get_origin(shape) is tuple and get_args(shape)[-1] is ...:
            items = (self.of(get_args(shape)[0], each) for each in value)
            return [each for each in items if each is not None]
        return value

    def _may_see(self, shape: Any, record: Document) -> bool:
        if shape not in (Order, Sealed) or record.get("booked_by") == self.member:
            return True
        return self.is_own and shape is Order and not record.get("secret")


def _shape_of(annotation: Any, value: Any) -> Any:
    """Of several shapes, a record's `kind` tells which it has, or else its fields do."""
    shapes = options(annotation)
    if len(shapes) == 1:
        return shapes[0]
    if not isinstance(value, dict):
        return type(value)
    records = [each for each in shapes if is_dataclass(each)]
    if "kind" in value:
        return next(each for each in records if getattr(each, "kind", None) == value["kind"])
    return next(each for each in records if value.keys() <= field_types(each).keys())
