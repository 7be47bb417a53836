"""The buttons of /play. A character's id of 0 stands for the member's active one."""

from dataclasses import replace

from cogs.delivery.elsewhere import announce
from cogs.embeds.gm.campaign import reminders
from cogs.embeds.kit.reply import Reply, present
from cogs.embeds.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play import screens
from cogs.embeds.play.panel import MORE
from cogs.runtime.buttons import Respond, on
from game.admin import schedule
from game.core.cards import CardCode, card_kinds
from game.core.engine import Game
from game.core.outcomes import Outcome
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.play import character as characters
from game.play import money, outings
from game.reports import odds as prospects
from game.reports import panel
from rules.activities.codes import OrderCode
from rules.numbers import counted, parse_crowns


@on(Verb.PLAY)
async def play(respond: Respond, character: int = 0, screen: str | None = None) -> None:
    """Show the panel, or else the `screen`: the rarer things, or a card by its code."""
    if screen is None:
        await respond.privately.look(panel.show, character or None)
    elif screen == MORE:
        await respond.privately.look(panel.more, character or None)
    else:
        chosen = CardCode.parse(screen)
        await respond.privately.look(card_kinds()[chosen.kind].read, chosen.number)


@on(Verb.CREATE)
async def create(respond: Respond, name: str | None = None) -> None:
    """Under a public message there is no panel to redraw, so the newcomer is handed one."""

    async def with_panel(game: Game, request: Request, name: str) -> Reply:
        created = present(await game.play(request, characters.create, name))
        return replace(created, asides=[present(await game.look(request, panel.show))])

    redrawing = respond.redrawing(panel.show)
    if name is None:
        await respond.open(screens.name_form(respond.campaign_id))
    elif redrawing.redraw:
        await redrawing.play(characters.create, name)
    else:
        await respond.run(with_panel, name)


@on(Verb.GO)
async def go(respond: Respond, character: int, code: str) -> None:
    await respond.redrawing(panel.show, character).play(
        outings.take_choice, character, OrderCode.parse(code)
    )


@on(Verb.LESSONS)
async def lessons(respond: Respond, character: int) -> None:
    await respond.privately.look(panel.lessons, character)


@on(Verb.TRAIN)
async def train(respond: Respond, character: int, menu: int, code: str) -> None:
    course = OrderCode.parse(code)
    await respond.redrawing(panel.show, character).play(
        outings.train, course.ability, weeks=course.lessons, typed=character
    )


@on(Verb.ODDS)
async def odds(respond: Respond, character: int, ability: str) -> None:
    def read(scene: Scene) -> Reply:
        found = prospects.prospects(scene, ability, character)
        return screens.with_abilities(present(found), scene.rulebook, scene.campaign.id, character)

    await respond.privately.look(read)


@on(Verb.CARD)
async def card(respond: Respond, code: str, *further: str) -> None:
    """Open a card, or turn the menu's page. An older menu names no character and no page."""
    *place, code = (code, *further)
    character, page = map(int, place or (ACTIVE_CHARACTER, FIRST_PAGE))
    if code.isdecimal():
        await respond.privately.look(panel.show, character or None, card_page=int(code))
        return
    chosen = CardCode.parse(code)
    responder = replace(respond.redrawing(panel.show, character or None, page), quiet=True)
    await responder.look(card_kinds()[chosen.kind].read, chosen.number)


@on(Verb.OTHERS)
async def others(respond: Respond, character: int, mount: int, page: int) -> None:
    await respond.privately.look(panel.others, character, mount, page)


@on(Verb.PAY)
async def pay(
    respond: Respond, character: int, payee: int, crowns: str | None = None, reason: str = ""
) -> None:
    def act(turn: Turn) -> Outcome:
        return money.pay(turn, payee, parse_crowns(crowns or ""), reason, character)

    if crowns is None:
        await respond.open(screens.payment_form(respond.campaign_id, character, payee))
    else:
        await respond.redrawing(panel.show, character).play(act)


@on(Verb.CHASE)
async def _chase(respond: Respond, month: int) -> None:
    """Ping the players whose orders are missing."""
    interaction = respond.interaction

    async def work(game: Game, request: Request) -> Reply:
        reminder = await game.look(request, schedule.missing_orders, month)
        campaign = reminder.campaign
        interaction.client.gate.admit_ping(campaign.id, month, request.now.timestamp())
        what = f"A reminder to {counted(len(reminder.players), 'player')}"
        return await announce(interaction, campaign.posts_in, reminders(reminder), what)

    await respond.run(work)
