"""/train."""

from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.lessons import lessons


@command(name="train", description="Take a course of lessons")
@described(weeks="1 to 4. The suggestions show what each course costs and gives")
async def train_command(
    interaction: Interaction,
    ability: options.Ability,
    weeks: options.CourseWeeks,
    character: options.OwnCharacter | None = None,
    book: bool = False,
) -> None:
    await Responder(interaction).play(lessons.train, ability, weeks, who=character, book=book)
