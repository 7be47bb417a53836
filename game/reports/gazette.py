"""The news of a finished month, gathered from the ledger alone."""

from dataclasses import dataclass, field

from db import ledger
from db.actions import Action, Change, Event
from game.core.outcomes import Outcome
from game.core.scene import Scene
from rules.battle import Battle
from rules.calendar import MonthEnd
from rules.check import Check
from rules.errors import Refusal
from rules.orders import Sealed
from rules.race import Finish
from rules.rulebook import Rulebook
from rules.standings import Standing, rank

_NOTICED = ("create", "commission", "retire", "rename", "buy")


@dataclass
class Diary:
    """One character's month."""

    name: str
    events: list[Event] = field(default_factory=list)
    end: MonthEnd | None = None


@dataclass(frozen=True)
class Mover:
    standing: Standing
    gain: int
    former_place: int | None


@dataclass
class Gazette(Outcome):
    rulebook: Rulebook
    title: str
    month: int
    diaries: dict[int, Diary] = field(default_factory=dict)
    races: list[list[Finish]] = field(default_factory=list)
    notices: list[Action] = field(default_factory=list)
    standings: list[Mover] = field(default_factory=list)

    def checks(self) -> list[tuple[str, Check]]:
        return [
            (diary.name, event)
            for diary in self.diaries.values()
            for event in diary.events
            if isinstance(event, Check)
        ]

    def battles(self) -> list[tuple[str, Battle]]:
        return [
            (diary.name, event)
            for diary in self.diaries.values()
            for event in diary.events
            if isinstance(event, Battle)
        ]


async def gather(scene: Scene, month: int | None) -> Gazette:
    reader, campaign = scene.reader, scene.campaign
    if campaign.month == 1:
        raise Refusal("The first Gazette appears when month 1 ends.", "Until then, see /standings.")
    month = campaign.month - 1 if month is None else month
    if not 1 <= month < campaign.month:
        raise Refusal(f"Choose a month that has ended, from 1 to {campaign.month - 1}.")
    gazette = Gazette(scene.rulebook, campaign.name, month)
    previous = await ledger.closing(reader, campaign.id, month - 1)
    closing = await ledger.closing(reader, campaign.id, month)
    first, last = previous.number if previous else 0, closing.number if closing else 0
    async for action in ledger.standing_between(reader, campaign.id, first, last):
        if not action.secret:
            _report(gazette, action)
    former = {each.character: each.place for each in _ranked(previous.changes if previous else ())}
    ends = {number: diary.end for number, diary in gazette.diaries.items() if diary.end}
    gazette.standings = [
        Mover(standing, ends[standing.character].month_points, former.get(standing.character))
        for standing in rank(
            (number, gazette.diaries[number].name, end.social_points)
            for number, end in ends.items()
        )
    ]
    return gazette


def _report(gazette: Gazette, action: Action) -> None:
    if action.kind in _NOTICED:
        gazette.notices.append(action)
    if action.kind == "race":
        events = [event for change in action.changes for event in change.events]
        finishes = [event for event in events if isinstance(event, Finish)]
        gazette.races.append(sorted(finishes, key=lambda finish: finish.place))
    for change in action.changes:
        if change.kind == "character" and change.events:
            diary = gazette.diaries.setdefault(change.subject, Diary(change.name))
            diary.name = change.name
            for event in change.events:
                if isinstance(event, MonthEnd):
                    diary.end = event
                elif not isinstance(event, Sealed):
                    diary.events.append(event)


def _ranked(changes: tuple[Change, ...]) -> list[Standing]:
    return rank(
        (change.subject, change.name, event.social_points)
        for change in changes
        for event in change.events
        if isinstance(event, MonthEnd)
    )
