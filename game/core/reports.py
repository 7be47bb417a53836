"""What commands of many kinds hand back to be shown."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from db.actions import Action, Change
from db.campaigns import Campaign
from db.cards import CardKey
from game.core.files import File as File
from rules.book.rulebook import Rulebook

T = TypeVar("T")
Topic = Literal["company", "death", "loan", "refund", "undone", "week"]

MENU = 25  # the choices that one of Discord's menus holds


class Report:
    """What a command hands back. The bot does not start while a subclass lacks a presenter."""


@dataclass(frozen=True)
class Tiding:
    """News for which a player is pinged, in public."""

    topic: Topic
    news: str
    player: str = ""


@dataclass(frozen=True)
class Stamp:
    """An action in the ledger, with the campaign and the rules as they were before it."""

    campaign: Campaign
    rulebook: Rulebook
    action: Action
    cards: tuple[CardKey, ...] = ()  # the posted messages that it has made stale
    tidings: tuple[Tiding, ...] = ()


@dataclass(frozen=True)
class Recorded(Report):
    stamp: Stamp


@dataclass(frozen=True)
class Receipt(Recorded):
    """An action that its summary and a few plain sentences tell in full."""

    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notice(Report):
    """A private word, where nothing was recorded."""

    text: str
    discarded: int | None = None  # a campaign that is now to be purged
    # Actions of which the bot itself tells, since a reply would show whose they were.
    unsigned: tuple[Stamp, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class MovedIn(Notice):
    """A whole campaign has been imported."""

    cards: tuple[CardKey, ...] = ()  # which are to be posted afresh


@dataclass(frozen=True)
class Download(Report):
    text: str
    file: File


@dataclass(frozen=True)
class Question(Report):
    id: int
    title: str
    confirm: str
    lines: tuple[str, ...]
    changes: tuple[Change, ...] = ()
    file: File | None = None
    discarded: int | None = None  # a campaign in whose server something is now to be purged
    choices: tuple[tuple[str, str], ...] = ()  # keys and labels of buttons that amend it
    is_afresh: bool = False
    rulebook: Rulebook | None = None  # which names the positions in its changes
    weeks: tuple[str, ...] = ()  # the booked ones that would be cancelled or spoilt


@dataclass(frozen=True)
class Foretelling(Question):
    """A question that the command itself did not ask, about the weeks that it would upset."""


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int
    has_more: bool


def page_of(items: list[T], number: int, size: int) -> Page[T]:
    """A list may have shrunk since its button was posted, so the number is held within it."""
    number = max(0, min(number, (len(items) - 1) // size))
    end = (number + 1) * size
    return Page(items[end - size : end], number, has_more=end < len(items))
