"""The news of a finished month, gathered from the ledger alone."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from db import ledger
from db.actions import Action, Event
from db.campaigns import Campaign
from game.core.outcomes import Outcome, Page, page_of
from game.core.scene import Scene
from game.reports.secrecy import as_seen_by
from rules.book.rulebook import Rulebook, rulebook_with
from rules.contests.race import Finish
from rules.errors import Refusal
from rules.month.calendar import MonthEnd
from rules.month.press import Printed
from rules.month.standings import Standing, rank
from rules.sheet.character import Character, StartingScore

T = TypeVar("T")

ROLLS_PAGE = 4

_NOTICED = ("create", "commission", "retire", "rename", "buy")


@dataclass
class Diary:
    """One character's month."""

    name: str
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Mover:
    standing: Standing
    end: MonthEnd
    former: Standing | None


@dataclass
class Gazette(Outcome):
    rulebook: Rulebook  # as it was when the month ended
    campaign: Campaign
    month: int
    closing: int  # the action that ended it
    diaries: dict[int, Diary] = field(default_factory=dict)
    races: list[list[Finish]] = field(default_factory=list)
    notices: list[Action] = field(default_factory=list)
    press: list[Printed] = field(default_factory=list)
    standings: list[Mover] = field(default_factory=list)

    def all_of(self, shape: type[T]) -> list[tuple[str, T]]:
        """Return the events of one kind, each with its character's name."""
        diaries = self.diaries.values()
        return [
            (each.name, event)
            for each in diaries
            for event in each.events
            if isinstance(event, shape)
        ]


@dataclass(frozen=True)
class Rolls(Outcome):
    gazette: Gazette
    page: Page[Diary]


@dataclass(frozen=True)
class OwnMonth(Outcome):
    rulebook: Rulebook
    campaign: Campaign
    month: int
    accounts: list[tuple[Character, list[Action]]]


class _Span(NamedTuple):
    month: int
    previous: Action | None
    closing: Action
    rulebook: Rulebook

    @property
    def numbers(self) -> tuple[int, int]:
        """The numbers of the actions that ended the month before, and this one."""
        previous = self.previous.number if self.previous else 0
        return previous, self.closing.number


async def gather(scene: Scene, month: int | None = None) -> Gazette:
    span = await _span(scene, month)
    gazette = Gazette(span.rulebook, scene.campaign, span.month, span.closing.number)
    async for action in ledger.in_effect_between(scene.reader, scene.campaign.id, *span.numbers):
        gazette.press += [piece for _, piece in action.events(Printed)]
        if public := as_seen_by(action, member=None):
            _report(gazette, public)
    former = {each.character: each for each in _ranked(span.previous)} if span.previous else {}
    ends = {change.subject: end for change, end in span.closing.events(MonthEnd)}
    gazette.standings = [
        Mover(each, ends[each.character], former.get(each.character))
        for each in _ranked(span.closing)
    ]
    return gazette


async def rolls(scene: Scene, month: int, page: int) -> Rolls:
    """Everybody's public dice and accounts, in the order of the standings."""
    gazette = await gather(scene, month)
    ranked = [each.standing.character for each in gazette.standings]
    diaries = [gazette.diaries[each] for each in dict.fromkeys([*ranked, *gazette.diaries])]
    return Rolls(gazette, page_of(diaries, page, ROLLS_PAGE))


async def own_month(scene: Scene, month: int) -> OwnMonth:
    span = await _span(scene, month)
    accounts = []
    for character in await scene.own_characters():
        actions = await ledger.in_effect_for_character(
            scene.reader, scene.campaign.id, character.id, *span.numbers
        )
        views = [as_seen_by(each, scene.request.member, scene.is_gm) for each in actions]
        if seen := [view for view in views if view]:
            accounts.append((character, seen))
    if not accounts:
        advice = "" if scene.active else scene.how_to_start
        raise Refusal(f"You had no character in {scene.campaign.calendar.name(month)}.", advice)
    return OwnMonth(span.rulebook, scene.campaign, month, accounts)


async def _span(scene: Scene, month: int | None) -> _Span:
    reader = scene.reader
    campaign = scene.campaign
    if campaign.month == 1:
        raise Refusal(
            f"The first Gazette appears when {campaign.month_name} ends.",
            "Until then, see /standings.",
        )
    month = campaign.month - 1 if month is None else month
    closing = await ledger.closing(reader, campaign.id, month)
    if closing is None:
        advice = "" if scene.request.is_tap else f"Choose one from 1 to {campaign.month - 1}."
        raise Refusal("That month has not ended.", advice)
    rulebook = rulebook_with(await ledger.house_rules_at(reader, campaign.id, closing.number))
    previous = await ledger.closing(reader, campaign.id, month - 1)
    return _Span(month, previous, closing, rulebook)


def _report(gazette: Gazette, action: Action) -> None:
    if action.kind in _NOTICED:
        gazette.notices.append(action)
    races = defaultdict(list)
    for _, finish in action.events(Finish):
        races[finish.race].append(finish)
    gazette.races += [sorted(each, key=lambda finish: finish.place) for each in races.values()]
    for change in action.changes:
        events = [each for each in change.events if not isinstance(each, StartingScore)]
        if change.kind == "character" and events:
            diary = gazette.diaries.setdefault(change.subject, Diary(change.name))
            diary.name = change.name
            diary.events += events


def _ranked(closing: Action) -> list[Standing]:
    """Rank by Social Points or, if levels were on, by Social Level and the month's points."""
    ends = closing.events(MonthEnd)
    return rank(
        ((change.subject, change.name, end.level or end.social_points) for change, end in ends),
        {change.subject: end.month_points for change, end in ends if end.level},
    )
