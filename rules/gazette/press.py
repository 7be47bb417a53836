"""What is written for the Gazette: the players' pieces, and the GM's leading article."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.errors import Refusal
from rules.frame import Count, Name, UserId, Words
from rules.month.schedule import Zone
from rules.names import one_line
from rules.numbers import counted

MAX_PIECE = 1000
MAX_LINES = 20
MAX_ARTICLE = 4000

_Article = Annotated[str, Field(max_length=MAX_ARTICLE)]


@dataclass(frozen=True)
class Piece:
    id: Count
    text: _Article
    is_anonymous: bool
    month: Count
    character: Count | None = None  # a GM needs none
    author: Name | None = None
    sent_by: UserId | None = None
    status: Literal["waiting", "approved", "declined", "withdrawn", "leading"] = "waiting"

    @property
    def name(self) -> str:
        return "The leading article" if self.status == "leading" else f"Press {self.id}"


@dataclass(frozen=True)
class Printed:
    """All of a piece that the Gazette may know."""

    text: Words
    signature: Name | None = None
    kind: Literal["printed"] = "printed"


@dataclass(frozen=True)
class WentToPress:
    """How things stood as a month ended, so that its Gazette always reads the same."""

    article: _Article | None = None
    due_at: Annotated[int, Field(ge=0, le=10**11)] | None = None  # the next month's deadline
    timezone: Zone | None = None
    free_seats: dict[Name, Count] | None = None  # by the key of the position
    kind: Literal["went_to_press"] = "went_to_press"


def clean_piece(text: str) -> str:
    """Tidy a piece. One blank line is kept between verses, and does not count as a line."""
    piece = _tidied(text)
    written = sum(1 for each in piece.splitlines() if each)
    if not 1 <= len(piece) <= MAX_PIECE or written > MAX_LINES:
        raise Refusal(
            f"A piece has 1 to {MAX_PIECE:,} characters, in up to {MAX_LINES} lines.",
            f"This one has {counted(len(piece), 'character')}, in {counted(written, 'line')}.",
        )
    return piece


def clean_article(text: str) -> str:
    article = _tidied(text)
    if len(article) > MAX_ARTICLE:
        raise Refusal(
            f"A leading article has up to {MAX_ARTICLE:,} characters.",
            f"This one has {len(article):,}.",
        )
    return article


def _tidied(text: str) -> str:
    lines = [one_line(each) for each in text.splitlines()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
