"""The Gazette's words for who leads Society: the month's standings, and December's crown."""

from collections import Counter
from collections.abc import Iterator

from cogs.characters.standings import place_text
from cogs.gazette import remarks
from cogs.gazette.chapters import is_in_vain
from cogs.gazette.story import STANDINGS, TOWN, YEAR, Interest, Story
from cogs.gazette.voice import Voice, narrated
from cogs.kit.text import bold, escape
from game.gazette.gazette import Gazette, Mover
from game.gazette.year import Feat, Record
from rules.names import some_of
from rules.numbers import counted, signed, whole_text
from rules.post.orders import Skipped

_MOST_TIED = 6  # names in one line
_FEATS: dict[Feat, tuple[str, str]] = {
    "points": ("Most points in the year", "point"),
    "led": ("Longest at the top", "month"),
    "month": ("Best single month", "point"),
    "levels": ("Greatest rise", "level"),
}


def stories(gazette: Gazette, voice: Voice) -> Iterator[Story]:
    if not gazette.standings:
        return
    leaders = [each for each in gazette.standings if each.standing.place == 1]
    if gazette.year is not None:
        yield Story(YEAR, _crown(gazette, leaders), Interest.YEAR)
        yield from (Story(YEAR, _record(each)) for each in gazette.year)
    elif len(leaders) == 1 and len(gazette.standings) > 1:
        yield _leader(gazette, voice, leaders[0])
    best = max(gazette.standings, key=lambda mover: mover.end.month_points)
    points = Counter(each.end.month_points for each in gazette.standings)
    is_clear = best.end.month_points > 0 and points[best.end.month_points] == 1
    if is_clear and leaders != [best] and not _has_failed(gazette, best):
        name = best.standing.name
        text = f"{bold(name)} had the best month, with {counted(best.end.month_points, 'point')}."
        yield Story(None, narrated(text, voice.remark(remarks.RISING)), Interest.RISING)
    worst = min(gazette.standings, key=lambda mover: mover.end.month_points)
    is_clear = worst.end.month_points < 0 and points[worst.end.month_points] == 1
    if is_clear and worst.standing.place > 1:
        yield Story(TOWN, f"*{voice.remark(remarks.RUMOURS, worst.standing.name)}*")
    for mover in gazette.standings:
        yield Story(STANDINGS, _mover(mover, gazette.month))


def _has_failed(gazette: Gazette, mover: Mover) -> bool:
    """Whether an order of the month was skipped, came to nothing, or sought a position in vain."""
    diary = gazette.diaries[mover.standing.character]
    return any(isinstance(each, Skipped) for each in diary.events) or any(
        each.pursued.unmet or is_in_vain(gazette.rulebook, each)
        for each in gazette.pursuits
        if each.name == diary.name
    )


def _leader(gazette: Gazette, voice: Voice, leader: Mover) -> Story:
    name = leader.standing.name
    if _has_led(leader):
        return Story(None, voice.remark(remarks.UNMOVED, name), Interest.UNMOVED)
    deposed = [
        f" from {escape(each.standing.name)}" for each in gazette.standings if _has_led(each)
    ]
    text = f"{bold(name)} takes first place in Society{''.join(deposed)}."
    return Story(None, narrated(text, voice.remark(remarks.RISEN, name)), Interest.LEADER)


def _has_led(mover: Mover) -> bool:
    return bool(mover.former and mover.former.place == 1 and not mover.former.is_tied)


def _crown(gazette: Gazette, leaders: list[Mover]) -> str:
    year = f"the year {gazette.campaign.calendar.year(gazette.month)}".rstrip()
    names = some_of([bold(each.standing.name) for each in leaders], _MOST_TIED)
    end = leaders[0].end
    merit = f"at Level {end.level}" if end.level else f"with {counted(end.social_points, 'point')}"
    return f"The crown of {year} goes to {names}, first in Society {merit}."


def _record(record: Record) -> str:
    feat, unit = _FEATS[record.feat]
    names = some_of([bold(name) for name in record.names], _MOST_TIED)
    return f"{feat}: {names}, {counted(record.figure, unit)}."


def _mover(mover: Mover, month: int) -> str:
    standing = mover.standing
    end = mover.end
    value = f"Level {end.level}" if end.level else whole_text(standing.value)
    return (
        f"{place_text(standing)} {escape(standing.name)} · "
        f"**{value}** ({signed(end.month_points)}){_movement(mover, month)}"
    )


def _movement(mover: Mover, month: int) -> str:
    """How the Social Level has moved or, without levels, the place in the standings."""
    end = mover.end
    if end.level:
        if not end.level_before or end.level == end.level_before:
            return ""
        return " · risen" if end.level > end.level_before else " · fallen"
    if mover.former is None:
        return " · new" if month > 1 else ""
    climb = mover.former.place - mover.standing.place
    return f" · {'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else ""
