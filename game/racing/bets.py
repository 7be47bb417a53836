"""Placing a bet."""

from dataclasses import dataclass, replace

from game.characters import money
from game.core.intents import Stake
from game.core.reports import Question, Receipt, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.racing import race as racing
from game.racing.race import RaceCard, Starter, Which, find_open
from game.stable.stable import purse_text
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import find, is_whole
from rules.numbers import crowns_text, percent
from rules.racing.bets import MAX_BETS, Bet, winnings
from rules.racing.race import rival_name


@dataclass(frozen=True)
class BettingSlip(Report):
    card: RaceCard
    backer: Character
    runner: Starter | None


def slip(
    scene: Scene, *, which: Which = None, runner: str | int | None = None, who: Who = None
) -> BettingSlip:
    race = find_open(scene, which)
    backer = scene.own_character(who)
    if not scene.rulebook.race.betting:
        raise Refusal("The rules here allow no betting.", "See /play for what else is afoot.")
    backer.require_settled("bet")
    shown = racing.card(scene, race.id)
    if not (shown.takes_bets or shown.is_frozen or scene.is_gm):  # the lock speaks for a frozen one
        raise Refusal(
            f"{race.name} was run before its month was undone. It keeps its dice, and "
            "takes no bets.",
            "See /play for other races.",
        )
    if not shown.starters:
        raise Refusal(
            f"Nobody has entered {race.name} yet.", "Bet once somebody has. See /play for its card."
        )
    if isinstance(runner, str):
        if sum(is_whole(runner, each.name) for each in shown.starters) > 1:
            raise Refusal(
                f"Two runners are called {runner}.", "Press Bet on the card, and choose one."
            )
        named = [(each.name, each.key) for each in shown.starters]
        runner = _rival_numbered(runner, shown) or find(runner, named, "runner")
    starter = next((each for each in shown.starters if each.key == runner), None)
    if runner is not None and starter is None:
        raise Refusal(f"That runner has left {race.name}.", "See /play for its card.")
    return BettingSlip(shown, backer, starter)


def _rival_numbered(typed: str, card: RaceCard) -> int | None:
    """The key of the rival that words like “Rival 2” mean, unless they are a runner's name."""
    if any(is_whole(typed, each.name) for each in card.starters):
        return None
    numbers = range(1, len(card.race.rivals) + 1)
    return next((-number for number in numbers if is_whole(typed, rival_name(number))), None)


def bet(turn: Turn, which: Which, runner: str | int, crowns: int, who: Who) -> Receipt | Question:
    """A stake cannot be taken back, so a name that is only begun is asked about."""
    asked = slip(turn, which=which, runner=runner, who=who)
    race = asked.card.race
    backer = asked.backer
    starter = asked.runner
    assert starter
    money.require_amount(crowns)
    is_begun = isinstance(runner, str) and not (
        is_whole(runner, starter.name) or _rival_numbered(runner, asked.card)
    )
    if is_begun:
        intent = Stake(race.id, starter.key, crowns, backer.id)
        title = f"Stake {crowns_text(crowns)} on {starter.name}?"
        return turn.ask(intent, title, "Stake", "Only a GM can take it back.")
    if len(race.bets) >= MAX_BETS:
        raise Refusal(
            f"{race.name} has taken its limit of {MAX_BETS} bets.", "See /play for other races."
        )
    poorer = turn.draft.update(backer, backer.charged(crowns, "That stake"))
    placed = {str(turn.number): Bet(backer.id, starter.key, crowns)}
    race = turn.draft.update(race, replace(race, bets=race.bets | placed))
    worth = winnings(race.bets_in_order, starter.key)[backer.id]
    return turn.receipt(
        "bet",
        f"{backer.name} stakes {crowns_text(crowns)} on {starter.name} in {race.name}",
        f"The chance is {percent(starter.chance)}. As the pool stands, a win returns "
        f"{crowns_text(worth)}.",
        purse_text(backer, poorer),
    )
