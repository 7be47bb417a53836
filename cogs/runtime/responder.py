"""What every command and button goes through: admit, play, commit, and then reply."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, Self

from cogs.background.cards import READERS, cards_of
from cogs.delivery.errors import UNDELIVERED, cause_of, explain
from cogs.delivery.exchange import Exchange
from cogs.delivery.installation import lacks_bot, without_bot
from cogs.delivery.messages import with_chart_drawn
from cogs.embeds.kit.reply import Form, Reply, present
from cogs.runtime.host import Interaction
from cogs.runtime.requests import is_out_of_reach, request_of
from db.cards import CardKey, Location
from db.errors import StorageTrouble
from game.admin import upkeep
from game.core.engine import Game
from game.core.outcomes import Outcome
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn

P = ParamSpec("P")

Read = Callable[[Scene], Awaitable[Outcome]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Responder:
    interaction: Interaction
    heavy: bool = False  # a chart or a file
    campaign: int | None = None
    in_place: bool = False
    quiet: bool = False  # the reply is private, whatever it would have been
    card: CardKey | None = None  # the public one whose button was pressed
    redraw: Read | None = None  # redraws the pressed message, if the reply does not replace it

    @property
    def campaign_id(self) -> int:
        """The campaign that the tapped control names, or 0, which is no campaign's id."""
        return 0 if self.campaign is None else self.campaign

    @property
    def privately(self) -> Self:
        """In place of the pressed message, unless that is public or has a chart."""
        message = self.interaction.message
        is_own = message and message.flags.ephemeral and not any(e.image for e in message.embeds)
        return replace(self, in_place=bool(is_own), quiet=True)

    def redrawing(
        self,
        read: Callable[Concatenate[Scene, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Self:
        """Keep a private panel true after a press on it."""
        message = self.interaction.message
        if not (message and message.flags.ephemeral):
            return self
        return replace(self, redraw=lambda scene: read(scene, *args, **kwargs))

    def on_card(self, kind: str, number: int, quiet: bool = False) -> Self:
        """For a button on a public card, or on a private copy of one."""
        message, responder = self.interaction.message, replace(self, quiet=quiet)
        if message and message.flags.ephemeral:
            return responder.redrawing(READERS[kind], number)
        responder = replace(responder, card=CardKey(self.campaign_id, kind, number))
        if is_out_of_reach(self.interaction):
            return replace(responder, redraw=lambda scene: READERS[kind](scene, number))
        return responder

    async def play(
        self,
        act: Callable[Concatenate[Turn, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self._take(lambda game, request: game.play(request, act, *args, **kwargs))

    async def look(
        self,
        read: Callable[Concatenate[Scene, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        how = Game.study if self.heavy else Game.look
        await self._take(lambda game, request: how(game, request, read, *args, **kwargs))

    async def run(
        self,
        work: Callable[Concatenate[Game, Request, P], Awaitable[Outcome]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For work that takes more, or less, than one look or one turn."""
        await self._take(lambda game, request: work(game, request, *args, **kwargs))

    async def open(self, form: Form) -> None:
        """Rights are checked when the form comes back."""

        async def work(game: Game, request: Request) -> Reply:
            return Reply(form=form)

        await self._take(work)

    async def _take(self, work: Callable[[Game, Request], Awaitable[Outcome]]) -> None:
        gate = self.interaction.client.gate
        if not gate.is_repeat(self.interaction.id):
            with gate.tracking():
                await self._answer(work)

    async def _answer(self, work: Callable[[Game, Request], Awaitable[Outcome]]) -> None:
        interaction, host = self.interaction, self.interaction.client
        exchange = Exchange(interaction, redraws=self.redraw is not None)
        request, outcome, in_place = request_of(interaction, self.campaign), None, self.in_place
        try:
            with host.gate.admit(interaction.user.id, request.now.timestamp(), self.heavy):
                outcome = await work(host.game, request)
                reply = await with_chart_drawn(present(outcome))
        except Exception as error:
            reply, in_place = explain(error, self._doing()), False
        if self.quiet:
            reply = replace(reply, private=True, card=None, pings=())
        if reply.rouses_clock:
            host.clock.rouse(reply.rouses_clock)
        try:
            if self.redraw and not (reply.form or (in_place and reply.private)):
                await exchange.redraw(await host.cards.drawn(self.redraw, request))
            await self._speak(exchange, request, reply, in_place)
        except UNDELIVERED as error:
            # Whatever was committed stands, in the history.
            log.warning("The reply to %s was lost: %s", self._doing(), cause_of(error))
        await self._refresh_cards(cards_of(outcome), request, exchange, reply)

    async def _speak(
        self, exchange: Exchange, request: Request, reply: Reply, in_place: bool
    ) -> None:
        interaction, host = self.interaction, self.interaction.client
        if is_botless := lacks_bot(interaction):
            with suppress(StorageTrouble):  # it is logged, and the next command tries again
                await upkeep.note_visit(host.game, request)
        await host.names.write_into(reply, interaction)
        message = await exchange.send(reply, in_place)
        if reply.card and message:
            await host.cards.remember(reply.card, Location(request.channel, message))
        if (
            is_botless
            and not reply.form
            and host.gate.is_new_to(request.guild, interaction.user.id)
        ):
            await exchange.follow_up(without_bot(host))

    async def _refresh_cards(
        self, stale: list[CardKey], request: Request, exchange: Exchange, reply: Reply
    ) -> None:
        cards, message = self.interaction.client.cards, self.interaction.message
        drawn = (reply.card, self.card if self.redraw else None)
        await cards.refresh([each for each in stale if each not in drawn], request, exchange)
        if self.card and message and not self.redraw and self.card not in stale:
            await cards.catch_up(self.card, request, message)

    def _doing(self) -> str:
        command = self.interaction.command
        what = f"/{command.qualified_name}" if command else "a button"
        return f"{what} in server {self.interaction.guild_id}"
