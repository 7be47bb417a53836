"""Reading the ledger: a character's history and career, and the GM's log."""

from dataclasses import dataclass

from db import ledger
from db.campaigns import Campaign
from db.ledger import Line
from game.core.reports import Page, Report
from game.core.scene import Scene, Who
from game.ledger.secrecy import as_seen_by
from rules.calendar import Calendar
from rules.characters.character import Character

PAGE = 8
CAREER_STEPS = 2000


@dataclass(frozen=True)
class Milestone:
    month: int
    scores: dict[str, int]
    social_points: int
    level: int | None


@dataclass(frozen=True)
class Career:
    name: str
    abilities: dict[str, str]
    milestones: list[Milestone]
    is_whole: bool
    has_secrets: bool
    calendar: Calendar


@dataclass(frozen=True)
class History(Report):
    campaign: Campaign
    character: Character
    page: Page[Line]
    career: Career | None


@dataclass(frozen=True)
class Log(Report):
    campaign: Campaign
    character: Character | None
    page: Page[Line]


def history(scene: Scene, who: Who, page: int | None = None) -> History:
    """The career's chart comes with the first sight of a history, and not with a turned `page`."""
    character = scene.character(who)
    career = career_of(scene, character) if page is None else None
    return History(_dated(scene), character, _page_of(scene, character, page or 0), career)


def log(scene: Scene, which: str | int | None = None, page: int = 0) -> Log:
    scene.require_gm("read the log")
    if not which:
        lines = ledger.recent(scene.reader, scene.campaign.id, page * PAGE, PAGE + 1)
        return Log(_dated(scene), character=None, page=_as_page(scene, lines, page))
    character = scene.character(which)
    return Log(_dated(scene), character, _page_of(scene, character, page))


def _dated(scene: Scene) -> Campaign:
    return ledger.with_past(scene.reader, scene.campaign)


def _page_of(scene: Scene, character: Character, page: int) -> Page[Line]:
    only_for = None if scene.is_gm else scene.request.member
    lines = ledger.of_character(
        scene.reader, scene.campaign.id, character.id, only_for, skip=page * PAGE, count=PAGE + 1
    )
    return _as_page(scene, lines, page)


def _as_page(scene: Scene, lines: list[Line], number: int) -> Page[Line]:
    shown = [
        Line(seen, undone_by)
        for action, undone_by in lines[:PAGE]
        if (seen := as_seen_by(action, scene.request.member, is_gm=scene.is_gm))
    ]
    return Page(shown, number, has_more=len(lines) > PAGE)


def career_of(scene: Scene, character: Character) -> Career | None:
    """Walk back from the sheet. A secret action is no milestone, whoever asks."""
    steps = ledger.steps_back(scene.reader, scene.campaign.id, character.id, CAREER_STEPS)
    scores = character.scores
    points = character.social_points
    level = character.level if scene.rulebook.society.levels else None
    milestones = []
    has_secrets = False
    for index, (month, secret, before) in enumerate(steps, 1):
        moved = not before.keys().isdisjoint(("scores", "social_points", "level"))
        if secret and moved:
            has_secrets = True
        if not secret and (moved or index == len(steps)):
            milestones.append(Milestone(month, scores, points, level))
        if level:
            level = before.get("level", level)
        earlier = scores | before.get("scores", {})
        scores = {key: score for key, score in earlier.items() if score is not None}
        points = before.get("social_points", points)
    if len(milestones) < 2:
        return None
    abilities = {key: ability.name for key, ability in scene.rulebook.practised.items()}
    return Career(
        name=character.name,
        abilities=abilities,
        milestones=milestones[::-1],
        is_whole=len(steps) < CAREER_STEPS,
        has_secrets=has_secrets,
        calendar=_dated(scene).calendar,
    )
