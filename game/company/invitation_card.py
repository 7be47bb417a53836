"""What an invitation shows: its public card, and the private screens around it."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, replace

from db import states
from db.campaigns import Campaign
from db.states import Listed
from game.company.invitations import find_open, require_same_pace
from game.core import cast
from game.core.reports import MENU, Page, Report, page_of
from game.core.scene import Scene
from rules.book.chapters import Pursuit
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import PursuitTerms, Riding
from rules.checks.hunt_and_ride import on_mount
from rules.company.chances import Chances, Contender, chances, guests_points
from rules.company.company import rule_of, terms_of
from rules.company.gathering import Gathering
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.positions.needs import level_in_amounts
from rules.pursuits.pursuit import PursuitChoice, cost_of, ride_in, terms_for
from rules.stable.mounts import Ridden
from rules.weeks.activity import Situation


@dataclass(frozen=True)
class Side:
    """One of the two in a challenge."""

    character: Character
    riding: Ridden | None
    cost: int
    chances: Chances


@dataclass(frozen=True)
class InvitationCard(Report):
    campaign: Campaign
    rulebook: Rulebook
    gathering: Gathering
    sheets: dict[int, Character]  # of all whom it concerns
    pursuit: Pursuit | None = None  # none once it is over, or if it cannot now take place
    sides: tuple[Side, ...] = ()
    hitch: str = ""  # why it cannot take place

    @property
    def seal(self) -> str:
        """A digest of the terms and the chances, by which a tap says what it agrees to."""
        rule = self.pursuit.model_dump_json() if self.pursuit else ""
        sides = [(each.chances, each.cost) for each in self.sides]
        return f"{zlib.crc32(repr((rule, sides)).encode()):08x}"


@dataclass(frozen=True)
class InvitationDetails(Report):
    """The reader's own odds and mounts, and the controls of a host or a GM."""

    card: InvitationCard
    character: Character | None  # who would go
    ways: list[PursuitChoice]  # on each mount, the usual one first
    is_host: bool  # or a GM
    others: Page[Listed] | None  # whom the reader could add
    is_gm: bool = False
    odds: tuple[Chances, ...] = ()  # of a rival, one for each way
    company_points: int | None = None  # that the character would gain as a guest


def card(scene: Scene, number: int) -> InvitationCard:
    return card_of(scene, scene.get(Gathering, number))


def card_of(scene: Scene, gathering: Gathering) -> InvitationCard:
    sheets = states.several(scene.reader, Character, scene.campaign.id, gathering.characters)
    shown = InvitationCard(scene.campaign, scene.rulebook, gathering, sheets)
    if gathering.status != "open":
        return shown
    try:
        require_same_pace(scene, gathering)
        pursuit = rule_of(scene.rulebook, gathering)
        sides: tuple[Side, ...] = ()
        if gathering.rival:
            entries = [_entry(scene, gathering, sheets[each]) for each in gathering.characters]
            sides = sides_of(pursuit, *entries)
    except Refusal as refusal:
        return replace(shown, hitch=refusal.cause)
    return replace(shown, pursuit=pursuit, sides=sides)


def details(scene: Scene, number: int, page: int = 0) -> InvitationDetails:
    gathering = find_open(scene, number)
    shown = card_of(scene, gathering)
    character = _reader_in(scene, shown)
    ways = []
    if character and shown.pursuit:
        with suppress(Refusal):
            ways = _ways(scene, gathering, shown.pursuit, character)
    return InvitationDetails(
        shown,
        character,
        ways,
        is_host=scene.is_gm or scene.plays(shown.sheets[gathering.host.character]),
        others=_others(scene, gathering, character, page),
        is_gm=scene.is_gm,
        odds=_rivals_odds(scene, shown, ways),
        company_points=_company_points(shown, character),
    )


def _others(
    scene: Scene, gathering: Gathering, character: Character | None, page: int
) -> Page[Listed] | None:
    """A GM may bring anybody to a party, and a player any other character of his own."""
    if gathering.rival:
        return None
    absent = [each for each in cast.for_menu(scene) if not gathering.attendee(each.id)]
    if not scene.is_gm:
        shown = character.id if character else None
        absent = [each for each in absent if scene.plays(each) and each.id != shown]
    absent.sort(key=lambda each: each.player is not None)  # those with no player come first
    return page_of(absent, page, MENU)


def _rivals_odds(
    scene: Scene, shown: InvitationCard, ways: list[PursuitChoice]
) -> tuple[Chances, ...]:
    gathering = shown.gathering
    if not ways or ways[0].situation.character.id != gathering.rival:
        return ()
    challenger = _entry(scene, gathering, shown.sheets[gathering.host.character])
    pairs = [sides_of(each.pursuit, challenger, (each.situation, each.terms)) for each in ways]
    return tuple(rival.chances for _, rival in pairs)


def _company_points(shown: InvitationCard, character: Character | None) -> int | None:
    host = shown.sheets[shown.gathering.host.character]
    if shown.gathering.rival or character is None or character.id == host.id:
        return None
    if character.id in host.met:
        return 0
    rulebook = shown.rulebook
    return guests_points(level_in_amounts(rulebook, host), level_in_amounts(rulebook, character))


def sides_of(
    pursuit: Pursuit, challenger: tuple[Situation, Riding], rival: tuple[Situation, Riding]
) -> tuple[Side, Side]:
    def side(own: tuple[Situation, Riding], other: tuple[Situation, Riding]) -> Side:
        situation, terms = own
        _, riding = ride_in(situation, pursuit, terms)
        odds = chances(
            situation.rulebook, pursuit, _contender(pursuit, *own), _contender(pursuit, *other)
        )
        return Side(situation.character, riding, cost_of(situation, pursuit.cost), odds)

    return side(challenger, rival), side(rival, challenger)


def _contender(pursuit: Pursuit, situation: Situation, terms: Riding) -> Contender:
    assert pursuit.check  # a challenge has one
    _, riding = ride_in(situation, pursuit, terms)
    return Contender(situation.character.scores[pursuit.check], riding.steps if riding else 0)


def _entry(scene: Scene, gathering: Gathering, character: Character) -> tuple[Situation, Riding]:
    """A rival who has not answered is shown on his usual mount, and one who has, as agreed."""
    attendee = gathering.attendee(character.id)
    if attendee and attendee.agreed:
        character = replace(character, scores={**character.scores, **attendee.agreed})
    situation = scene.situation(character)
    terms = terms_of(gathering, attendee) if attendee else terms_for(situation, gathering.pursuit)
    return situation, terms


def _reader_in(scene: Scene, shown: InvitationCard) -> Character | None:
    own = [each for each in shown.sheets.values() if scene.plays(each)]
    rival = shown.gathering.rival
    if own:
        return own[-1]
    if rival:
        return shown.sheets[rival] if scene.is_gm else None
    return scene.active if scene.active and scene.active.is_alive else None


def _ways(
    scene: Scene, gathering: Gathering, pursuit: Pursuit, character: Character
) -> list[PursuitChoice]:
    situation, entered = _entry(scene, gathering, character)
    terms = PursuitTerms(gathering.pursuit, pursuit.weeks)
    ways = [terms]
    if pursuit.check == EQUESTRIAN:
        every = [on_mount(terms, mount) for mount in (*situation.stable, None)]
        ways = sorted(every, key=lambda each: each.mount != entered.mount)
    return [PursuitChoice(situation, pursuit, each, obstacle=None) for each in ways]
