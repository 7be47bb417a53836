"""Who is ahead."""

from dataclasses import dataclass
from functools import partial

from db import states
from game.core.outcomes import Outcome, Page, page_of
from game.core.scene import Scene
from rules.book.rulebook import Rulebook
from rules.month.standings import Standing, rank
from rules.names import find, fold

PAGE = 15
LEVEL = "social-level"  # no ability's key can have a hyphen

_TOTALS = {
    "social_points": "Social Points",
    "month_points": "This month's gain",
    "crowns": "Crowns",
}


@dataclass(frozen=True)
class Standings(Outcome):
    campaign: int
    month: str
    key: str
    title: str
    is_score: bool
    page: Page[Standing]
    own: Standing | None
    count: int


def measures(rulebook: Rulebook) -> list[tuple[str, str]]:
    levels = [("Social Level", LEVEL)] * rulebook.society.levels
    return levels + [(name, key) for key, name in _TOTALS.items()] + rulebook.ability_names()


async def standings(scene: Scene, by: str | None = None, page: int = 0) -> Standings:
    named = measures(scene.rulebook)
    titles = {key: name for name, key in named}
    key = by or named[0][1]
    if fold(key) in ("month", "gain", "monthly"):
        key = "month_points"
    elif key not in titles:
        key = find(key, named, "ranking")
    is_score = key in scene.rulebook.abilities
    values = partial(states.living_values, scene.reader, scene.campaign.id)
    if key == LEVEL:
        gains = {number: gain for number, _, gain in await values("month_points")}
        start = scene.rulebook.society.starting_level
        ranked = rank(
            [(number, name, level or start) for number, name, level in await values("level")], gains
        )
    else:
        ranked = rank(await values(*(("scores", key) if is_score else (key,))))
    active = scene.active.id if scene.active else None
    return Standings(
        scene.campaign.id,
        scene.campaign.calendar.title(scene.campaign.month),
        key,
        titles[key],
        is_score,
        page_of(ranked, page, PAGE),
        next((each for each in ranked if each.character == active), None),
        len(ranked),
    )
