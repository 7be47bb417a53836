"""Waiting for the month's end, and telling the table so."""

from dataclasses import dataclass, replace

from db import states
from db.campaigns import Campaign
from game.core.reports import Recorded
from game.core.scene import Scene
from game.core.turn import Turn
from rules.errors import Refusal


@dataclass(frozen=True)
class Wait:
    """How things stand for a member who is refused until the month ends."""

    campaign: Campaign
    is_gm: bool
    has_character: bool
    can_go_out: bool
    allowance: int
    free: dict[str, str]  # the names of the abilities whose outings have no price, by key


@dataclass(frozen=True)
class Ready(Recorded):
    players: int
    awaited: list[str]  # a character of each player who is not ready


def wait(scene: Scene) -> Wait:
    active = scene.active if scene.active and scene.active.is_alive else None
    return Wait(
        campaign=scene.campaign,
        is_gm=scene.is_gm,
        has_character=active is not None,
        can_go_out=active is not None and (scene.pace == "free" or active.weeks > 0),
        allowance=scene.rulebook.characters.allowance,
        free={
            key: ability.name
            for key, ability in scene.rulebook.practised.items()
            if not ability.outing_price and ability.outings_per_month != 0
        },
    )


def declare(turn: Turn, month: int) -> Ready:
    """Mark every living character of the member's as ready for this month's end."""
    campaign = turn.campaign
    if month != campaign.month:
        raise Refusal(f"It is now {campaign.month_name}.", "See /play.")
    speaker = turn.own_character(None)
    unready = [each for each in turn.own_characters() if each.is_alive and each.ready_in != month]
    if not unready:
        raise Refusal("The table knows that you are ready.", "A GM can end the month.")
    for character in unready:
        turn.draft.update(character, replace(character, ready_in=month))
    stamp = turn.record("ready", f"{speaker.name} is ready for the month's end")
    played = [each for each in states.living(turn.reader, campaign.id) if each.player]
    awaited = {each.player: each.name for each in played if each.ready_in != month}
    return Ready(stamp, len({each.player for each in played}), list(awaited.values()))
