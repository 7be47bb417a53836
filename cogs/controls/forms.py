"""The button that reopens a refused form."""

from dataclasses import replace

from cogs.embeds.gm.rulings import CaseCode
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play import planner
from cogs.runtime.buttons import Respond, handler_of, on
from cogs.runtime.forms import typed_in


@on(Verb.REOPEN)
async def reopen(respond: Respond, verb: Verb, *values: str) -> None:
    """Do again what opened the form, so that it is checked and worded as things now stand."""
    respond = replace(respond, refill=typed_in(respond.interaction.message))
    if verb is Verb.WRITE:
        character, month, week = values[:3]
        await handler_of(Verb.WEEK)(respond, character, month, week, planner.WRITE)
    elif verb is Verb.RULE:
        character, week = values[:2]
        await handler_of(Verb.CASE)(respond, str(CaseCode(int(character), int(week))))
    else:  # every other form is opened by its own id, sent with no fields
        await handler_of(verb)(respond, *values)
