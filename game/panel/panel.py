"""/play: the sheet at a glance, and what can be done now."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from db import states
from db.campaigns import Campaign
from db.kinds import Entity
from db.states import Listed
from game.campaign import setting_up
from game.characters import character as characters
from game.characters.character import Sheet
from game.characters.succession import Petition, petitions
from game.core import cast
from game.core.reports import Page, Report
from game.core.scene import Scene, Who
from game.features import CARD_KINDS
from game.post import orders
from game.post.orders import Plan
from game.secrets import secrets
from rules.characters.character import Character
from rules.errors import Refusal
from rules.gazette.press import Piece
from rules.post.activities import first_choices
from rules.stable.mounts import Mount
from rules.weeks.activity import Choice, Situation


@dataclass(frozen=True)
class Desk:
    """A GM's work for the day."""

    idle: list[str]
    unruled: int
    press: int
    unlinked: int
    ownerless: list[str]
    party: list[Character]  # those that have a player
    secrets: list[str]  # the summaries of the rolls that wait to be revealed
    petitions: list[Petition]
    is_new: bool = False  # the campaign waits to be set up


@dataclass(frozen=True)
class Panel(Report):
    campaign: Campaign
    sheet: Sheet | None
    outings: list[Choice]  # what can be done at once
    plan: Plan | None  # where the character's weeks are booked, and not rolled at once
    cards: list[Entity]
    pieces: list[Piece]
    others: list[Character]  # the member's other living characters
    no_room: str | None  # why a member with no character cannot create one
    desk: Desk | None
    card_page: int = 0
    lost: Character | None = None  # the member's last character, if none of them lives


@dataclass(frozen=True)
class More(Report):
    """The rarer things, for which the panel has no room."""

    campaign: int
    character: Character | None


@dataclass(frozen=True)
class Others(Report):
    """Those to whom a character could pay Crowns, or lend a mount."""

    campaign: int
    character: Character
    page: Page[Listed]
    mount: Mount | None


def show(scene: Scene, who: Who = None, card_page: int = 0) -> Panel:
    character = scene.own_character(who) if who else scene.active
    sheet = None
    if character and character.is_alive:
        sheet = characters.sheet(scene, character.id if who else None)
    is_by_post = scene.pace == "orders"
    own = [each for each in scene.own_characters() if each.is_alive]
    return Panel(
        campaign=scene.campaign,
        sheet=sheet,
        outings=_choices(scene, sheet) if sheet and not is_by_post else [],
        plan=orders.plan_of(scene, sheet.character, sheet.stable) if sheet and is_by_post else None,
        cards=_open_cards(scene, own),
        pieces=_recent_pieces(scene),
        others=[each for each in own if not character or each.id != character.id],
        no_room=None if sheet else _why_no_room(scene),
        desk=_desk(scene) if scene.is_gm else None,
        card_page=card_page,
        lost=None if sheet else character,
    )


def table(scene: Scene) -> Panel:
    """A GM's panel, without any character of the GM's own."""
    scene.require_gm("sit at the GM's table")
    shown = show(scene)
    own = [shown.sheet.character, *shown.others] if shown.sheet else []
    return replace(shown, sheet=None, outings=[], plan=None, others=own)


def more(scene: Scene, who: Who = None) -> More:
    character = scene.own_character(who) if who else scene.active
    return More(scene.campaign.id, character)


def others(scene: Scene, number: int, mount: int, page: int) -> Others:
    character = scene.own_character(number)
    if not mount:
        character.require_settled("pay")
    listed = cast.page_of_others(scene, number, page)
    lent = scene.get(Mount, mount) if mount else None
    if lent and lent.borrower:
        borrower = scene.get(Character, lent.borrower)
        raise Refusal(f"{lent.name} is already on loan to {borrower.name}.")
    return Others(scene.campaign.id, character, listed, lent)


def _choices(scene: Scene, sheet: Sheet) -> list[Choice]:
    situation = Situation(scene.rulebook, sheet.character, sheet.stable, scene.pace)
    return first_choices(situation)


def _open_cards(scene: Scene, own: list[Character]) -> list[Entity]:
    """The kinds take turns, so that many of one kind do not push another off the first page."""
    numbers = {each.id for each in own}
    by_kind = []
    for kind in CARD_KINDS.values():
        things = kind.open_ones(scene.reader, scene.campaign.id)
        by_kind.append([each for each in things if scene.is_gm or kind.concerns(each, numbers)])
    return [card for cards in zip_longest(*by_kind) for card in cards if card is not None]


def _recent_pieces(scene: Scene) -> list[Piece]:
    campaign = scene.campaign
    pieces = states.pieces_sent(scene.reader, campaign.id, scene.request.member)
    return [each for each in pieces if each.status == "waiting" or each.month >= campaign.month - 1]


def _why_no_room(scene: Scene) -> str | None:
    try:
        scene.require_room()
    except Refusal as refusal:
        return str(refusal)
    return None


def _desk(scene: Scene) -> Desk:
    living = states.living(scene.reader, scene.campaign.id)
    idle = orders.idle(living) if scene.pace == "orders" else []
    press = states.with_status(scene.reader, Piece, scene.campaign.id, "waiting")
    return Desk(
        idle=[each.name for each in idle],
        unruled=sum(len(orders.unruled(each)) for each in living),
        press=len(press),
        unlinked=len([each for each in living if each.player_name]),
        ownerless=[each.name for each in living if each.is_ownerless],
        party=[each for each in living if each.player],
        secrets=[each.summary for each in secrets.waiting(scene)],
        petitions=petitions(scene),
        is_new=setting_up.is_new(scene.campaign),
    )
