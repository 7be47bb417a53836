"""The courses that are within reach."""

from cogs.kit.choices import course_option
from cogs.kit.common import back_to_panel
from cogs.kit.reply import Reply, menus, present
from cogs.kit.text import CONTENT, bold, prose, some_lines
from cogs.kit.verbs import Verb
from game.lessons.lessons import CoursesOnOffer
from rules.numbers import crowns_text


@present.register
def _lessons(lessons: CoursesOnOffer) -> Reply:
    campaign = lessons.campaign
    character = lessons.character
    options = list(map(course_option, lessons.courses))
    courses = menus("Choose a course…", Verb.TRAIN, campaign, character.id, options=options)
    text = (
        f"{bold(character.name)} has {crowns_text(character.crowns)}. These courses are within "
        "reach."
    )
    if not options:
        text = f"{bold(character.name)} can take no course now."
    text = some_lines([text, *map(prose, lessons.barred)], CONTENT)
    return Reply(text=text, private=True, buttons=[*courses, back_to_panel(campaign, character.id)])
