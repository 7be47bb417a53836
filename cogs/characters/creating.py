"""Creating a character by tapping."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.kit.reply import Button, Form, Input, Reply, present
from cogs.kit.text import bold, escape, mention
from cogs.kit.verbs import Verb
from cogs.runtime import errands
from cogs.runtime.buttons import Respond, handler_of, on
from cogs.runtime.forms import typed_in
from cogs.runtime.responder import Responder
from game.characters import character as characters
from game.characters.succession import Petition, Petitioned
from game.core.engine import Game
from game.core.reports import Report
from game.core.request import Request
from game.panel import panel
from rules.names import MAX_NAME


@on(Verb.CREATE)
async def create(respond: Respond, *errand: str, name: str | None = None) -> None:
    """Create a character, and then do the `errand` that was refused for want of one."""
    if name is None:
        await respond.open(name_form(respond.campaign_id, *errand))
    elif errand:
        await _create_and_carry_on(respond, name, errand)
    else:
        await _create_with_panel(respond, name)


async def _create_and_carry_on(respond: Responder, name: str, errand: Sequence[str]) -> None:
    interaction = respond.interaction
    is_created = False

    async def work(game: Game, request: Request) -> Report:
        nonlocal is_created
        created = await game.play(request, characters.create, name)
        is_created = isinstance(created, characters.Created)
        return created

    if respond.submission:  # a refused name must hand back the command too
        fields = {**typed_in(interaction.message), **respond.submission.fields}
        respond = replace(respond, submission=replace(respond.submission, fields=fields))
    await respond.run(work)
    if not is_created:
        return
    errands.resume(interaction)
    verb, *values = errand
    if verb == errands.COMMAND:
        await errands.run_command(interaction)
    else:
        await handler_of(Verb(verb))(replace(respond, submission=None), *values)


async def _create_with_panel(respond: Responder, name: str) -> None:
    """Under a public message there is no panel to redraw, so the newcomer is handed one."""

    async def with_panel(game: Game, request: Request, name: str) -> Reply:
        report = await game.play(request, characters.create, name)
        if not isinstance(report, characters.Created):
            return present(report)
        return replace(present(report), asides=[present(await game.look(request, panel.show))])

    redrawing = respond.redrawing(panel.show)
    if redrawing.redraw:
        await redrawing.play(characters.create, name)
    else:
        await respond.run(with_panel, name)


@on(Verb.GIVE)
async def give(respond: Respond, petition: int) -> None:
    async def work(game: Game, request: Request) -> Reply:
        created = await game.play(request, characters.give, petition)
        assert isinstance(created, characters.Created), "a GM need ask nobody"
        player = created.character.player or ""
        text = f"{mention(player)}, your character is here."
        return replace(present(created), text=text, pings=[player])

    await respond.redrawing(panel.table).run(work)


@present.register
def _petitioned(sent: Petitioned) -> Reply:
    """The GMs' role is pinged once for a request, and never if it is everybody's."""
    campaign = sent.campaign
    is_quiet = sent.is_repeat or campaign.gm_role_id == campaign.guild_id
    role = None if is_quiet else campaign.gm_role_id
    gms = f"<@&{role}>" if role else "GMs"
    return Reply(
        text=f"🔔 {gms}: {petition_text(sent.petition)}",
        pings_role=role,
        buttons=[Button("Give it (GM)", Verb.GIVE, campaign.id, (sent.petition.id,))],
    )


def petition_text(petition: Petition) -> str:
    asks = f"{mention(petition.player)} asks for a new character, {bold(petition.name)}."
    return f"{asks} {escape(petition.why)}" if petition.why else asks


def name_form(campaign: int, *errand: str) -> Form:
    return Form(
        Button("A new character", Verb.CREATE, campaign, errand),
        [Input("name", "Name", MAX_NAME, "Sir Robert")],
    )
