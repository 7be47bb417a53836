"""The one door for text: it escapes what users wrote, and fits Discord's limits."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import discord

CONTENT = 2000
TITLE = 256
DESCRIPTION = 4096
FIELD = 1024
FIELDS = 25
WHOLE_EMBED = 6000
LABEL = 100
BUTTON_LABEL = 80
FORM_LABEL = 45

INK = 0x3F6C8F
AMBER = 0xE0A030

_MARKUP = re.compile(r"[\\*_~`|\[\]<]|^[#>+-]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.(?=gg/)")  # mentions and links, which no escape stops
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")
_COMMAND = re.compile(
    r"(?<!\S)/(?:(?:character|stable|race|orders|gm|campaign|privacy) )?[a-z]+(?=[\s.,:]|$)"
)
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
    return "\n".join(f"> {escape(line)}" for line in text.splitlines())


def unmarked(markdown: str) -> str:
    """Our own markdown as plain text, for an attached file."""
    return _ADDED.sub(lambda match: match[1] or "", markdown)


def mention(member: str | None, otherwise: str = "NPC") -> str:
    return f"<@{member}>" if member else otherwise


def name_of(member: str | None) -> str:
    """A mention that the member's name will replace, and not stand beside. It is for lists."""
    return f"<@!{member}>" if member else "NPC"


def moment(seconds: int) -> str:
    """Discord shows this in each reader's own time zone."""
    return f"<t:{seconds}:F> (<t:{seconds}:R>)"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def fits(lines: Sequence[str], limit: int) -> bool:
    return sum(map(len, lines)) + len(lines) - 1 <= limit


def some_lines(lines: Sequence[str], limit: int) -> str:
    """As many whole lines as fit, and a count of the rest."""
    if fits(lines, limit):
        return "\n".join(lines)
    shown = paged(lines, limit - 24)[0]
    rest = [f"…and {len(lines) - len(shown):,} more"] if len(shown) < len(lines) else []
    return "\n".join(shown + rest)


def paged(lines: Iterable[str], limit: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    room = limit
    for line in (clip(each, limit) for each in lines):
        if len(line) > room:
            pages.append([])
            room = limit
        pages[-1].append(line)
        room -= len(line) + 1
    return pages


def embed(
    title: str,
    description: str = "",
    fields: Sequence[Field] = (),
    footer: str = "",
    colour: int = INK,
) -> discord.Embed:
    """The title is plain text. The description and fields are markdown, escaped by the caller."""
    title, footer = clip(escape(title), TITLE), clip(footer, TITLE)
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


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
