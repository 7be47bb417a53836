"""The news of a finished month, gathered from the ledger alone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from db import ledger
from db.actions import Action, Change, Event
from db.campaigns import Campaign
from game.core.outcomes import Outcome, Page, page_of
from game.core.scene import Scene
from game.reports.appointments import Appointment, appointments_in, commissions_in
from game.reports.secrecy import as_seen_by
from game.reports.statement import Statement, draw_up
from rules.activities.pursuit import Pursued
from rules.activities.words import Ruled
from rules.book.rulebook import Rulebook, rulebook_with
from rules.contests.battle import Battle
from rules.contests.bets import Settled
from rules.contests.check import Check
from rules.contests.race import Finish
from rules.errors import Refusal
from rules.month.calendar import MonthEnd
from rules.month.press import Printed, WentToPress
from rules.month.standings import Standing, rank
from rules.sheet.character import Character, StartingScore

T = TypeVar("T")

ROLLS_PAGE = 4

_NOTICED = ("create", "commission", "retire", "rename", "buy")


@dataclass
class Diary:
    """One character's month, or one rival's race."""

    name: str
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Mover:
    standing: Standing
    end: MonthEnd
    former: Standing | None


@dataclass(frozen=True)
class Exploit:
    """A character's pursuit, with the check or the battle that decided it."""

    name: str
    pursued: Pursued
    contest: Battle | Check | None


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
    # For each of `races`, what its backers won, by character.
    winnings: list[dict[int, int]] = field(default_factory=list)
    pursuits: list[Exploit] = field(default_factory=list)
    appointments: list[Appointment] = field(default_factory=list)
    commissions: list[tuple[str, str]] = field(default_factory=list)  # by effect: name and post
    went_to_press: WentToPress = field(default_factory=WentToPress)

    def pursuit_of(self, contest: Battle | Check) -> Pursued | None:
        """The pursuit that a check or a battle was part of, if any."""
        return next((each.pursued for each in self.pursuits if each.contest is contest), None)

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
    statements: dict[int, Statement] = field(default_factory=dict)  # by character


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
        gazette.appointments += appointments_in(span.rulebook, action)
        if public := as_seen_by(action, member=None):
            _report(gazette, public)
    for _, noted in span.closing.events(WentToPress):
        gazette.went_to_press = noted
    former = {each.character: each for each in _ranked(span.previous)} if span.previous else {}
    ends = {change.subject: end for change, end in span.closing.events(MonthEnd)}
    gazette.standings = [
        Mover(each, ends[each.character], former.get(each.character))
        for each in _ranked(span.closing)
    ]
    return gazette


async def rolls(scene: Scene, month: int, page: int) -> Rolls:
    """Everybody's public dice and accounts, in the order of the standings, and then the rivals'."""
    gazette = await gather(scene, month)
    ranked = [each.standing.character for each in gazette.standings]
    diaries = [gazette.diaries[each] for each in dict.fromkeys([*ranked, *gazette.diaries])]
    diaries += [
        Diary(f"{each.runner.name}, a rival", [each])
        for finishes in gazette.races
        for each in finishes
        if not each.runner.character
    ]
    return Rolls(gazette, page_of(diaries, page, ROLLS_PAGE))


async def own_month(scene: Scene, month: int) -> OwnMonth:
    span = await _span(scene, month)
    accounts = []
    statements = {}
    for character in await scene.own_characters():
        actions = await ledger.in_effect_for_character(
            scene.reader, scene.campaign.id, character.id, *span.numbers
        )
        if not actions:
            continue
        views = [as_seen_by(each, scene.request.member, scene.is_gm) for each in actions]
        seen = [view for view in views if view]
        statement = await draw_up(scene, character, actions, last=span.closing.number)
        if seen or statement.movements:
            accounts.append((character, seen))
            statements[character.id] = statement
    if not accounts:
        advice = "" if scene.active else scene.how_to_start
        raise Refusal(f"You had no character in {scene.campaign.calendar.name(month)}.", advice)
    return OwnMonth(span.rulebook, scene.campaign, month, accounts, statements)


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
    _report_races(gazette, action)
    gazette.commissions += commissions_in(action)
    for change in action.changes:
        gazette.pursuits += _exploits(change)
        events = [each for each in change.events if _is_news(each)]
        if change.kind == "character" and events:
            diary = gazette.diaries.setdefault(change.subject, Diary(change.name))
            diary.name = change.name
            diary.events += events


def _exploits(change: Change) -> Iterator[Exploit]:
    previous = None
    for event in change.events:
        if isinstance(event, Pursued):
            contest = None
            if isinstance(previous, Battle | Check) and previous.week == event.week:
                contest = previous
            yield Exploit(change.name, event, contest)
        previous = event


def _report_races(gazette: Gazette, action: Action) -> None:
    """Races may share a name. Where no id was recorded, the action alone tells them apart."""
    races = defaultdict(list)
    for _, finish in action.events(Finish):
        races[finish.race_id, finish.race].append(finish)
    for race, finishes in races.items():
        gazette.races.append(sorted(finishes, key=lambda finish: finish.place))
        gazette.winnings.append(
            {
                change.subject: each.returned
                for change, each in action.events(Settled)
                if (each.race_id, each.race) == race and each.returned and not each.is_refund
            }
        )


def _is_news(event: Event) -> bool:
    """A GM keeps a ruling out of the news by giving it no line."""
    if isinstance(event, Ruled) and event.ruling:
        return bool(event.ruling.line)
    return not isinstance(event, StartingScore)


def _ranked(closing: Action) -> list[Standing]:
    """Rank by Social Points or, if levels were on, by Social Level and the month's points."""
    ends = closing.events(MonthEnd)
    return rank(
        ((change.subject, change.name, end.level or end.social_points) for change, end in ends),
        {change.subject: end.month_points for change, end in ends if end.level},
    )
