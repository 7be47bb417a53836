"""The news of a finished month, gathered from the ledger alone."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from db import ledger, states
from db.actions import Action, Change, Event
from db.campaigns import Campaign
from game.core.engine import Game
from game.core.reports import Report
from game.core.request import Request
from game.core.scene import Scene
from game.gazette.appointments import Appointment, appointments_in, commissions_in
from game.gazette.meetings import Exploit, Meeting, exploits_in, meetings_in
from game.gazette.statement import Statement, draw_up
from game.gazette.year import Record, ranked, records
from game.ledger.secrecy import as_seen_by
from rules.battle.battle import Battle
from rules.book.rulebook import Rulebook, rulebook_with
from rules.characters.character import Character
from rules.characters.standings import Standing
from rules.checks.check import Check
from rules.errors import Refusal
from rules.gazette.press import Printed, WentToPress
from rules.month.accounts import MonthEnd
from rules.month.schedule import DeadlineUsed
from rules.racing.bets import Settled
from rules.racing.race import Finish, Race
from rules.rulings.in_words import Ruled
from rules.secrets.business import PrivateBusiness

T = TypeVar("T")


_DECEMBER = 12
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


@dataclass
class Gazette(Report):
    rulebook: Rulebook  # as it was when the month ended
    campaign: Campaign
    month: int
    closing: int  # the action that ended it
    diaries: dict[int, Diary] = field(default_factory=dict)
    races: list[list[Finish]] = field(default_factory=list)
    called_off: list[str] = field(default_factory=list)  # the names of races
    notices: list[Action] = field(default_factory=list)
    press: list[Printed] = field(default_factory=list)
    standings: list[Mover] = field(default_factory=list)
    # For each of `races`, what its backers won, by character.
    winnings: list[dict[int, int]] = field(default_factory=list)
    pursuits: list[Exploit] = field(default_factory=list)
    appointments: list[Appointment] = field(default_factory=list)
    commissions: list[tuple[str, str]] = field(default_factory=list)  # by effect: name and post
    went_to_press: WentToPress = field(default_factory=WentToPress)
    meetings: list[Meeting] = field(default_factory=list)
    fixtures: list[Race] = field(default_factory=list)  # next month's
    formerly_free: dict[str, int] = field(default_factory=dict)  # seats, in the last issue
    year: list[Record] | None = None  # in December

    def exploit_of(self, contest: Battle | Check) -> Exploit | None:
        """The pursuit that a check or a battle was part of, if any."""
        return next((each for each in self.pursuits if each.contest is contest), None)

    def is_living(self, character: int) -> bool:
        """Whether the character saw the month out."""
        return any(each.standing.character == character for each in self.standings)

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
class Rolls(Report):
    gazette: Gazette
    diaries: list[Diary]
    page: int


@dataclass(frozen=True)
class OwnMonth(Report):
    rulebook: Rulebook
    campaign: Campaign
    month: int
    accounts: list[tuple[Character, list[Action]]]
    statements: dict[int, Statement] = field(default_factory=dict)  # by character


class _Span(NamedTuple):
    month: int
    previous: int  # the number of the action that ended the month before, or 0
    closing: int
    rulebook: Rulebook
    campaign: Campaign  # with the calendar that it had then


def gather(scene: Scene, month: int | None = None) -> Gazette:
    span = _span(scene, month)
    gazette = Gazette(span.rulebook, span.campaign, span.month, span.closing)
    # A month's end is large, so earlier ones are read and let go before this one.
    if span.campaign.calendar.month_of_year(span.month) == _DECEMBER:
        gazette.year = _year(scene, span.month)
    former, gazette.formerly_free = _last_issue(scene, span.month)
    actions = ledger.in_effect_between(scene.reader, scene.campaign.id, span.previous, span.closing)
    for action in actions:
        gazette.press += [piece for _, piece in action.events(Printed)]
        gazette.appointments += appointments_in(span.rulebook, action)
        if public := as_seen_by(action, member=None):
            _report(gazette, public)
        if action.number == span.closing:
            _report_outlook(gazette, action)
            gazette.standings = _movers(action, former)
    return gazette


async def rolls(game: Game, request: Request, month: int, page: int) -> Rolls:
    """Everybody's public dice and accounts, in the order of the standings, and then the rivals'."""
    gazette = await game.study_together(request, gather, month)
    in_order = [each.standing.character for each in gazette.standings]
    diaries = [gazette.diaries[each] for each in dict.fromkeys([*in_order, *gazette.diaries])]
    diaries += [
        Diary(f"{each.runner.name}, a rival", [each])
        for finishes in gazette.races
        for each in finishes
        if not each.runner.character
    ]
    return Rolls(gazette, diaries, page)


def own_month(scene: Scene, month: int) -> OwnMonth:
    span = _span(scene, month)
    accounts = []
    statements = {}
    for character in scene.own_characters():
        actions = ledger.in_effect_for_character(
            scene.reader, scene.campaign.id, character.id, span.previous, span.closing
        )
        if not actions:
            continue
        views = [as_seen_by(each, scene.request.member, is_gm=scene.is_gm) for each in actions]
        seen = [view for view in views if view]
        statement = draw_up(scene, character, actions, last=span.closing)
        if seen or statement.movements:
            accounts.append((character, seen))
            statements[character.id] = statement
    if not accounts:
        advice = "" if scene.active else scene.how_to_start
        raise Refusal(f"You had no character in {span.campaign.calendar.name(month)}.", advice)
    return OwnMonth(span.rulebook, span.campaign, month, accounts, statements)


def _span(scene: Scene, month: int | None) -> _Span:
    reader = scene.reader
    campaign = scene.campaign
    if campaign.month == 1:
        raise Refusal(
            f"The first Gazette appears when {campaign.month_name} ends.",
            "Until then, see /standings.",
        )
    month = campaign.month - 1 if month is None else month
    closing = ledger.closing_number(reader, campaign.id, month)
    if not closing:
        advice = "" if scene.request.is_tap else f"Choose one from 1 to {campaign.month - 1}."
        raise Refusal("That month has not ended.", advice)
    rulebook = rulebook_with(ledger.house_rules_at(reader, campaign.id, closing))
    previous = ledger.closing_number(reader, campaign.id, month - 1)
    start = ledger.with_past(reader, campaign).calendar.start_for(month)
    return _Span(month, previous, closing, rulebook, replace(campaign, start=start))


def _year(scene: Scene, december: int) -> list[Record]:
    months = range(max(1, december - _DECEMBER + 1), december + 1)
    closings = (ledger.closing(scene.reader, scene.campaign.id, month) for month in months)
    return records(filter(None, closings))


def _last_issue(scene: Scene, month: int) -> tuple[dict[int, Standing], dict[str, int]]:
    """The standings and the free seats, as the month before left them."""
    closing = ledger.closing(scene.reader, scene.campaign.id, month - 1)
    if closing is None:
        return {}, {}
    noted = next((each for _, each in closing.events(WentToPress)), WentToPress())
    return {each.character: each for each in ranked(closing)}, noted.free_seats or {}


def _movers(closing: Action, former: dict[int, Standing]) -> list[Mover]:
    ends = {change.subject: end for change, end in closing.events(MonthEnd)}
    return [
        Mover(each, ends[each.character], former.get(each.character)) for each in ranked(closing)
    ]


def _report_outlook(gazette: Gazette, closing: Action) -> None:
    """An older month's end noted the next deadline only if it used one up."""
    for _, used in closing.events(DeadlineUsed):
        gazette.went_to_press = WentToPress(due_at=used.next_due_at)
    for _, noted in closing.events(WentToPress):
        gazette.went_to_press = noted
    for change in closing.changes:
        if change.kind == "race" and change.before is None and change.after:
            gazette.fixtures.append(states.from_document(Race, change.after))


def _report(gazette: Gazette, action: Action) -> None:
    if action.kind in _NOTICED:
        gazette.notices.append(action)
    _report_races(gazette, action)
    gazette.meetings += meetings_in(action)
    gazette.commissions += commissions_in(action)
    for change in action.changes:
        if change.kind == "race" and _is_called_off(change, gazette.month):
            gazette.called_off.append(change.name)
        gazette.pursuits += exploits_in(change)
        events = [each for each in change.events if is_news(each)]
        if change.kind == "character" and events:
            diary = gazette.diaries.setdefault(change.subject, Diary(change.name))
            diary.name = change.name
            diary.events += events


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


def _is_called_off(race: Change, month: int) -> bool:
    """New rules may withdraw a fixture, which is news once an issue has announced it."""
    return month > 1 if race.after is None else race.after.get("status") == "cancelled"


def is_news(event: Event) -> bool:
    """A ruling is kept out of the news if it has no line, or came to nothing."""
    if isinstance(event, Ruled):
        return bool(event.ruling.line) if event.ruling else not event.unmet
    return not isinstance(event, PrivateBusiness)
