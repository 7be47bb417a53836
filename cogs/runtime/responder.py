"""What every command and button goes through: admit, play, commit, and then reply."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, Self

import discord

from cogs.delivery.cards import cards_of
from cogs.delivery.errors import UNDELIVERED, cause_of, explain
from cogs.delivery.exchange import Exchange
from cogs.delivery.installation import lacks_bot, without_bot
from cogs.delivery.pictures import follow_with_picture
from cogs.delivery.remedies import awaits_month_end
from cogs.kit.common import back_to_panel
from cogs.kit.reply import Form, Reply, present
from cogs.kit.tidings import tidings
from cogs.kit.values import ACTIVE_CHARACTER, NO_CAMPAIGN
from cogs.runtime import errands
from cogs.runtime.forms import Submission, handed_back, refilled, typed_in
from cogs.runtime.host import Interaction
from cogs.runtime.requests import is_out_of_reach, request_of
from db.cards import CardKey, Location
from db.errors import StorageTrouble
from db.slots import working_for
from game import answers
from game.core.engine import CampaignGone, Game
from game.core.foretelling import Unforetold
from game.core.reports import Foretelling, Notice, Report
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.features import CARD_KINDS
from game.month import readiness, upkeep
from rules.errors import Refusal

P = ParamSpec("P")

Read = Callable[[Scene], Report]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Responder:
    """The means to answer one interaction, with how the answer is to be delivered."""

    interaction: Interaction
    heavy: bool = False  # the work makes a chart or a file
    campaign: int | None = None  # the one that the tapped control names
    in_place: bool = False  # the reply replaces the tapped message
    quiet: bool = False  # the reply is private, whatever it would have been
    card: CardKey | None = None  # the public one whose button was tapped
    redraw: Read | None = None  # redraws the tapped message, if the reply does not replace it
    submission: Submission | None = None  # the form being answered, to hand back if it is refused
    refill: Mapping[str, str] | None = None  # what a form that opens is to hold
    character: int = ACTIVE_CHARACTER  # the one that the tapped control names

    @property
    def campaign_id(self) -> int:
        """The id of the campaign that the tapped control names, to put in a further control."""
        return NO_CAMPAIGN if self.campaign is None else self.campaign

    @property
    def privately(self) -> Self:
        """Answer privately, in place of the tapped message unless that is public or has a chart."""
        message = self.interaction.message
        has_chart = message is not None and any(each.image for each in message.embeds)
        return replace(self, in_place=self._is_on_private_message and not has_chart, quiet=True)

    @property
    def _is_on_private_message(self) -> bool:
        """Whether the tapped message may be replaced.

        One that hands back a form's text may be only when the form has been sent again.
        """
        message = self.interaction.message
        if typed_in(message) and not self.submission:
            return False
        return message is not None and message.flags.ephemeral

    def redrawing(
        self,
        read: Callable[Concatenate[Scene, P], Report],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Self:
        """Keep a private panel true after a tap on it."""
        if not self._is_on_private_message:
            return self
        return replace(self, redraw=lambda scene: read(scene, *args, **kwargs))

    def on_card(self, kind: str, number: int, *, quiet: bool = False) -> Self:
        """Keep a card true after a tap on it, whether it is the public one or a private copy."""
        responder = replace(self, quiet=quiet)
        read = CARD_KINDS[kind].read
        if self._is_on_private_message:
            return responder.redrawing(read, number)
        responder = replace(responder, card=CardKey(self.campaign_id, kind, number))
        if is_out_of_reach(self.interaction):
            return replace(responder, redraw=lambda scene: read(scene, number))
        return responder

    async def play(
        self,
        act: Callable[Concatenate[Turn, P], Report],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `act` on a turn, commit it, and reply with its report."""
        await self._take(lambda game, request: game.play(request, act, *args, **kwargs))

    async def look(
        self,
        read: Callable[Concatenate[Scene, P], Report],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `read` on a scene, and reply with its report."""
        how = Game.study if self.heavy else Game.look
        await self._take(lambda game, request: how(game, request, read, *args, **kwargs))

    async def run(
        self,
        work: Callable[Concatenate[Game, Request, P], Awaitable[Report]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run work that is not just one look or one turn, and reply with its report."""
        await self._take(lambda game, request: work(game, request, *args, **kwargs))

    async def open(self, form: Form) -> None:
        """Show a form to whoever asks. Rights are checked when it comes back."""

        async def work(game: Game, request: Request) -> Reply:
            return Reply(form=form)

        await self._take(work)

    async def _take(self, work: Callable[[Game, Request], Awaitable[Report]]) -> None:
        gate = self.interaction.client.gate
        responder = self
        if errands.is_resumed(self.interaction):  # the tapped message is then only a refusal
            responder = replace(self, in_place=False, redraw=None, card=None, submission=None)
        elif gate.is_repeat(self.interaction.id):
            return
        with gate.tracking(), working_for(self.interaction.guild_id or 0):
            await responder._answer(work)

    async def _answer(self, work: Callable[[Game, Request], Awaitable[Report]]) -> None:
        interaction = self.interaction
        host = interaction.client
        is_resumed = errands.is_resumed(interaction)
        exchange = Exchange(interaction, redraws=is_resumed or self.redraw is not None)
        request = self._request()
        report = None
        in_place = self.in_place
        if answer := errands.answer_in(interaction):
            # The question gives way to the screen that it replaced, or else to the reply.
            in_place = not self.redraw or (in_place and answer.confirms)
        try:
            with host.gate.admit(interaction.user.id, request.now.timestamp(), heavy=self.heavy):
                report = await self._done(work, request)
                reply = present(report)
            if isinstance(report, Foretelling):
                in_place = self._is_on_private_message and bool(self.redraw or answer)
        except Exception as error:
            reply = await self._explained(error, request)
            in_place = False
        if reply.form:
            in_place = self._is_on_private_message and not is_resumed
            reply = self._leading_to(reply.form)
        if self.quiet:
            reply = replace(reply, private=True, card=None, pings=())
        if asides := [each for stamp in request.committed for each in tidings(stamp)]:
            reply = replace(reply, asides=[*reply.asides, *asides])
        self._leave_to_clock(report, reply, request)
        replaces_message = in_place and reply.private
        try:
            if self.redraw and not reply.form and not replaces_message:
                await self._redraw(self.redraw, request, exchange)
            await self._speak(exchange, request, reply, in_place=in_place)
        except UNDELIVERED as error:
            # Whatever was committed stands, in the history.
            log.warning("The reply to %s was lost: %s", self._doing(), cause_of(error))
        stale = cards_of(report)
        stale += [key for stamp in request.committed for key in stamp.cards]
        await self._refresh_cards(list(dict.fromkeys(stale)), request, exchange, reply)
        await follow_with_picture(exchange, reply, host.gate.charts)

    def _leave_to_clock(self, report: Report | None, reply: Reply, request: Request) -> None:
        clock = self.interaction.client.clock
        if isinstance(report, Notice):
            for stamp in report.unsigned:
                clock.tell(stamp, request)
        if reply.rouses_clock:
            clock.rouse(reply.rouses_clock)

    def _request(self) -> Request:
        interaction = self.interaction
        request = request_of(interaction, self.campaign)
        if errands.is_resumed(interaction):  # the new character is filed under this interaction
            return replace(request, interaction=None)
        if answer := errands.answer_in(interaction):
            return replace(
                request, campaign=answer.campaign, is_tap=answer.was_tap, answering=answer.question
            )
        return request

    async def _done(
        self, work: Callable[[Game, Request], Awaitable[Report]], request: Request
    ) -> Report:
        game = self.interaction.client.game
        answer = errands.answer_in(self.interaction)
        if answer and not answer.confirms:
            return await answers.cancel(game, request, answer.question)
        try:
            return await work(game, request)
        except Unforetold as unforetold:
            return await answers.ask_first(game, unforetold)

    def _leading_to(self, form: Form) -> Reply:
        """Only a command or a button opens a form, so anything else is given a button for it.

        A menu would keep its pick if the form were closed, and then not send that one again.
        """
        if errands.is_resumed(self.interaction):  # one form cannot open another
            return errands.way_to(form, "Now for what you came to do.", label="Carry on")
        if "values" in (self.interaction.data or {}):
            way = errands.way_to(form, "Tap to fill in the form.", label=f"{form.title}…")
            back = back_to_panel(self.campaign_id, self.character)
            return replace(way, buttons=[*way.buttons, back])
        return Reply(form=refilled(form, self.refill) if self.refill else form)

    async def _redraw(self, read: Read, request: Request, exchange: Exchange) -> None:
        try:
            screen = await self.interaction.client.cards.drawn(read, request)
        except Exception:  # the result is committed, and must still be told
            log.exception("A screen could not be drawn after %s", self._doing())
            await exchange.pass_over()
        else:
            await exchange.redraw_first(screen)

    async def _explained(self, error: Exception, request: Request) -> Reply:
        interaction = self.interaction
        campaign = self.campaign_id
        if isinstance(error, CampaignGone):
            campaign = NO_CAMPAIGN  # so that the remedy leads to the channel's campaign
        wait = None
        if isinstance(error, Refusal) and awaits_month_end(error):
            with suppress(Refusal):  # the first refusal is still worth telling
                wait = await interaction.client.game.look(request, readiness.wait)
        reply = explain(
            error,
            self._doing(),
            campaign=campaign if request.guild else None,
            character=self.character,
            is_typed=interaction.type is discord.InteractionType.application_command,
            wait=wait,
        )
        if self.submission:
            return handed_back(reply, self.submission, self.campaign_id)
        return errands.kept_in(reply, interaction)

    async def _speak(
        self, exchange: Exchange, request: Request, reply: Reply, *, in_place: bool
    ) -> None:
        interaction = self.interaction
        host = interaction.client
        is_botless = lacks_bot(interaction)
        if is_botless:
            with suppress(StorageTrouble):  # it is logged, and the next command tries again
                await upkeep.note_visit(host.game, request)
        await host.names.write_into(reply, interaction)
        message = await exchange.send(reply, in_place=in_place)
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
        cards = self.interaction.client.cards
        message = self.interaction.message
        drawn = [reply.card]  # the cards that the answer itself has brought up to date
        is_copy = self.card and message and await cards.is_copy(self.card, message)
        if self.redraw and not is_copy:
            drawn.append(self.card)
        await cards.refresh([each for each in stale if each not in drawn], request, exchange)
        if self.card and message and not self.redraw and (is_copy or self.card not in stale):
            await cards.catch_up(self.card, request, message)

    def _doing(self) -> str:
        command = self.interaction.command
        what = f"/{command.qualified_name}" if command else "a button"
        return f"{what} in server {self.interaction.guild_id}"
