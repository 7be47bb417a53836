"""Giving stakes back, and paying them out."""

from collections.abc import Callable
from dataclasses import replace

from game.core.turn import Turn
from rules.characters.character import Character
from rules.racing.bets import Bet, Settled, stakes_by_backer, winnings
from rules.racing.race import Race


def refund(turn: Turn, race: Race, is_void: Callable[[Bet], bool]) -> None:
    race = turn.draft.latest(race)
    if void := [bet for bet in race.bets_in_order if is_void(bet)]:
        rest = {key: bet for key, bet in race.bets.items() if not is_void(bet)}
        turn.draft.update(race, replace(race, bets=rest))
        for backer, staked in stakes_by_backer(void).items():
            settled = Settled(race.name, staked, staked, is_refund=True, race_id=race.id)
            _pay(turn, backer, settled)


def pay_out(turn: Turn, race: Race, winner: int) -> None:
    shares = winnings(race.bets_in_order, winner)
    for backer, staked in stakes_by_backer(race.bets_in_order).items():
        returned = shares.get(backer, 0) if shares else staked
        settled = Settled(race.name, staked, returned, is_refund=not shares, race_id=race.id)
        _pay(turn, backer, settled)


def _pay(turn: Turn, number: int, settled: Settled) -> None:
    backer = turn.current(Character, number)
    turn.draft.update(backer, backer.paid(settled.returned), settled)
