"""Sending a character into battle."""

from dataclasses import dataclass

from game.core.outcomes import Recorded
from game.core.turn import Turn
from game.play.leaving import end_career
from rules.battle import MAX_MODIFIER, Battle, fight
from rules.character import Character
from rules.errors import Refusal
from rules.mounts import ridden, usual_mount
from rules.names import find


@dataclass(frozen=True)
class Fought(Recorded):
    character: Character
    battle: Battle
    ended: list[str]


async def battle(
    turn: Turn,
    typed: str,
    deployment: str,
    bravery: int,
    modifier: int,
    mounted: bool | None,
    entered: str | None,
    secret: bool,
) -> Fought:
    turn.require_gm()
    rulebook, character = turn.rulebook, await turn.own_character(typed)
    named = [(name, name) for name in rulebook.battle.deployments]
    deployment = find(deployment, named, "deployment")
    if max(abs(bravery), abs(modifier)) > MAX_MODIFIER:
        raise Refusal(f"Keep bravery and the modifier from −{MAX_MODIFIER} to {MAX_MODIFIER}.")
    stable, riding = await turn.stable(character), None
    if mounted or (mounted is None and stable):
        mount = usual_mount(character, stable)
        riding = ridden(rulebook, mount)
        turn.draft.touch(mount)
    after, fought = fight(
        rulebook, character, deployment, bravery, modifier, riding, turn.dice(entered)
    )
    turn.draft.update(character, after, fought)
    ended = await end_career(turn, after) if fought.died else []
    summary = f"{character.name} {'falls in' if fought.died else 'survives'} battle: {deployment}"
    return Fought(turn.record("battle", summary, secret=secret), after, fought, ended)
