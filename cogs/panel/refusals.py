"""The buttons under a refusal, which reopen its form or lead to its remedy."""

from dataclasses import replace
from typing import Literal

from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.post import planner as planner_embeds
from cogs.runtime.buttons import Respond, handler_of, on
from cogs.runtime.forms import typed_in
from game.core.reports import Report
from game.core.scene import Scene
from game.history import history
from game.lessons import lessons
from game.post import planner
from game.stable import stable


@on(Verb.REOPEN)
async def _reopen(respond: Respond, verb: Verb, *values: str) -> None:
    """Do again what opened the form, so that it is checked and worded as things now stand."""
    respond = replace(respond, refill=typed_in(respond.interaction.message))
    if verb is Verb.WRITE:
        character, month, week = values[:3]
        await handler_of(Verb.WEEK)(respond, character, month, week, planner_embeds.EDIT)
    elif verb is Verb.RULE:
        character, week = values[:2]
        await handler_of(Verb.CASE)(respond, f"{character}/{week}")
    else:  # every other form is opened by its own id, sent with no fields
        await handler_of(verb)(respond, *values)


@on(Verb.SCREEN)
async def _screen(
    respond: Respond, name: Literal["history", "lessons", "orders", "stable"], character: int
) -> None:
    """Open a screen of a character, or of the active one, which a refusal cannot look up."""

    def read(scene: Scene) -> Report:
        number = scene.character(character or None).id
        match name:
            case "history":
                return history.history(scene, number, FIRST_PAGE)
            case "lessons":
                return lessons.lessons(scene, number)
            case "orders":
                return planner.show(scene, number)
            case "stable":
                return stable.show(scene, number)

    await respond.privately.look(read)
