"""Who is ahead."""

from dataclasses import dataclass
from functools import partial

from db import states
from game.core.reports import Page, Report, page_of
from game.core.scene import Scene
from rules.book.rulebook import Rulebook
from rules.characters.standings import Standing, rank
from rules.names import find, fold

PAGE = 15
LEVEL = "social-level"  # no ability's key can have a hyphen

_TOTALS = {
    "social_points": "Social Points",
    "month_points": "This month's gain",
    "crowns": "Crowns",
}


@dataclass(frozen=True)
class Standings(Report):
    campaign: int
    month: str
    key: str
    title: str
    is_score: bool
    page: Page[Standing]
    own: Standing | None
    count: int


def measures(rulebook: Rulebook) -> list[tuple[str, str]]:
    levels = [("Social Level", LEVEL)] if rulebook.society.levels else []
    return levels + [(name, key) for key, name in _TOTALS.items()] + rulebook.ability_names()


def standings(scene: Scene, by: str | None = None, page: int = 0) -> Standings:
    named = measures(scene.rulebook)
    titles = {key: name for name, key in named}
    key = by or named[0][1]
    if fold(key) in ("month", "gain", "monthly"):
        key = "month_points"
    elif key not in titles:
        key = find(key, named, "ranking")
    ranked = ranked_by(scene, key)
    active = scene.active.id if scene.active else None
    return Standings(
        campaign=scene.campaign.id,
        month=scene.campaign.calendar.title(scene.campaign.month),
        key=key,
        title=titles[key],
        is_score=key in scene.rulebook.abilities,
        page=page_of(ranked, page, PAGE),
        own=next((each for each in ranked if each.character == active), None),
        count=len(ranked),
    )


def ranked_by(scene: Scene, key: str) -> list[Standing]:
    """Rank the living by one of the `measures`."""
    values = partial(states.living_values, scene.reader, scene.campaign.id)
    if key == LEVEL:
        gains = {number: gain for number, _, gain in values("month_points")}
        start = scene.rulebook.society.starting_level
        levels = [(number, name, level or start) for number, name, level in values("level")]
        return rank(levels, gains)
    if key in scene.rulebook.abilities:
        return rank(values("scores", key))
    return rank(values(key))
