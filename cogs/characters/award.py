"""The screen behind the table's Award button: first to whom, and then how much."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import back_to_table
from cogs.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.kit.text import bold, embed
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.characters import award
from game.characters.award import Awarding, Prize
from game.panel import panel
from rules.names import MAX_REASON, some_of
from rules.numbers import counted

_PARTY = "party"  # in place of the ids of those chosen, which are parted by dots
_MOST_CHOSEN = 10  # so that their ids fit in a button's
_POINTS = (1, 2, 5, -1)
_CROWNS = (10, 25, 50, 100)


@on(Verb.AWARD)
async def show(respond: Respond, page: int = FIRST_PAGE, *chosen: int) -> None:
    await respond.privately.look(award.show, chosen, page)


@on(Verb.GRANT)
async def grant(
    respond: Respond,
    whom: str,
    prize: Prize | None = None,
    amount: str = "",
    reason: str = "",
) -> None:
    """Make an award, or open the form that asks what it is to be."""
    if prize is None:
        await respond.open(_form(respond.campaign_id, whom))
        return
    chosen = [] if whom == _PARTY else [int(each) for each in whom.split(".")]
    await respond.redrawing(panel.table).play(award.grant, chosen, prize, amount, reason)


@present.register
def _awarding(awarding: Awarding) -> Reply:
    campaign = awarding.campaign
    names = bold(some_of([each.name for each in awarding.recipients]))
    whom = ".".join(str(each.id) for each in awarding.recipients)
    if awarding.is_whole_party:
        names = f"the whole party: {names}"
        whom = _PARTY

    def giving(label: str, prize: Prize, amount: int, row: int) -> Button:
        values = (whom, prize, amount)
        return Button(label, Verb.GRANT, campaign, values, ButtonStyle.primary, row=row)

    buttons = [_menu(awarding)]
    for points in _POINTS:
        label = ("+" if points > 0 else "−") + counted(abs(points), "Point")
        buttons.append(giving(label, "social_points", points, row=1))
    buttons += [giving(f"+{crowns} Crowns", "crowns", crowns, row=2) for crowns in _CROWNS]
    last_row = [Button("Other…", Verb.GRANT, campaign, (whom,)), *_turning(awarding)]
    buttons += [replace(each, row=3) for each in (*last_row, back_to_table(campaign))]
    text = (
        f"For {names}.\n\nA tap gives each of them that many Social Points or Crowns. "
        "**Other…** takes any amount, and a reason."
    )
    return Reply([embed("🏅 An award", description=text)], private=True, buttons=buttons)


def _menu(awarding: Awarding) -> Button:
    chosen = [] if awarding.is_whole_party else awarding.recipients
    return Button(
        "Only for…",
        Verb.AWARD,
        awarding.campaign,
        (awarding.page.number,),
        options=[
            Option(each.name, each.id, is_chosen=each in chosen) for each in awarding.page.items
        ],
        most=_MOST_CHOSEN,
        row=0,
    )


def _turning(awarding: Awarding) -> list[Button]:
    buttons = []
    if not awarding.is_whole_party:
        buttons.append(Button("The whole party", Verb.AWARD, awarding.campaign, ()))
    page = awarding.page
    if page.number or page.has_more:
        following = page.number + 1 if page.has_more else FIRST_PAGE
        buttons.append(Button("More names", Verb.AWARD, awarding.campaign, (following,)))
    return buttons


def _form(campaign: int, whom: str) -> Form:
    prizes = [Option("Social Points", "social_points", is_chosen=True), Option("Crowns", "crowns")]
    inputs = [
        Input("prize", "What", options=prizes),
        Input("amount", "How many, for each", 14, "3, or -3 to take away"),
        Input("reason", "Why. Everybody sees this", MAX_REASON, is_required=False),
    ]
    return Form(Button("An award", Verb.GRANT, campaign, (whom,)), inputs)
