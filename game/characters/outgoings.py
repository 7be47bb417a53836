"""What characters passed on before they left, since each new one brings a fresh purse."""

from db import ledger, states
from game.core.scene import Scene
from rules.characters.character import Character


def passed_on(scene: Scene, character: Character) -> int:
    """Count the Crowns that a character has ever paid to others, staked, or put up as a fee."""
    actions = ledger.in_effect_for_character(
        scene.reader, scene.campaign.id, character.id, after=0, last=scene.last_action
    )
    crowns = 0
    for action in actions:
        if action.kind in ("pay", "bet", "enter", "attend", "gathering"):
            before = action.changes[0].before or {}
            after = action.changes[0].after or {}
            crowns += max(0, before.get("crowns", 0) - after.get("crowns", 0))
    return crowns


def leavers(scene: Scene) -> list[Character]:
    """List the characters that their players gave up this month, in whatever way."""
    campaign = scene.campaign
    forgotten = ledger.orphaned_in(scene.reader, campaign.id, campaign.month)
    found = states.several(scene.reader, Character, campaign.id, forgotten)
    for character in states.retired_in(scene.reader, campaign.id, campaign.month):
        if character.player:
            found[character.id] = character
    return list(found.values())
