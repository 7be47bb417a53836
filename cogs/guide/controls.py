"""The menu of the rules."""

from cogs.guide import rulebook
from cogs.kit.common import with_way_back
from cogs.kit.reply import Reply
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.core.scene import Scene


@on(Verb.RULES)
async def _rules_page(
    respond: Respond, topic: str | None = None, ability: str | None = None
) -> None:
    """The menu of abilities has a `topic` in its id, only to keep it apart from that of topics."""

    def read(scene: Scene) -> Reply:
        return with_way_back(
            scene, rulebook.page(scene.rulebook, ability or topic, scene.campaign.id)
        )

    await respond.privately.look(read)
