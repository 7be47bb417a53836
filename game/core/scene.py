"""A campaign as one member meets it: what can be read, and what the member may do."""

from db import states
from db.connection import Reader
from db.kinds import E
from db.openings import Opening
from game.core.request import Request
from rules.character import Character
from rules.errors import NotAllowed, Refusal
from rules.frame import Pace
from rules.mounts import Mount
from rules.names import find
from rules.rulebook import rulebook_with

HOW_TO_START = "Start with /character create, and then try /hunt."


class Scene:
    def __init__(self, reader: Reader, request: Request, opening: Opening) -> None:
        self.reader = reader
        self.request = request
        self.campaign = opening.campaign
        self.rulebook = rulebook_with(opening.campaign.house_rules)
        self.active = opening.active
        self.last_action = opening.last_action

    @property
    def pace(self) -> Pace:
        return self.campaign.pace

    @property
    def is_gm(self) -> bool:
        return self.request.is_admin or self.campaign.gm_role_id in self.request.roles

    def require_gm(self, what: str = "do that") -> None:
        if not self.is_gm:
            raise NotAllowed(
                f"Only a GM may {what}.",
                "Ask one, or have an admin name your role as the GM role with /campaign setup.",
            )

    def require_admin(self) -> None:
        if not self.request.is_admin:
            raise NotAllowed("Only an admin may do that.", "Ask somebody who has Manage Server.")

    def plays(self, character: Character | states.Listed) -> bool:
        return character.player is not None and character.player == self.request.member

    def require_control(self, character: Character) -> Character:
        if not (self.is_gm or self.plays(character)):
            raise NotAllowed(
                f"{character.name} is not your character.", "Name one of your own, or ask a GM."
            )
        return character

    def may_see_secret_of(self, member: str | None) -> bool:
        return self.is_gm or (member is not None and member == self.request.member)

    async def get(self, shape: type[E], number: int) -> E:
        entity = await states.get(self.reader, shape, self.campaign.id, number)
        if entity is None:
            raise Refusal(f"That {states.KINDS[shape]} is gone: the GM has undone it.")
        return entity

    async def listed(self) -> list[states.Listed]:
        return await states.listed(self.reader, self.campaign.id)

    async def character(self, typed: str | None) -> Character:
        """Anybody's character by name, or else the member's active one."""
        if typed is None:
            if self.active is None:
                other = " Or name one in the character option." if self.is_gm else ""
                raise Refusal("You have no character here yet.", f"{HOW_TO_START}{other}")
            return self.active
        if exact := await states.named(self.reader, self.campaign.id, typed):
            return exact
        named = [(each.name, each.id) for each in await self.listed()]
        return await self.get(Character, find(typed, named, "character", HOW_TO_START))

    async def own_character(self, typed: str | None) -> Character:
        """A living character for which the member may act."""
        return self.require_control(await self.character(typed)).require_alive()

    async def stable(self, character: Character) -> list[Mount]:
        return await states.stable(self.reader, self.campaign.id, character.id)
