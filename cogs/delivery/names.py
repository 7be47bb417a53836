"""Members' names for embeds, where a client shows a stranger's mention as a bare number."""

import asyncio
import re
import time
from collections import OrderedDict
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from cogs.delivery.errors import UNDELIVERED
from cogs.kit.reply import Reply
from cogs.kit.text import DESCRIPTION, FIELD, WHOLE_EMBED, clip, escape

PATIENCE = 1.0  # seconds; a name that comes later is there for the next reply
FRESH_FOR = 600  # seconds. Names are never stored.
MOST_FETCHED = 40
MOST_KEPT = 2000

_MENTION = re.compile(r"<@!?(\d+)>")


class _Fetch(NamedTuple):
    fresh_until: float
    task: asyncio.Task[str]


class Names:
    def __init__(self) -> None:
        # By server and member, the oldest first.
        self._fetches: OrderedDict[tuple[int | None, int], _Fetch] = OrderedDict()

    async def write_into(self, reply: Reply, interaction: discord.Interaction[Any]) -> None:
        """Add members' names to the mentions in a reply's embeds, which are changed in place."""
        texts = [text or "" for each in reply.embeds for text in _texts(each)]
        mentioned = [int(each) for each in _MENTION.findall("".join(texts))]
        members = list(dict.fromkeys(mentioned))
        if not members:
            return
        names = {interaction.user.id: interaction.user.display_name}
        others = [each for each in members if each not in names][:MOST_FETCHED]
        fetches = {each: self._fetch(interaction, each) for each in others}
        if waiting := [each for each in fetches.values() if not each.done()]:
            await asyncio.wait(waiting, timeout=PATIENCE)
        names |= {member: fetch.result() for member, fetch in fetches.items() if fetch.done()}
        for each in reply.embeds:
            _rewrite(each, names)

    def _fetch(self, interaction: discord.Interaction[Any], member: int) -> asyncio.Task[str]:
        now = time.monotonic()
        self._forget_old(now)
        key = (interaction.guild_id, member)
        if key not in self._fetches:
            task = asyncio.create_task(_name(interaction, member))
            self._fetches[key] = _Fetch(fresh_until=now + FRESH_FOR, task=task)
        return self._fetches[key].task

    def _forget_old(self, now: float) -> None:
        while self._fetches:
            oldest = next(iter(self._fetches.values()))
            if len(self._fetches) <= MOST_KEPT and oldest.fresh_until >= now:
                return
            self._fetches.popitem(last=False)


async def _name(interaction: discord.Interaction[Any], member: int) -> str:
    """Fetch a member's display name, which is empty if Discord does not say."""
    if guild := interaction.client.get_guild(interaction.guild_id):
        with suppress(*UNDELIVERED):
            return str((await guild.fetch_member(member)).display_name)
    with suppress(*UNDELIVERED):  # for one who has left the server
        return str((await interaction.client.fetch_user(member)).display_name)
    return ""


def _texts(embed: discord.Embed) -> list[str | None]:
    return [embed.description, *(field.value for field in embed.fields)]


def _rewrite(embed: discord.Embed, names: dict[int, str]) -> None:
    def named(text: str, limit: int) -> str:
        room = min(limit, len(text) + WHOLE_EMBED - len(embed))
        in_full = _MENTION.sub(lambda mention: _in_full(mention, names), text)
        if len(in_full) <= room:
            return in_full
        return _MENTION.sub(lambda mention: _in_brief(mention, names), text)

    if embed.description:
        embed.description = named(embed.description, DESCRIPTION)
    for index, field in enumerate(embed.fields):
        value = named(field.value or "", FIELD)
        embed.set_field_at(index, name=field.name, value=value, inline=field.inline)


def _in_full(mention: re.Match[str], names: dict[int, str]) -> str:
    """Put the name beside its mention. A mention written `<@!id>` asks for the name alone."""
    name = names.get(int(mention[1]))
    if not name:
        return mention[0]
    if "!" in mention[0]:
        return escape(name)
    return f"{escape(name)} ({mention[0]})"


def _in_brief(mention: re.Match[str], names: dict[int, str]) -> str:
    """Put the name in place of its mention, cut so that the text grows no longer."""
    name = escape(names.get(int(mention[1]), ""))
    return clip(name, len(mention[0])) or mention[0]
