"""Keeping a question until its asker answers it, once."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from db import old_shapes, questions
from db.actions import Change
from db.connection import Reader, Transaction
from game.core.intents import Intent
from game.core.request import Request
from rules.errors import NotAllowed, Refusal

LIFETIME = timedelta(days=1)

_NUMBERS = ("id", "owner", "chosen")
_INTENT: TypeAdapter[Intent] = TypeAdapter(Intent)


class Asked(NamedTuple):
    id: int
    campaign: int | None
    intent: Intent
    shown: str | None
    foretold: str


def put(
    transaction: Transaction,
    request: Request,
    campaign: int | None,
    intent: Intent,
    shown: str | None = None,
    foretold: str = "",
    *,
    lifetime: timedelta = LIFETIME,
) -> int:
    """`shown` is the digest of its preview, and `foretold` that of the weeks which it names."""
    assert request.interaction, "the bot asks itself nothing"
    assert request.member
    expires_at = int((request.now + lifetime).timestamp())
    stored = _INTENT.dump_json(intent).decode()
    waiting = questions.Waiting(
        id=request.interaction,
        campaign=campaign,
        asker=request.member,
        intent=stored,
        expires_at=expires_at,
        shown=f"{shown or ''} {foretold}" if foretold else shown,
    )
    questions.put(transaction, waiting)
    return request.interaction


def digest(lines: Sequence[str], changes: Sequence[Change]) -> str:
    """Hash what a reader sees. The numbers that new things will get are no part of that."""
    seen = []
    for change in changes:
        after = {key: value for key, value in (change.after or {}).items() if key not in _NUMBERS}
        seen.append((change.name, change.before, after))
    return hashlib.sha256(to_json([lines, seen])).hexdigest()


def peek(reader: Reader, request: Request, number: int) -> questions.Waiting:
    waiting = questions.get(reader, number, request.seconds)
    if waiting is None:
        raise Refusal(
            "That question has been answered already, or has lapsed.",
            "Run the command again if you need to.",
        )
    if waiting.asker != request.member:
        raise NotAllowed("Only the member who was asked may answer.", "Run the command yourself.")
    return waiting


def read(reader: Reader, request: Request, number: int) -> Asked:
    waiting = peek(reader, request, number)
    shown, _, foretold = (waiting.shown or "").partition(" ")
    intent = old_shapes.load(_INTENT, waiting.intent, old_shapes.upgrade_intent)
    return Asked(number, waiting.campaign, intent, shown or None, foretold)


def take(transaction: Transaction, request: Request, number: int) -> Asked:
    asked = read(transaction, request, number)
    questions.remove(transaction, number)
    return asked
