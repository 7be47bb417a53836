"""/gm call."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.calls import answering, call
from game.core.reports import Report
from game.core.turn import Turn
from rules.calls.chase import Stage
from rules.checks.check import Difficulty
from rules.names import clean_reason


@gm_group.command(
    name="call", description="GM: call for a check, from one character, several or all"
)
@described(
    character="Who must roll: a name, or several parted by semicolons. Leave it out for all comers",
    difficulty="Easy makes each Result one step better, and hard one step worse",
    secret="You roll it now, unseen. It counts when you reveal it, or at once if for your own",
)
async def gm_call(
    interaction: Interaction,
    ability: options.Ability,
    character: options.GmCharacters | None = None,
    reason: str | None = None,
    difficulty: Difficulty = "ordinary",
    secret: bool = False,
) -> None:
    def act(turn: Turn) -> Report:
        turn.require_gm()
        stage = Stage(clean_reason(reason), turn.rulebook.find_practised(ability), difficulty)
        company = call.named(turn, character)
        if secret:
            return answering.roll_in_secret(turn, stage, company=company)
        return call.summon(turn, stage, company=company)

    await Responder(interaction).play(act)
