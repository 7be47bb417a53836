"""Options that recur: their descriptions, and their autocomplete."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

import discord
from discord import app_commands

from cogs.kit.text import LABEL, clip
from cogs.runtime.host import Interaction
from cogs.runtime.requests import request_of
from game.core.files import Upload
from game.core.scene import Scene
from game.month import dates
from game.panel import suggestions
from game.panel.suggestions import Filled, Suggestions
from rules.errors import Refusal

F = TypeVar("F", bound=Callable[..., Any])
Suggester = Callable[[Interaction, str], Awaitable[Suggestions]]

LONGEST_TYPED = 200

_DESCRIPTIONS = {
    "character": "Who? Your active character, unless you name another",
    "ability": "Which ability",
    "mount": "Which mount",
    "race": "Which race, if several are open",
    "reason": "What it is for",
    "dice": "GM only: dice already thrown, in order, like 4 5",
    "secret": "Not posted; effects show as private business. A GM's, for another, awaits Reveal",
    "book": "GM only: book it as an order, and do not roll it now",
}

anywhere = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)


def described(**own: str) -> Callable[[F], F]:
    """Describe a command's options. Those that recur need not be given."""

    def decorate(command: F) -> F:
        names = inspect.signature(command).parameters
        common = {name: text for name, text in _DESCRIPTIONS.items() if name in names}
        return app_commands.describe(**(common | own))(command)

    return decorate


def member_id(member: discord.User | None) -> str | None:
    return str(member.id) if member else None


def upload(attachment: discord.Attachment) -> Upload:
    return Upload(attachment.filename, attachment.size, attachment.read)


class Suggested(app_commands.Transformer[Any]):
    """An option that takes free text, or a number, with suggestions.

    The game reads whatever is sent.
    """

    def __init__(
        self, suggester: Suggester, *, is_number: bool = False, longest: int = LONGEST_TYPED
    ) -> None:
        self._longest = longest
        self._suggester = suggester
        self._is_number = is_number

    @property
    def type(self) -> discord.AppCommandOptionType:
        kinds = discord.AppCommandOptionType
        return kinds.integer if self._is_number else kinds.string

    @property
    def max_value(self) -> int | None:
        return None if self._is_number else self._longest

    async def transform(self, interaction: Interaction, value: Any, /) -> Any:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        try:
            found = await self._suggester(interaction, str(value)[:LONGEST_TYPED])
        except Refusal:
            return []
        return [app_commands.Choice(name=clip(label, LABEL), value=each) for label, each in found]


def _from_scene(
    suggest: Callable[[Scene, str, Filled], Suggestions],
    *,
    is_number: bool = False,
    longest: int = LONGEST_TYPED,
) -> Suggested:
    async def suggester(interaction: Interaction, typed: str) -> Suggestions:
        filled = {name: str(value) for name, value in interaction.namespace if value}
        return await interaction.client.game.look(request_of(interaction), suggest, typed, filled)

    return Suggested(suggester, is_number=is_number, longest=longest)


AnyCharacter = Annotated[str, _from_scene(suggestions.any_characters)]
LivingCharacter = Annotated[str, _from_scene(suggestions.living_characters)]
OwnCharacter = Annotated[str, _from_scene(suggestions.controlled_characters)]
PlayedCharacter = Annotated[str, _from_scene(suggestions.played_characters)]
GmCharacter = Annotated[str, _from_scene(suggestions.gm_characters)]
GmCharacters = Annotated[str, _from_scene(suggestions.several_characters, longest=2000)]
OwnField = Annotated[str, _from_scene(suggestions.own_fields)]
RecurringLabel = Annotated[str, _from_scene(suggestions.recurring_labels)]
Runner = Annotated[str, _from_scene(suggestions.runners)]
RideableMount = Annotated[str, _from_scene(suggestions.rideable_mounts)]
StabledMount = Annotated[str, _from_scene(suggestions.stabled_mounts)]
OwnedMount = Annotated[str, _from_scene(suggestions.owned_mounts)]
Ability = Annotated[str, _from_scene(suggestions.abilities)]
Pursuit = Annotated[str, _from_scene(suggestions.pursuits)]
Position = Annotated[str, _from_scene(suggestions.positions)]
Race = Annotated[str, _from_scene(suggestions.races)]
Rank = Annotated[str, _from_scene(suggestions.ranks)]
Regiment = Annotated[str, _from_scene(suggestions.regiments)]
Deployment = Annotated[str, _from_scene(suggestions.deployments)]
SheetField = Annotated[str, _from_scene(suggestions.fields)]
Ranking = Annotated[str, _from_scene(suggestions.rankings)]
Zone = Annotated[str, _from_scene(suggestions.zones)]
Deadline = Annotated[str, _from_scene(dates.suggest)]
CourseWeeks = Annotated[int, _from_scene(suggestions.courses, is_number=True)]
