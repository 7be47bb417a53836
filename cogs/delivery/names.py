"""Members' names for embeds, where a client shows a stranger's mention as a bare number."""

import asyncio
import re
import time
from collections import OrderedDict
from contextlib import suppress
from typing import Any

import discord

from cogs.delivery.errors import UNDELIVERED
from cogs.embeds.kit.reply import Reply
from cogs.embeds.kit.text import DESCRIPTION, FIELD, WHOLE_EMBED, clip, escape

PATIENCE = 1.0  # seconds; a name that comes later is there for the next reply
FRESH_FOR = 600  # seconds. Names are never stored.
MOST_FETCHED = 40
MOST_KEPT = 2000

_MENTION = re.compile(r"<@!?(\d+)>")


class Names:
    def __init__(self) -> None:
        self._fetches: OrderedDict[tuple[int | None, int], tuple[float, asyncio.Task[str]]]
        self._fetches = OrderedDict()

    async def write_into(self, reply: Reply, interaction: discord.Interaction[Any]) -> None:
        texts = [text or "" for each in reply.embeds for text in _texts(each)]
        members = list(dict.fromkeys(map(int, _MENTION.findall("".join(texts)))))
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
        key, now = (interaction.guild_id, member), time.monotonic()
        while self._fetches and (
            len(self._fetches) > MOST_KEPT or next(iter(self._fetches.values()))[0] < now
        ):
            self._fetches.popitem(last=False)
        if key not in self._fetches:
            self._fetches[key] = now + FRESH_FOR, asyncio.create_task(_name(interaction, member))
        return self._fetches[key][1]


async def _name(interaction: discord.Interaction[Any], member: int) -> str:
    """Empty if Discord does not say."""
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
        def beside(mention: re.Match[str]) -> str:
            name = names.get(int(mention[1]))
            if name and "!" in mention[0]:
                return escape(name)
            return f"{escape(name)} ({mention[0]})" if name else mention[0]

        def instead(mention: re.Match[str]) -> str:
            return clip(escape(names.get(int(mention[1]), "")), len(mention[0])) or mention[0]

        room, whole = min(limit, len(text) + WHOLE_EMBED - len(embed)), _MENTION.sub(beside, text)
        return whole if len(whole) <= room else _MENTION.sub(instead, text)

    embed.description = embed.description and named(embed.description, DESCRIPTION)
    for index, field in enumerate(embed.fields):
        value = named(field.value or "", FIELD)
        embed.set_field_at(index, name=field.name, value=value, inline=field.inline)
