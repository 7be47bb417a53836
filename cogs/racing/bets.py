"""A betting slip: first the runner, and then the stake."""

from discord import ButtonStyle

from cogs.kit.cards import back_to_card
from cogs.kit.reply import Button, Form, Input, Option, Reply, menus, present
from cogs.kit.text import bold, escape
from cogs.kit.verbs import Verb
from game.racing.bets import BettingSlip
from game.racing.race import RaceCard, Starter
from rules.names import either
from rules.numbers import crowns_text, percent, score_text

_STAKES = (5, 10, 25, 50)


@present.register
def _slip(slip: BettingSlip) -> Reply:
    card = slip.card
    backer = slip.backer
    lines = [
        f"{bold(backer.name)} has {crowns_text(backer.crowns)}. The pool for "
        f"{escape(card.race.name)} is {card.pool:,}."
    ]
    buttons = _runner_menus(slip)
    if slip.runner:
        stakes = [each for each in _STAKES if each <= backer.crowns]
        lines.append(_prospects(card, slip.runner, stakes))
        buttons += _stake_buttons(slip, slip.runner, stakes)
    buttons.append(back_to_card(card.campaign, card.race))
    return Reply(text="\n".join(lines), private=True, buttons=buttons)


def _runner_menus(slip: BettingSlip) -> list[Button]:
    card = slip.card
    options = [
        Option(
            each.name if each.mount else f"{each.name} (a rival)",
            each.key,
            f"{percent(each.chance)} to win · {return_text(card, each)}",
        )
        for each in card.starters
    ]
    values = (card.race.id, slip.backer.id)
    return menus("Back a runner…", Verb.BACK, card.campaign, *values, options=options)


def _prospects(card: RaceCard, runner: Starter, stakes: list[int]) -> str:
    text = f"{bold(runner.name)} has a {percent(runner.chance)} chance."
    returns = []
    for stake in stakes:
        share = (card.pool + stake) * stake // (runner.staked + stake)
        returns.append(f"{stake} returns {share:,}")
    if returns:
        text += f" As the pool stands, {either(returns, 'and')}."
    return text


def _stake_buttons(slip: BettingSlip, runner: Starter, stakes: list[int]) -> list[Button]:
    campaign = slip.card.campaign
    values = (slip.card.race.id, slip.backer.id, runner.key)
    buttons = [
        Button(f"Stake {each}", Verb.STAKE, campaign, (*values, each), ButtonStyle.primary)
        for each in stakes
    ]
    return [*buttons, Button("Other…", Verb.STAKE, campaign, values)]


def return_text(card: RaceCard, starter: Starter) -> str:
    """Say what is staked on a starter, and what each Crown would return if it won."""
    if not starter.staked:
        return "unbacked"
    hundredths = card.pool * 100 // starter.staked
    return f"{starter.staked:,} staked, pays {score_text(hundredths)}×"


def stake_form(campaign: int, race: int, backer: int, runner: int) -> Form:
    return Form(
        Button("A bet", Verb.STAKE, campaign, (race, backer, runner)),
        [Input("crowns", "How many Crowns?", limit=14)],
    )
