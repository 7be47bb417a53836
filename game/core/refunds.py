"""Who is to hear that a stake has come back. Every action is asked this as it is recorded."""

from collections import Counter

from db.actions import Action
from game.core.outcomes import Refund
from game.core.scene import Scene
from rules.contests.bets import Settled
from rules.sheet.character import Character


async def refunds_in(scene: Scene, action: Action) -> tuple[Refund, ...]:
    """Total the refunds by backer and race. A character with no player has nobody to tell."""
    totals = Counter[tuple[int, str]]()
    for change, settled in action.events(Settled):
        if settled.is_refund:
            totals[change.subject, settled.race] += settled.returned
    refunds = []
    for (number, race), crowns in totals.items():
        backer = await scene.get(Character, number)
        if backer.player:
            refunds.append(Refund(backer.player, backer.name, race, crowns))
    return tuple(refunds)
