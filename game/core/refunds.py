"""Who is to hear that a stake has come back, or a gathering is off. Every action is asked this."""

from collections import Counter

from db.actions import Action
from game.core.reports import Refund, Regret
from game.core.scene import Scene
from rules.characters.character import Character
from rules.company.gathering import CalledOff
from rules.racing.bets import Settled


def refunds_in(scene: Scene, action: Action) -> tuple[Refund, ...]:
    """Total the refunds by backer and race. A character with no player has nobody to tell."""
    totals = Counter[tuple[int, str]]()
    for change, settled in action.events(Settled):
        if settled.is_refund:
            totals[change.subject, settled.race] += settled.returned
    refunds = []
    for (number, race), crowns in totals.items():
        backer = scene.get(Character, number)
        if backer.player:
            refunds.append(Refund(backer.player, backer.name, race, crowns))
    return tuple(refunds)


def regrets_in(scene: Scene, action: Action) -> tuple[Regret, ...]:
    """Neither the dead nor the member who brought it about need be told."""
    regrets = []
    for change, called_off in action.events(CalledOff):
        guest = scene.get(Character, change.subject)
        if guest.player and guest.is_alive and not scene.plays(guest):
            regrets.append(
                Regret(guest.player, called_off.title, called_off.why, called_off.goes_on)
            )
    return tuple(dict.fromkeys(regrets))
