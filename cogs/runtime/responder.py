"""What every command and button goes through: admit, play, commit, and then reply."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, Self

import discord

from cogs.background.cards import cards_of
from cogs.delivery.errors import UNDELIVERED, cause_of, explain
from cogs.delivery.exchange import Exchange
from cogs.delivery.installation import lacks_bot, without_bot
from cogs.delivery.messages import with_chart_drawn
from cogs.embeds.reply import Reply, present
from cogs.runtime.host import Interaction
from db.cards import CardKey, Location
from db.errors import StorageTrouble
from game.admin import upkeep
from game.core.engine import Game
from game.core.outcomes import Outcome
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn

P = ParamSpec("P")

log = logging.getLogger(__name__)


def request_of(interaction: Interaction, campaign: int | None = None) -> Request:
    member, channel, guild = interaction.user, interaction.channel, interaction.guild
    place, home = interaction.channel_id or 0, channel
    if isinstance(channel, discord.Thread):
        place, home = channel.parent_id, channel.parent
    permissions = interaction.permissions
    return Request(
        member=str(member.id),
        now=discord.utils.utcnow(),
        guild=interaction.guild_id or 0,
        guild_name=guild.name if guild else "",
        channel=interaction.channel_id or 0,
        places=(place, getattr(home, "category_id", None) or 0),
        campaign=campaign,
        # `member.roles` is empty without a cached server. The server's own id is @everyone's.
        roles=frozenset([interaction.guild_id or 0, *getattr(member, "_roles", ())]),
        is_admin=permissions.manage_guild or permissions.administrator,
        interaction=interaction.id,
    )


def _is_out_of_reach(interaction: Interaction) -> bool:
    """Whether the pressed message can be edited only by the press itself."""
    is_archived = getattr(interaction.channel, "archived", False)
    return lacks_bot(interaction) or is_archived or not interaction.app_permissions.view_channel


@dataclass(frozen=True)
class Responder:
    interaction: Interaction
    heavy: bool = False  # a chart or a file
    campaign: int | None = None
    in_place: bool = False
    quiet: bool = False  # the card tells everybody, so the receipt need not
    card: CardKey | None = None  # the one whose button was pressed

    @property
    def privately(self) -> Self:
        """In place of the pressed message, unless that is public or has a chart."""
        message = self.interaction.message
        is_own = message and message.flags.ephemeral and not any(e.image for e in message.embeds)
        return replace(self, in_place=bool(is_own), quiet=True)

    def on_card(self, kind: str, number: int, quiet: bool = False) -> Self:
        """For a button that is on a public card, or is a copy of one in a private message."""
        message = self.interaction.message
        is_public = message is not None and not message.flags.ephemeral
        card = CardKey(self.campaign or 0, kind, number) if is_public else None
        return replace(self, card=card, quiet=quiet)

    async def play(
        self,
        act: Callable[Concatenate[Turn, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self.run(lambda game, request: game.play(request, act, *args, **kwargs))

    async def look(
        self,
        read: Callable[Concatenate[Scene, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        how = Game.study if self.heavy else Game.look
        await self.run(lambda game, request: how(game, request, read, *args, **kwargs))

    async def run(
        self,
        work: Callable[Concatenate[Game, Request, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For work that takes more, or less, than one look or one turn."""
        gate = self.interaction.client.gate
        if not gate.is_repeat(self.interaction.id):
            with gate.tracking():
                await self._answer(lambda game, request: work(game, request, *args, **kwargs))

    async def _answer(self, work: Callable[[Game, Request], Awaitable[Outcome]]) -> None:
        interaction, host = self.interaction, self.interaction.client
        own_card = self.card if self.card and _is_out_of_reach(interaction) else None
        exchange = Exchange(interaction, keeps_card=own_card is not None)
        request, outcome, in_place = request_of(interaction, self.campaign), None, self.in_place
        try:
            with host.gate.admit(interaction.user.id, request.now.timestamp(), self.heavy):
                outcome = await work(host.game, request)
                reply = await with_chart_drawn(present(outcome))
        except Exception as error:
            reply, in_place = explain(error, self._doing()), False
        if self.quiet:
            reply = replace(reply, private=True)
        if reply.rouses_clock:
            host.clock.rouse(reply.rouses_clock)
        if lacks_bot(interaction):
            await self._note_visit(request)
        try:
            if own_card:
                await exchange.redraw(await host.cards.current(own_card, request))
            await self._speak(exchange, reply, in_place)
        except UNDELIVERED as error:
            # Whatever was committed stands, in the history.
            log.warning("The reply to %s was lost: %s", self._doing(), cause_of(error))
        stale = [key for key in cards_of(outcome) if key not in (reply.card, own_card)]
        await host.cards.refresh(stale, request, exchange)

    async def _speak(self, exchange: Exchange, reply: Reply, in_place: bool) -> None:
        interaction, host = self.interaction, self.interaction.client
        await host.names.write_into(reply, interaction)
        message = await exchange.send(reply, in_place)
        if reply.card and message:
            await host.cards.remember(reply.card, Location(interaction.channel_id or 0, message))
        if lacks_bot(interaction) and host.gate.is_new_to(
            interaction.guild_id or 0, interaction.user.id
        ):
            await exchange.follow_up(without_bot(host))

    async def _note_visit(self, request: Request) -> None:
        with suppress(StorageTrouble):  # it is logged, and the next command tries again
            await upkeep.note_visit(self.interaction.client.game, request)

    def _doing(self) -> str:
        command = self.interaction.command
        what = f"/{command.qualified_name}" if command else "a button"
        return f"{what} in server {self.interaction.guild_id}"
