"""Asking the lock about a character or a race, before anything is recorded."""

from db.actions import Change
from game.core.lock import require_unlocked
from game.core.scene import Scene
from rules.contests.race import Race


async def require_unseen(scene: Scene, *characters: int | None) -> None:
    sheets = [await scene.character(number) for number in characters if number]
    await require_unlocked(scene, [Change("character", each.id, each.name) for each in sheets])


async def require_unfrozen(scene: Scene, race: Race, what: str) -> None:
    await require_unlocked(scene, [Change("race", race.id, race.name)])
