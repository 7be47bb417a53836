"""Pieces that players write for the Gazette."""

from dataclasses import dataclass
from typing import Literal

from rules.errors import Refusal
from rules.frame import Count, Name, UserId, Words
from rules.names import one_line

MAX_PIECE = 1000
MAX_LINES = 20


@dataclass(frozen=True)
class Piece:
    id: Count
    text: Words
    is_anonymous: bool
    month: Count
    character: Count | None = None  # a GM needs none
    author: Name | None = None
    sent_by: UserId | None = None
    status: Literal["waiting", "approved", "declined"] = "waiting"

    @property
    def name(self) -> str:
        return f"Press {self.id}"


@dataclass(frozen=True)
class Printed:
    """All of a piece that the Gazette may know."""

    text: Words
    signature: Name | None = None
    kind: Literal["printed"] = "printed"


def clean_piece(text: str) -> str:
    lines = list(filter(None, map(one_line, text.splitlines())))
    piece = "\n".join(lines)
    if not 1 <= len(piece) <= MAX_PIECE or len(lines) > MAX_LINES:
        raise Refusal(f"A piece has 1 to {MAX_PIECE:,} characters, in up to {MAX_LINES} lines.")
    return piece
