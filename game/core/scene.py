"""A campaign as one member meets it: what can be read, and what the member may do."""

from db import ledger, states
from db.connection import Reader
from db.kinds import E, Entity
from db.openings import Opening
from game.core.request import Request
from rules.book.rulebook import rulebook_with
from rules.calendar import Season
from rules.characters.character import Character, require_room
from rules.errors import NotAllowed, Refusal
from rules.frame import Pace
from rules.names import find
from rules.stable.mounts import Mount
from rules.weeks.activity import Situation

Who = str | int | None  # a typed name, a button's id, or else the member's active character


class Scene:
    def __init__(self, reader: Reader, request: Request, opening: Opening) -> None:
        self.reader = reader
        self.request = request
        self.campaign = opening.campaign
        self.rulebook = rulebook_with(opening.campaign.house_rules)
        self.active = opening.active
        self.last_action = opening.last_action
        self._season: Season | None = None

    @property
    def pace(self) -> Pace:
        return self.campaign.pace

    @property
    def season(self) -> Season:
        """The holders of positions are counted only if the rules limit some seats."""
        if self._season is None:
            campaign = self.campaign
            holders = {}
            if any(each.seats for each in self.rulebook.positions.values()):
                holders = states.holders(self.reader, campaign.id)
            month_of_year = campaign.calendar.month_of_year(campaign.month)
            self._season = Season(campaign.month, month_of_year, holders)
        return self._season

    @property
    def is_gm(self) -> bool:
        return self.request.is_admin or self.campaign.gm_role_id in self.request.roles

    @property
    def how_to_start(self) -> str:
        may_create = self.is_gm or self.rulebook.characters.per_player
        return "Start with /play, or /character create." if may_create else "Ask a GM for one."

    def require_gm(self, what: str = "do that") -> None:
        if not self.is_gm:
            raise NotAllowed(
                f"Only a GM may {what}.",
                "Ask one, or have an admin name your role as the GM role with /campaign setup.",
            )

    def require_admin(self) -> None:
        if not self.request.is_admin:
            raise NotAllowed("Only an admin may do that.", "Ask somebody who has Manage Server.")

    def require_orders_open(self) -> None:
        if self.campaign.orders_closed and not self.is_gm:
            raise Refusal(
                f"The orders for {self.campaign.month_name} have closed.",
                "A GM can still take a late one.",
            )

    def plays(self, character: Character | states.Listed) -> bool:
        return character.player is not None and character.player == self.request.member

    def require_control(self, character: Character) -> Character:
        if not (self.is_gm or self.plays(character)):
            raise NotAllowed(
                f"{character.name} is not your character.",
                "Only its player or a GM can act for it.",
            )
        return character

    def may_see_secret_of(self, member: str | None) -> bool:
        return self.is_gm or (member is not None and member == self.request.member)

    def get(self, shape: type[E], number: int) -> E:
        entity = states.get(self.reader, shape, self.campaign.id, number)
        if entity is None:
            raise Refusal(self._why_gone(shape, number))
        return entity

    def _why_gone(self, shape: type[Entity], number: int) -> str:
        """Either the last action in effect on a thing removed it, or its making was undone."""
        kind = states.KINDS[shape]
        touching = ledger.touching(self.reader, self.campaign.id, 0, [(kind, number)])
        last = next(touching, None)
        if last is None:
            return f"That {kind} is gone: the GM has undone it."
        if last.kind == "sell":
            return f"That {kind} has been sold."
        return f"That {kind} is gone: action {last.number} removed it."

    def listed(self) -> list[states.Listed]:
        return states.listed(self.reader, self.campaign.id)

    def character(self, who: Who) -> Character:
        if isinstance(who, int):
            return self.get(Character, who)
        if who is None:
            if self.active is None:
                advice = self.how_to_start
                if self.is_gm and not self.request.is_tap:
                    advice += " Or name one in the character option."
                raise Refusal("You have no character here yet.", advice)
            return self.active
        if exact := states.named(self.reader, self.campaign.id, who):
            return exact
        named = [(each.name, each.id) for each in self.listed()]
        return self.get(Character, find(who, named, "character", "See /character list."))

    def own_character(self, who: Who) -> Character:
        """Return a living character for which the member may act."""
        character = self.require_control(self.character(who))
        if character.is_alive or not self.plays(character):
            return character.require_alive()
        return character.require_alive(self.way_to_begin())

    def own_characters(self) -> list[Character]:
        return states.played_by(self.reader, self.campaign.id, self.request.member or "")

    def require_room(self) -> None:
        """Refuse unless the member may have one more character."""
        if not self.is_gm:
            require_room(self.rulebook, self.own_characters())

    def way_to_begin(self) -> str:
        """Advise a member whose character can do no more."""
        if self.active and self.active.is_alive:
            return f"You now play {self.active.name}: see /play."
        try:
            self.require_room()
        except Refusal as refusal:
            return refusal.advice
        return "Begin anew with /character create."

    def stable(self, character: Character) -> list[Mount]:
        return states.stable(self.reader, self.campaign.id, character.id)

    def situation(self, character: Character, *, with_stable: bool = True) -> Situation:
        """What the rules may look at when the character spends weeks now."""
        stable = self.stable(character) if with_stable else []
        return Situation(self.rulebook, character, stable, self.pace, season=self.season)
