"""A betting slip: first the runner, and then the stake."""

from discord import ButtonStyle

from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.embeds.kit.text import bold, escape
from cogs.embeds.kit.verbs import Verb
from game.core.outcomes import MENU
from game.play.bets import BettingSlip
from game.play.race import RaceCard, Starter
from rules.names import either
from rules.numbers import crowns_text, percent, score_text

_STAKES = (5, 10, 25, 50)


@present.register
def _slip(slip: BettingSlip) -> Reply:
    card, backer, runner = slip.card, slip.backer, slip.runner
    values = (card.race.id, backer.id)
    lines = [
        f"{bold(backer.name)} has {crowns_text(backer.crowns)}. The pool for "
        f"{escape(card.race.name)} is {card.pool:,}."
    ]
    options = [
        Option(
            each.name + " (a rival)" * (each.mount is None),
            each.key,
            f"{percent(each.chance)} to win · {return_text(card, each)}",
        )
        for each in card.starters
    ]
    buttons = [
        Button(
            "Back a runner…",
            Verb.BACK,
            card.campaign,
            (*values, start),
            options=options[start : start + MENU],
        )
        for start in range(0, len(options), MENU)
    ]
    if runner:
        stakes = [each for each in _STAKES if each <= backer.crowns]
        returns = [
            f"{each} returns {(card.pool + each) * each // (runner.staked + each):,}"
            for each in stakes
        ]
        lines.append(
            f"{bold(runner.name)} has a {percent(runner.chance)} chance."
            + f" As the pool stands, {either(returns, 'and')}." * bool(stakes)
        )
        buttons += [
            Button(
                f"Stake {each}",
                Verb.STAKE,
                card.campaign,
                (*values, runner.key, each),
                ButtonStyle.primary,
            )
            for each in stakes
        ]
        buttons.append(Button("Other…", Verb.STAKE, card.campaign, (*values, runner.key)))
    return Reply(text="\n".join(lines), private=True, buttons=buttons)


def return_text(card: RaceCard, starter: Starter) -> str:
    if not starter.staked:
        return "unbacked"
    return f"{starter.staked:,} staked, pays {score_text(card.pool * 100 // starter.staked)}×"


def stake_form(campaign: int, race: int, backer: int, runner: int) -> Form:
    return Form(
        Button("A bet", Verb.STAKE, campaign, (race, backer, runner)),
        [Input("crowns", "How many Crowns?", 14)],
    )
