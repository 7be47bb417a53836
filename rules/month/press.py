"""Pieces that players write for the Gazette."""

import re
from dataclasses import dataclass
from typing import Literal

from rules.errors import Refusal
from rules.frame import Count, Name, UserId, Words
from rules.names import one_line
from rules.numbers import counted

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
    status: Literal["waiting", "approved", "declined", "withdrawn"] = "waiting"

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
    """Tidy a piece. One blank line is kept between verses, and does not count as a line."""
    lines = [one_line(each) for each in text.splitlines()]
    piece = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    written = sum(1 for each in lines if each)
    if not 1 <= len(piece) <= MAX_PIECE or written > MAX_LINES:
        raise Refusal(
            f"A piece has 1 to {MAX_PIECE:,} characters, in up to {MAX_LINES} lines.",
            f"This one has {counted(len(piece), 'character')}, in {counted(written, 'line')}.",
        )
    return piece
