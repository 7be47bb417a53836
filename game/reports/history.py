"""Reading the ledger: a character's history and career, and the GM's log."""

from dataclasses import dataclass, replace

from db import ledger
from db.actions import Change, Event
from db.ledger import Line
from game.core.outcomes import Outcome, Page
from game.core.scene import Scene
from rules.character import Character
from rules.orders import Sealed

PAGE = 8
CAREER_STEPS = 2000


@dataclass(frozen=True)
class Milestone:
    month: int
    scores: dict[str, int]
    social_points: int


@dataclass(frozen=True)
class Career:
    name: str
    abilities: dict[str, str]
    milestones: list[Milestone]
    is_whole: bool


@dataclass(frozen=True)
class History(Outcome):
    campaign: int
    character: Character
    page: Page[Line]
    career: Career | None


@dataclass(frozen=True)
class Log(Outcome):
    campaign: int
    character: Character | None
    page: Page[Line]


async def history(scene: Scene, typed: str | None) -> History:
    character = await scene.character(typed)
    page = await _page_of(scene, character, 0)
    return History(scene.campaign.id, character, page, await _career(scene, character))


async def history_page(scene: Scene, number: int, page: int) -> History:
    character = await scene.get(Character, number)
    return History(scene.campaign.id, character, await _page_of(scene, character, page), None)


async def log(scene: Scene, which: str | int | None, page: int = 0) -> Log:
    scene.require_gm("read the log")
    if not which:
        lines = await ledger.recent(scene.reader, scene.campaign.id, page * PAGE, PAGE + 1)
        return Log(scene.campaign.id, None, _as_page(scene, lines, page))
    found = scene.get(Character, which) if isinstance(which, int) else scene.character(which)
    character = await found
    return Log(scene.campaign.id, character, await _page_of(scene, character, page))


async def _page_of(scene: Scene, character: Character, page: int) -> Page[Line]:
    only_for = None if scene.is_gm else scene.request.member
    lines = await ledger.of_character(
        scene.reader, scene.campaign.id, character.id, only_for, page * PAGE, PAGE + 1
    )
    return _as_page(scene, lines, page)


def _as_page(scene: Scene, lines: list[Line], number: int) -> Page[Line]:
    def visible(event: Event) -> bool:
        return not isinstance(event, Sealed) or scene.may_see_secret_of(event.booked_by)

    def censored(change: Change) -> Change:
        return replace(change, events=tuple(filter(visible, change.events)))

    shown = [
        Line(replace(action, changes=tuple(map(censored, action.changes))), undone_by)
        for action, undone_by in lines[:PAGE]
    ]
    return Page(shown, number, has_more=len(lines) > PAGE)


async def _career(scene: Scene, character: Character) -> Career | None:
    """Walk back from the sheet. A secret action is no milestone, whoever asks."""
    steps = await ledger.steps_back(scene.reader, scene.campaign.id, character.id, CAREER_STEPS)
    scores, points, milestones = character.scores, character.social_points, []
    for index, (month, secret, before) in enumerate(steps, 1):
        moved = "scores" in before or "social_points" in before
        if not secret and (moved or index == len(steps)):
            milestones.append(Milestone(month, scores, points))
        earlier = scores | before.get("scores", {})
        scores = {key: score for key, score in earlier.items() if score is not None}
        points = before.get("social_points", points)
    if len(milestones) < 2:
        return None
    abilities = {key: ability.name for key, ability in scene.rulebook.practised.items()}
    return Career(character.name, abilities, milestones[::-1], len(steps) < CAREER_STEPS)
