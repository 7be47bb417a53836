"""Choosing a course from the panel."""

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.lessons import lessons
from game.panel import panel
from rules.weeks.codes import OrderCode


@on(Verb.LESSONS)
async def show_lessons(respond: Respond, character: int) -> None:
    await respond.privately.look(lessons.lessons, character)


@on(Verb.TRAIN)
async def choose_course(respond: Respond, character: int, menu: int, code: str) -> None:
    course = OrderCode.parse(code)
    await respond.redrawing(panel.show, character).play(
        lessons.train, course.key, weeks=course.lessons, who=character
    )
