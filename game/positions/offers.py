"""The positions that a character might take or leave, and who holds each."""

from collections import defaultdict
from dataclasses import dataclass

from db import states
from db.states import Holding
from game.core.reports import Page, Report, page_of
from game.core.scene import Scene, Who
from game.positions.positions import acts_as_gm, position_of, with_position, without_position
from rules.book.chapters import Position
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.errors import Refusal
from rules.positions import positions
from rules.positions.needs import needs_text

_PAGE = 10  # so that one menu can list the pages of the most positions that a rulebook has


@dataclass(frozen=True)
class Offer:
    """A position, as it would be for one character."""

    key: str
    position: Position
    price: int
    crowns: int  # each month, as are the points
    social_points: int
    needs: str
    seats_free: int | None
    served: int | None  # None unless the character holds it
    hindrance: str  # why it cannot be taken or, if it is held, left
    won_by: list[str]  # the names of the pursuits that can give it


@dataclass(frozen=True)
class Offers(Report):
    campaign: int
    character: Character
    held: list[str]
    page: Page[Offer]
    contents: list[list[Position]]  # of every page


@dataclass(frozen=True)
class OneOffer(Report):
    campaign: int
    character: Character
    offer: Offer
    by_gm: bool
    page: int  # of the list that it is on


@dataclass(frozen=True)
class Holders(Report):
    campaign: int
    entries: list[tuple[Position, list[Holding]]]
    page: int
    only_of: Character | None  # the list is of this character's positions alone


def offers(scene: Scene, who: Who, page: int) -> Offers:
    character = scene.own_character(who)
    rulebook = scene.rulebook
    keys = _by_group(rulebook)
    shown = page_of(keys, page, _PAGE)
    listed = [rulebook.positions[key] for key in keys]
    return Offers(
        scene.campaign.id,
        character,
        held=[each.name for each in positions.held(rulebook, character).values()],
        page=Page(
            [_offer(scene, character, key) for key in shown.items], shown.number, shown.has_more
        ),
        contents=[listed[start : start + _PAGE] for start in range(0, len(listed), _PAGE)],
    )


def one_offer(scene: Scene, who: Who, key: str) -> OneOffer:
    character = scene.own_character(who)
    return OneOffer(
        scene.campaign.id,
        character,
        _offer(scene, character, key),
        by_gm=acts_as_gm(scene, character),
        page=_by_group(scene.rulebook).index(key) // _PAGE,
    )


def holders(scene: Scene, page: int, who: Who = None, *, leaves: bool = False) -> Holders:
    keys = _by_group(scene.rulebook)
    if leaves:
        raise Refusal("You have not said which position to leave.", "Name it in position.")
    character = scene.character(who) if who else None
    if character:
        keys = [key for key in keys if key in character.positions]
    by_key = defaultdict(list)
    for holding in states.holdings(scene.reader, scene.campaign.id):
        by_key[holding.position].append(holding)
    entries = [(scene.rulebook.positions[key], by_key[key]) for key in keys]
    return Holders(scene.campaign.id, entries, page, only_of=character)


def _by_group(rulebook: Rulebook) -> list[str]:
    """List the keys in the rulebook's order, with each group together and those of none last."""
    if not rulebook.positions:
        raise Refusal("The rules here have no positions.", "A GM can add them.")
    groups = defaultdict(list)
    for key, position in rulebook.positions.items():
        groups[position.group].append(key)
    ungrouped = groups.pop(None, [])
    return [key for keys in groups.values() for key in keys] + ungrouped


def _offer(scene: Scene, character: Character, key: str) -> Offer:
    rulebook = scene.rulebook
    position = position_of(scene, key)
    attempt = without_position if key in character.positions else with_position
    hindrance = ""
    try:
        attempt(scene, character, key, by_gm=acts_as_gm(scene, character))
    except Refusal as refusal:
        hindrance = refusal.cause
    crowns, social_points = positions.monthly(rulebook, character, position)
    return Offer(
        key,
        position,
        price=positions.price_for(rulebook, character, position),
        crowns=crowns,
        social_points=social_points,
        needs=needs_text(rulebook, position.needs),
        seats_free=positions.seats_free(rulebook, key, scene.season),
        served=character.positions.get(key),
        hindrance=hindrance,
        won_by=[
            pursuit.name
            for pursuit in rulebook.pursuits.values()
            if any(each.gain == key for each in pursuit.possible_effects)
        ],
    )
