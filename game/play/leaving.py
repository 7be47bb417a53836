"""What ends when a character dies or retires."""

from dataclasses import replace

from db import states
from game.core.turn import Turn
from game.play.race import scratch
from rules.character import Character


async def end_career(turn: Turn, character: Character) -> list[str]:
    """End orders, race entries and loans, and say what others should know of it."""
    draft, ended = turn.draft, []
    draft.update(character, replace(character, orders=(), repeats_orders=False))
    stable = [draft.latest(mount) for mount in await turn.stable(character)]
    owned = {mount.id for mount in stable if mount.owner == character.id}
    for race in await states.open_races(turn.reader, turn.campaign.id):
        for entry in draft.latest(race).entries:
            if entry.character == character.id or entry.mount in owned:
                rider = await scratch(turn, race, entry)
                ended.append(f"{rider.name} is withdrawn from {race.name}.")
    for mount in stable:
        if mount.borrower:
            draft.touch(await turn.get(Character, mount.owner))
            draft.touch(await turn.get(Character, mount.borrower))
            draft.update(mount, replace(mount, borrower=None))
            ended.append(f"The loan of {mount.name} ends.")
    return ended
