"""A reply as a value, and `present`, which makes one from whatever the game hands back."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any, Literal, NamedTuple

import discord

from cogs.kit.verbs import Verb
from db.cards import CardKey
from game.core.files import File
from game.core.reports import MENU, Page, Recorded, Report

ROW_WIDTH = 5  # buttons, or one menu


class Option(NamedTuple):
    label: str
    value: int | str
    details: str = ""
    is_chosen: bool = False


@dataclass(frozen=True)
class Button:
    """A button or menu. A tap brings back only its `custom_id`: see cogs/runtime/buttons.py."""

    label: str
    verb: Verb
    campaign: int
    values: tuple[int | str, ...]
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False
    options: Sequence[Option] = ()  # with these it is a menu
    most: int = 1  # of the options that may be chosen together
    row: int | None = None
    picks: Literal["member", "role", "channel"] | None = None  # a menu of the server's own

    @property
    def custom_id(self) -> str:
        return ":".join(map(str, ("eq", self.verb, self.campaign, *self.values)))


@dataclass(frozen=True)
class Input:
    name: str  # the handler's parameter that receives what is typed
    label: str
    limit: int = 200
    hint: str = ""
    value: str = ""
    is_required: bool = True
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Form:
    submit: Button  # whose label is the form's title
    inputs: Sequence[Input]
    text: str = ""

    @property
    def title(self) -> str:
        return self.submit.label

    @property
    def custom_id(self) -> str:
        """The id ends in a digest of any contents, as phones reuse those of an id seen before."""
        contents = [
            (field.value, [each.value for each in field.options if each.is_chosen])
            for field in self.inputs
        ]
        if not any(text or chosen for text, chosen in contents):
            return self.submit.custom_id
        return f"{self.submit.custom_id}~{zlib.crc32(repr(contents).encode()):08x}"


@dataclass(frozen=True)
class Chart:
    draw: Callable[[], bytes]
    alt_text: str


@dataclass(frozen=True)
class Reply(Report):
    embeds: Sequence[discord.Embed] = ()  # one to a message; all else goes with the first
    text: str = ""
    private: bool = False
    buttons: Sequence[Button] = ()
    pings: Sequence[str] = ()
    pings_role: int | None = None
    form: Form | None = None  # in place of any message
    asides: Sequence["Reply"] = ()  # further messages, each private or not by itself
    file: File | None = None
    chart: Chart | None = None
    card: CardKey | None = None  # this message is to be kept up to date
    rouses_clock: int | None = None  # a campaign that now has something to post, purge or time
    home: int | None = None  # the channel in which a card is first posted, if it has its own

    def messages(self) -> list["Reply"]:
        """This reply, split into one for each message that is to be sent."""
        if len(self.embeds) < 2 and not self.asides:
            return [self]
        rest = [Reply([each], private=self.private) for each in self.embeds[1:]]
        return [replace(self, embeds=self.embeds[:1]), *rest, *self.asides]


@singledispatch
def present(report: object) -> Reply:
    raise TypeError(f"{type(report).__name__} has no presenter")


@present.register
def _ready(reply: Reply) -> Reply:
    return reply


def require_presenters(family: type[Report] = Report) -> None:
    """Raise TypeError if the game can hand back a report that nothing here can word."""
    for shape in family.__subclasses__():
        if shape is not Recorded and present.dispatch(shape) is present.dispatch(object):
            raise TypeError(f"{shape.__name__} has no presenter")
        require_presenters(shape)


def pager(
    page: Page[Any], verb: Verb, campaign: int, *values: int | str, labels: str = "Previous Next"
) -> list[Button]:
    """Buttons to the pages on either side, if there are any. `labels` has a word for each."""
    if page.number == 0 and not page.has_more:
        return []
    back, forth = labels.split()
    return [
        Button(back, verb, campaign, (*values, page.number - 1), disabled=page.number == 0),
        Button(forth, verb, campaign, (*values, page.number + 1), disabled=not page.has_more),
    ]


def menus(
    label: str, verb: Verb, campaign: int, *values: int | str, options: Sequence[Option]
) -> list[Button]:
    """As many menus as the options need. A last value gives each an id of its own."""
    return [
        Button(label, verb, campaign, (*values, start), options=options[start : start + MENU])
        for start in range(0, len(options), MENU)
    ]
