"""All that the club's site shows, read as a stranger would read it, whoever has asked for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from db import campaigns, ledger, states
from db.actions import Action, Change
from db.campaigns import Campaign
from db.connection import Reader
from db.openings import Opening
from game.characters.character import Sheet, sheet
from game.characters.standings import LEVEL, ranked_by
from game.core.request import Request
from game.core.scene import Scene
from game.gazette.gazette import Gazette, gather, is_news
from game.history.history import Career, career_of
from game.ledger.secrecy import as_seen_by
from game.positions.offers import Holders, holders
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.standings import Standing
from rules.errors import Refusal
from rules.rulings.in_words import Ruled

# A history on the site tells nothing of members, nor of what a field held before it was changed
# or made private. The sheet gives the public fields as they stand.
_UNTOLD_ACTIONS = ("field", "switch")
_UNTOLD_KEYS = ("player", "fields")
_ID = re.compile(r"[0-9]{15,}")  # Discord's have 17 digits or more, unless one was cut short


@dataclass(frozen=True)
class Life:
    sheet: Sheet
    career: Career | None
    actions: list[Action]  # those in effect, oldest first, each with this character's change alone


@dataclass(frozen=True)
class Site:
    """Its issues and lives are read as they are used, so that only one is in memory at a time."""

    campaign: Campaign
    rulebook: Rulebook
    cast: dict[int, Character]
    standings: list[Standing]
    holders: Holders | None  # None if the rules have no positions
    issues: Iterator[Gazette]  # oldest first
    lives: Iterator[Life]


def read(reader: Reader, campaign: Campaign, now: datetime) -> Site:
    """The site must be used up before the reader's view of the database ends."""
    scene = _as_a_stranger(reader, campaign, now)
    campaign = ledger.with_past(reader, scene.campaign)
    cast = states.every(reader, Character, campaign.id)
    measure = LEVEL if scene.rulebook.society.levels else "social_points"
    return Site(
        campaign=campaign,
        rulebook=scene.rulebook,
        cast={each.id: each for each in cast},
        standings=ranked_by(scene, measure),
        holders=holders(scene, page=0) if scene.rulebook.positions else None,
        issues=(gather(scene, month) for month in range(1, campaign.month)),
        lives=(_life(scene, each) for each in cast),
    )


def without_ids(text: str) -> str:
    """Leave out whatever could be a member's id, which anybody can type into a name or a reason."""
    return _ID.sub("…", text)


def _as_a_stranger(reader: Reader, campaign: Campaign, now: datetime) -> Scene:
    """A scene for nobody in particular, who has no role, no character and no secret."""
    current = campaigns.get(reader, campaign.id)
    if current is None or current.place_id is None:
        raise Refusal(f"{campaign.name} has been deleted or replaced.", "See /campaign show.")
    request = Request(member=None, now=now, guild=campaign.guild_id, campaign=campaign.id)
    opening = Opening(current, ledger.length(reader, campaign.id), active=None, applied_as=None)
    return Scene(reader, request, opening)


def _life(scene: Scene, character: Character) -> Life:
    """An index finds the character's own changes, so all the lives together read each just once."""
    actions = ledger.in_effect_for_character(
        scene.reader, scene.campaign.id, character.id, after=0, last=scene.last_action
    )
    views = [as_seen_by(each, member=None) for each in actions]
    told = [
        replace(view, changes=tuple(map(_told, view.changes)))
        for view in views
        if view and view.kind not in _UNTOLD_ACTIONS
    ]
    return Life(
        sheet=sheet(scene, character.id),
        career=career_of(scene, character),
        actions=told,
    )


def _told(change: Change) -> Change:
    events = tuple(each for each in change.events if not isinstance(each, Ruled) or is_news(each))
    if not change.after:
        return replace(change, events=events)
    after = {key: value for key, value in change.after.items() if key not in _UNTOLD_KEYS}
    return replace(change, after=after, events=events)
