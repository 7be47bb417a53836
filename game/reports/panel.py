"""/play: the sheet at a glance, and what can be done now."""

from dataclasses import dataclass

from db import states
from db.campaigns import Campaign
from db.states import Listed
from game.core.outcomes import MENU, Outcome, Page, page_of
from game.core.scene import Scene, Who
from game.play import character as characters
from game.play import orders
from game.play.character import Sheet
from game.play.orders import Plan
from game.reports import choices
from game.reports.choices import OutingChoice
from rules.contests.battle import Party
from rules.contests.call import Call
from rules.contests.race import Race
from rules.errors import Refusal
from rules.month.press import Piece
from rules.names import fold
from rules.sheet.character import Character
from rules.sheet.mounts import Mount
from rules.sheet.training import Course


@dataclass(frozen=True)
class Desk:
    """A GM's work for the day."""

    idle: list[str]
    unruled: int
    press: int
    unlinked: int
    ownerless: list[str]


@dataclass(frozen=True)
class Panel(Outcome):
    campaign: Campaign
    sheet: Sheet | None
    outings: list[OutingChoice]
    plan: Plan | None  # where the character's weeks are booked, and not rolled at once
    cards: list[Race | Call | Party]
    pieces: list[Piece]
    others: list[Character]  # the member's other living characters
    no_room: str | None  # why a member with no character cannot create one
    desk: Desk | None


@dataclass(frozen=True)
class Lessons(Outcome):
    campaign: int
    character: Character
    courses: list[Course]


@dataclass(frozen=True)
class Others(Outcome):
    """Those to whom a character could pay Crowns, or lend a mount."""

    campaign: int
    character: Character
    page: Page[Listed]
    mount: Mount | None


async def show(scene: Scene, typed: Who) -> Panel:
    reader, campaign = scene.reader, scene.campaign
    character = await scene.own_character(typed) if typed else scene.active
    sheet = (
        await characters.sheet(scene, character.id) if character and character.is_alive else None
    )
    outings, plan, no_room = [], None, None
    if sheet is None:
        try:
            await scene.require_room()
        except Refusal as refusal:
            no_room = str(refusal)
    elif scene.pace == "orders":
        plan = orders.plan_of(scene, sheet.character, sheet.stable)
    else:
        outings = list(choices.outings(scene.rulebook, sheet.character, sheet.stable, scene.pace))
    calls = await states.open_calls(reader, campaign.id)
    pieces = await states.pieces_sent(reader, campaign.id, scene.request.member)
    own = [each for each in await scene.own_characters() if each.is_alive]
    return Panel(
        campaign,
        sheet,
        outings,
        plan,
        [
            *await states.open_races(reader, campaign.id),
            *await states.with_status(reader, Party, campaign.id, "open"),
            *(
                each
                for each in calls[::-1]
                if scene.is_gm or each.character in (None, *(c.id for c in own))
            ),
        ],
        [each for each in pieces if each.status == "waiting" or each.month == campaign.month],
        [each for each in own if not character or each.id != character.id],
        no_room,
        await _desk(scene) if scene.is_gm else None,
    )


async def lessons(scene: Scene, number: int) -> Lessons:
    character = await scene.own_character(number)
    courses = list(choices.courses(scene.rulebook, character, scene.pace))
    if not courses:
        raise Refusal(
            f"No course is within the weeks, the purse and the cap of {character.name}.",
            "See /rules training.",
        )
    return Lessons(scene.campaign.id, character, courses)


async def others(scene: Scene, number: int, mount: int, page: int) -> Others:
    character = await scene.own_character(number)
    if not mount:
        character.require_settled(scene.campaign.month, "pay")
    living = [each for each in await scene.listed() if each.status == "alive" and each.id != number]
    if not living:
        raise Refusal("There is nobody else in this campaign yet.")
    living.sort(key=lambda each: (each.player is None, fold(each.name)))
    lent = await scene.get(Mount, mount) if mount else None
    return Others(scene.campaign.id, character, page_of(living, page, MENU), lent)


async def _desk(scene: Scene) -> Desk:
    living = await states.living(scene.reader, scene.campaign.id)
    return Desk(
        [each.name for each in orders.idle(living) if scene.pace == "orders"],
        sum(len(orders.unruled(each)) for each in living),
        len(await states.with_status(scene.reader, Piece, scene.campaign.id, "waiting")),
        sum(bool(each.player_name) for each in living),
        [each.name for each in living if each.is_ownerless],
    )
