"""The buttons under a roll, and the odds from the panel."""

from cogs.checks import odds
from cogs.kit.reply import Reply, present
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.checks import hunt_and_ride
from game.checks import odds as prospects
from game.core.scene import Scene


@on(Verb.OUTING)
async def go_out(respond: Respond, ability: str) -> None:
    await respond.play(hunt_and_ride.go, ability)


@on(Verb.ODDS)
async def show_odds(respond: Respond, character: int, ability: str) -> None:
    def read(scene: Scene) -> Reply:
        found = prospects.prospects(scene, ability, who=character)
        return odds.with_abilities(present(found), scene.rulebook, scene.campaign.id, character)

    await respond.privately.look(read)
