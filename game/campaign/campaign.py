"""Setting campaigns up, showing them, and deleting them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from db import campaigns, gazettes, openings, purging, states
from db.campaigns import Campaign
from db.connection import Transaction
from game.core.engine import Game
from game.core.files import File
from game.core.intents import Delete, SetUp
from game.core.reports import Notice, Question, Report
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.racing import fixtures
from game.transfer import archive
from rules.book.house_rules import NO_HOUSE_RULES, differences
from rules.calendar import calendar_from
from rules.errors import NotAllowed, Refusal
from rules.names import clean_name, fold
from rules.numbers import counted

MAX_CAMPAIGNS = 50


@dataclass(frozen=True)
class Overview(Report):
    campaign: Campaign
    others: list[Campaign]
    living: int
    last_action: int
    house_rules: int
    unposted: list[gazettes.Unposted]
    is_saved: bool = False
    host: Campaign | None = None  # another, which keeps the commands where this one posts
    problems: list[str] = field(default_factory=list)  # that only Discord can tell


@dataclass(frozen=True)
class Bound(Report):
    name: str
    place: int
    is_new: bool
    hidden: str | None = None  # a campaign with characters, which was in force there


def show(scene: Scene) -> Overview:
    campaign = scene.campaign
    return Overview(
        campaign,
        others=_others(scene),
        living=sum(each.status == "alive" for each in scene.listed()),
        last_action=scene.last_action,
        house_rules=len(differences(NO_HOUSE_RULES, campaign.house_rules)),
        unposted=gazettes.unposted(scene.reader, campaign.id),
        host=_host(scene),
    )


def set_up(turn: Turn, settings: SetUp) -> Overview | Question:
    _require_rights(turn, settings)
    if turn.pace == "orders" and settings.pace not in (None, "orders"):
        living = states.living(turn.reader, turn.campaign.id)
        if waiting := sum(len(each.orders) for each in living):
            return turn.ask(
                settings,
                f"Change the pace to {settings.pace}?",
                "Change the pace",
                f"Waiting: {counted(waiting, 'order')}. Booked orders stay, and are carried out "
                "when this month ends, if the weeks and Crowns are still there. Players can use "
                "/orders clear until then. Standing orders stop after that.",
            )
    return apply_settings(turn, settings)


def apply_settings(turn: Turn, settings: SetUp) -> Overview:
    _require_rights(turn, settings)
    old = turn.campaign
    name = old.name if settings.name is None else clean_name(settings.name)
    if name != old.name and any(fold(each.name) == fold(name) for each in _others(turn)):
        raise Refusal(f"This server has a campaign called {name} already.", "Choose another name.")
    if settings.clear and getattr(settings, settings.clear):
        raise Refusal(f"Either name the {settings.clear} or clear it.", "Leave one option out.")
    if settings.clear == "gm_role":
        old = replace(old, gm_role_id=None)
    elif settings.clear == "gazette":
        old = replace(old, gazette_id=None)
    start = old.start
    if settings.start is not None:
        start = calendar_from(settings.start, old.month).start
    campaign = replace(
        old,
        name=name,
        gm_role_id=settings.gm_role or old.gm_role_id,
        gazette_id=settings.gazette or old.gazette_id,
        pace=settings.pace or old.pace,
        start=start,
    )
    campaigns.save(turn.transaction, campaign)
    turn.campaign = campaign
    if start != old.start:
        fixtures.follow_calendar(turn)
    overview = show(turn)
    unposted = [] if settings.gazette else overview.unposted  # they are about to be tried again
    return replace(overview, unposted=unposted, is_saved=True)


async def create(
    game: Game,
    request: Request,
    name: str,
    place: int,
    exists: Callable[[int], bool],
    category: int | None = None,
) -> Bound:
    """Naming a campaign whose channel was deleted binds it anew, so that it is never stranded."""
    if not request.is_admin:
        raise NotAllowed("Only an admin may create a campaign.", "Ask somebody with Manage Server.")
    name = clean_name(name)

    def work(transaction: Transaction) -> Bound:
        present = campaigns.in_guild(transaction, request.guild)
        for each in present:
            if each.place_id == place:
                raise Refusal(f"{each.name} is played there already.", "Choose another place.")
        by_place = {each.place_id: each for each in present}
        posting = next((each for each in present if each.posts_in == place), None)
        outer = posting or by_place.get(category) or by_place.get(campaigns.DEFAULT_PLACE)
        hidden = outer.name if outer and states.listed(transaction, outer.id) else None
        namesake = next((each for each in present if fold(each.name) == fold(name)), None)
        if namesake and namesake.place_id and not exists(namesake.place_id):
            campaigns.save(transaction, replace(namesake, place_id=place))
            return Bound(namesake.name, place, is_new=False, hidden=hidden)
        if namesake:
            raise Refusal(
                f"This server has a campaign called {name} already.", "Choose another name."
            )
        if len(present) >= MAX_CAMPAIGNS:
            raise Refusal(
                f"A server holds {MAX_CAMPAIGNS} campaigns.", "Use /campaign delete first."
            )
        campaigns.found(transaction, request.guild, place, name)
        return Bound(name, place, is_new=True, hidden=hidden)

    return await game.database.transact(work)


async def ask_to_delete(game: Game, request: Request, upload_limit: int) -> Question:
    """The export comes with the question, so that the admin has it before anything is gone."""
    campaign, last_action, export = await game.study(request, _last_export, upload_limit)
    return await game.play(replace(request, campaign=campaign), _ask, last_action, export)


def delete(turn: Turn, last_action: int) -> Notice:
    turn.require_admin()
    if turn.last_action != last_action:
        raise Refusal(
            "There has been play since that export was made, so nothing was deleted.",
            "Use /campaign delete again for a fresh one.",
        )
    purging.discard(turn.transaction, turn.campaign.id)
    return Notice(
        f"{turn.campaign.name} is deleted. {_way_back(turn.campaign)}",
        discarded=turn.campaign.id,
    )


def _require_rights(scene: Scene, settings: SetUp) -> None:
    for_admins = (settings.name, settings.gm_role, settings.gazette, settings.clear)
    if any(each is not None for each in for_admins):
        scene.require_admin()
    scene.require_gm("change the pace or the month's name")


def _last_export(scene: Scene, upload_limit: int) -> tuple[int, int, File | None]:
    scene.require_admin()
    try:
        file = archive.export(scene, upload_limit).file
    except Refusal:
        file = None
    return scene.campaign.id, scene.last_action, file


def _ask(turn: Turn, last_action: int, export: File | None) -> Question:
    advice = "Download this last export first: it is the only way back."
    if export is None:
        advice = "It is too large to hand over here, so first ask the bot's host for a backup."
    characters = counted(len(turn.listed()), "character")
    lines = [
        f"Its {characters}, rules and whole history go. /gm undo cannot bring them back. Its GM "
        "role and gazette channel are forgotten too, and no export holds them.",
        advice,
        _way_back(turn.campaign),
    ]
    title = f"Delete {turn.campaign.name}?"
    return turn.ask(Delete(last_action), title, "Delete for good", *lines, file=export)


def _way_back(campaign: Campaign) -> str:
    first = "use /campaign create for the same place, and there " if campaign.place_id else ""
    return f"To come back, {first}use /campaign import with its export, and then /campaign setup."


def _others(scene: Scene) -> list[Campaign]:
    present = campaigns.in_guild(scene.reader, scene.campaign.guild_id)
    return [each for each in present if each.id != scene.campaign.id]


def _host(scene: Scene) -> Campaign | None:
    first = openings.played_first(scene.reader, scene.campaign.guild_id, scene.campaign.posts_in)
    return next((each for each in _others(scene) if each.id == first), None)
