"""All text passes through here, to escape what users wrote and to fit Discord's limits."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import discord

from rules.names import capitalised as capitalised

CONTENT = 2000
TITLE = 256
DESCRIPTION = 4096
FIELD = 1024
FIELDS = 25
WHOLE_EMBED = 6000
LABEL = 100
BUTTON_LABEL = 80
FORM_LABEL = 45
PAGE_BYTES = 7000  # of words, which leaves a message room for its title and buttons

INK = 0x3F6C8F
NEWSPRINT = 0xD8C9A3
AMBER = 0xE0A030

_ROOM_FOR_COUNT = 24  # of the lines that `some_lines` leaves out

_JSON = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False)
_MARKUP = re.compile(r"[\\*_~`|\[\]<]|^[#>+-]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.(?=gg/)")  # mentions and links, which no escape stops
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")
_COMMAND = re.compile(
    r"(?<!\S)/(?:(?:character|stable|race|orders|gm|campaign|privacy) )?[a-z]+(?=[\s.,:]|$)"
)
# The marks that this module and its callers add to plain text.
_ADDED = re.compile(r"\\(.)|[*`\u200b\u2068\u2069]")


class Field(NamedTuple):
    name: str
    value: str
    inline: bool = False


@lru_cache(maxsize=2048)  # the same few names and phrases recur
def escape(text: str) -> str:
    """One line of plain text, made to show as it was typed."""
    text = _MARKUP.sub(r"\\\g<0>", text.replace("\n", " ").lstrip())
    text = _LIVE.sub("\\g<0>\u200b", text)
    return _RIGHT_TO_LEFT.sub("\u2068\\g<0>\u2069", text)  # or it would reorder the numbers by it


def prose(text: str) -> str:
    """A plain sentence from the game, escaped, with its slash commands picked out."""
    return re.sub(r"\x01(\d+)\x01", r"<#\1>", _COMMAND.sub(r"`\g<0>`", escape(text)))


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def quoted(text: str) -> str:
    """Quote each line. A blank one holds an unseen character, which no client trims away."""
    return "\n".join("> " + (escape(line) or "\u200b") for line in text.splitlines())


def unmarked(markdown: str) -> str:
    """Our own markdown as plain text, for an attached file."""
    return _ADDED.sub(lambda match: match[1] or "", markdown)


def mention(member: str | None, otherwise: str = "NPC") -> str:
    return f"<@{member}>" if member else otherwise


def name_of(member: str | None) -> str:
    """A mention for use in lists: on delivery, the member's name takes its place."""
    return f"<@!{member}>" if member else "NPC"


def moment(seconds: int) -> str:
    """A date and time, which Discord shows in each reader's own time zone."""
    return f"<t:{seconds}:F> (<t:{seconds}:R>)"


def size(value: object) -> int:
    """Count a value's bytes as Discord does: as compact JSON in UTF-8."""
    return len(_JSON.encode(value).encode(errors="replace"))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def fits(lines: Sequence[str], limit: int) -> bool:
    line_breaks = len(lines) - 1
    return sum(map(len, lines)) + line_breaks <= limit


def some_lines(lines: Sequence[str], limit: int) -> str:
    """As many whole lines as fit, and a count of the rest."""
    if fits(lines, limit):
        return "\n".join(lines)
    shown = paged(lines, limit - _ROOM_FOR_COUNT, most_bytes=inf)[0]
    if left_out := len(lines) - len(shown):
        shown.append(f"…and {left_out:,} more")
    return "\n".join(shown)


def paged(lines: Iterable[str], limit: int, *, most_bytes: float = PAGE_BYTES) -> list[list[str]]:
    """The lines, in pages of at most `limit` characters. There is always at least one page.

    A line that passes `most_bytes` by itself has a page of its own.
    """
    pages: list[list[str]] = [[]]
    room, bytes_left = limit, most_bytes
    for line in (clip(each, limit) for each in lines):
        taken = size(line)  # whose quotes stand for the line break
        if pages[-1] and (len(line) > room or taken > bytes_left):
            pages.append([])
            room, bytes_left = limit, most_bytes
        pages[-1].append(line)
        room -= len(line) + 1
        bytes_left -= taken
    return pages


def embed(
    title: str,
    *,
    description: str = "",
    fields: Sequence[Field] = (),
    footer: str = "",
    colour: int = INK,
) -> discord.Embed:
    """The title is plain text. The description and fields are markdown, escaped by the caller."""
    title = clip(escape(title), TITLE)
    footer = clip(footer, TITLE)
    description = clip(description, DESCRIPTION)
    made = discord.Embed(title=title, description=description or None, colour=colour)
    if footer:
        made.set_footer(text=footer)
    room = WHOLE_EMBED - len(title) - len(description) - len(footer)
    for name, value, inline in fields[:FIELDS]:
        name = clip(escape(name), TITLE)
        if value and room > len(name) + 1:
            value = clip(value, min(FIELD, room - len(name)))
            made.add_field(name=name, value=value, inline=inline)
            room -= len(name) + len(value)
    return made
