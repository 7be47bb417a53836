"""Handing back what was typed into a refused form, and filling the form in again.

The private refusal is the only copy. A tap brings its message along, so nothing is stored, the
text outlives a restart, and nobody else can read it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from cogs.kit.reply import Button, Form, Input, Reply
from cogs.kit.text import DESCRIPTION, FIELD, INK, PAGE_BYTES, size
from cogs.kit.verbs import Verb
from game.core.files import File

REOPEN_LABEL = "Reopen the form"

# Posted refusals are read back by these, so they are fixed.
_TITLE = "What you typed"
_OPENING = "```\n"
_CLOSING = "\n```"
_GUARD = "\u200b"
_NEEDS_GUARD = "`(?=`|\u200b)|<@"  # what could end the block, or be taken for a mention

_LONGEST_COPY = 6000  # characters, which is Discord's limit for a message's embeds


@dataclass(frozen=True)
class Submission:
    """A form as it came back: the verb and values of its id, and its fields by name."""

    verb: str
    values: tuple[str, ...]
    fields: Mapping[str, str]


def handed_back(refusal: Reply, submission: Submission, campaign: int) -> Reply:
    """Add what was typed to a refusal, with a button that reopens the form."""
    typed = {name.capitalize(): text for name, text in submission.fields.items() if text}
    blocks = {name: _as_block(text) for name, text in typed.items()}
    copy = _copy_of(blocks)
    if copy is None:
        content = "\n\n".join(f"{name}:\n{text}" for name, text in typed.items())
        return replace(refusal, file=File("what-you-typed.txt", content.encode()))
    reopen = Button(
        REOPEN_LABEL,
        Verb.REOPEN,
        campaign,
        (submission.verb, *submission.values),
        style=discord.ButtonStyle.primary,
    )
    refusal = replace(refusal, buttons=[reopen, *refusal.buttons])
    if not blocks:
        return refusal
    return replace(refusal, embeds=[copy, *refusal.embeds])


def with_copy(refusal: Reply, name: str, text: str) -> Reply:
    """Add one typed text to a refusal, where `typed_in` will find it."""
    copy = _copy_of({name.capitalize(): _as_block(text)})
    return replace(refusal, embeds=[copy]) if copy else refusal


def typed_in(message: discord.Message | None) -> dict[str, str]:
    """Read the fields that a refusal handed back. Any other message has none."""
    if message is None or not message.embeds or message.embeds[0].title != _TITLE:
        return {}
    copy = message.embeds[0]
    blocks = {str(each.name): str(each.value) for each in copy.fields}
    if copy.description:
        blocks[str(copy.footer.text)] = copy.description
    return {name.lower(): _from_block(block) for name, block in blocks.items()}


def refilled(form: Form, typed: Mapping[str, str]) -> Form:
    """Return the form as it was sent, in which a field that was left empty is empty still."""
    return replace(form, inputs=[_holding(each, typed.get(each.name, "")) for each in form.inputs])


def _copy_of(blocks: Mapping[str, str]) -> discord.Embed | None:
    """Set the blocks in an embed, if they fit.

    One that is too long for a field is the description, and the footer names it.
    """
    copy = discord.Embed(title=_TITLE, colour=INK)
    for name, block in blocks.items():
        if len(block) <= FIELD:
            copy.add_field(name=name, value=block, inline=False)
        elif len(block) <= DESCRIPTION and not copy.description:
            copy.description = block
            copy.set_footer(text=name)
        else:
            return None
    is_whole = len(copy) <= _LONGEST_COPY and size(blocks) <= PAGE_BYTES
    return copy if is_whole else None


def _holding(field: Input, text: str) -> Input:
    if not field.options:
        return replace(field, value=text)
    options = [each._replace(is_chosen=str(each.value) == text) for each in field.options]
    return replace(field, options=options)


def _as_block(text: str) -> str:
    """Put text in a code block, where it shows and is copied as it was typed."""
    return _OPENING + re.sub(_NEEDS_GUARD, rf"\g<0>{_GUARD}", text) + _CLOSING


def _from_block(block: str) -> str:
    text = block.removeprefix(_OPENING).removesuffix(_CLOSING)
    return re.sub(f"(`|<@){_GUARD}", r"\1", text)
