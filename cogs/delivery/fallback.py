"""Plainer forms of a message that Discord rejects, so that a member always has an answer."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.delivery.errors import REJECTED, cause_of
from cogs.kit.reply import Reply
from cogs.kit.text import CONTENT, clip, escape

_T = TypeVar("_T")

_NO_PICTURE = "Discord would not take the picture, so it is left out."
_NO_FILE = "Discord would not take the file, so it is left out."
_PLAIN = "Discord would not take this reply as it was, so here are its words, as far as they fit."
_NO_WORDS = (
    "Discord would not take this reply. Anything that was done still counts: see "
    "`/character history` before you try again."
)
_NO_FORM = "Discord would not open that form. Nothing has changed."

log = logging.getLogger(__name__)


async def with_fallback(send: Callable[[Reply], Awaitable[_T]], reply: Reply) -> _T:
    """Send one message, in ever plainer forms for as long as Discord rejects it."""
    forms = _plainer_forms(reply)
    while True:
        try:
            return await send(reply)
        except discord.HTTPException as error:
            if error.status not in REJECTED or (plainer := next(forms, None)) is None:
                raise
            log.warning("A reply was rejected, and a plainer one follows: %s", cause_of(error))
            reply = plainer


def _plainer_forms(reply: Reply) -> Iterator[Reply]:
    if reply.form:
        yield Reply(text=_NO_FORM, private=True)
        return
    if any(each.thumbnail or each.image for each in reply.embeds):
        reply = _without_picture(reply)
        yield replace(reply, text=f"{reply.text}\n{_NO_PICTURE}".strip())
    words = replace(reply, embeds=(), text=clip(f"{_PLAIN}\n{_words(reply)}", CONTENT))
    yield words
    bare = replace(words, buttons=(), file=None)
    if words.file:
        yield replace(bare, text=clip(f"{_NO_FILE}\n{_words(reply)}", CONTENT))
    elif words.buttons:
        yield bare
    yield replace(bare, text=_NO_WORDS)


def _without_picture(reply: Reply) -> Reply:
    embeds = [each.copy().set_thumbnail(url=None).set_image(url=None) for each in reply.embeds]
    return replace(reply, embeds=embeds, chart=None, file=None if reply.chart else reply.file)


def _words(reply: Reply) -> str:
    lines: list[str | None] = [reply.text]
    for each in reply.embeds:
        lines += [each.title, each.description]
        lines += [f"{field.name}: {field.value}" for field in each.fields]
        lines.append(escape(each.footer.text or ""))
    return "\n".join(filter(None, lines))
