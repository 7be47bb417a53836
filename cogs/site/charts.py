"""The site's charts, as the figures from which a template draws SVG."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from game.gazette.gazette import Gazette
from game.history.history import Career
from game.site.contents import Site
from rules.calendar import Calendar
from rules.characters.society import level_of
from rules.frame import POINT
from rules.numbers import score_text, whole_text

_NAMED = 6  # how many of the leaders have a colour of their own
_MOST_LINES = 60  # more would only blacken the chart
_PENS = 18  # the style sheet has six colours, each in three kinds of stroke
_GRID = 1000  # a line's points are whole numbers up to this
_MOST_LEVELS = 5  # gaps between the rules across a chart
_MOST_MONTHS = 5  # labels under a chart, so that they fit a phone
_MONTH_STEPS = (1, 2, 3, 6)

_Point = tuple[float, float]  # months since the campaign began, and a value


class _Tick(NamedTuple):
    percent: float  # from the left, or from the top
    label: str


class _Stroke(NamedTuple):
    label: str  # empty for one of the crowd, which is drawn faintly
    pen: int
    points: str


@dataclass(frozen=True)
class _Plot:
    title: str
    strokes: list[_Stroke]
    levels: list[_Tick]
    months: list[_Tick]


class _Series(NamedTuple):
    label: str
    points: Sequence[_Point]


class Progress:
    """Everybody's Social Points and Social Level month by month, as the Gazettes gave them."""

    def __init__(self) -> None:
        self._points: dict[int, list[_Point]] = defaultdict(list)
        self._levels: dict[int, list[_Point]] = defaultdict(list)

    def note(self, gazette: Gazette) -> None:
        for mover in gazette.standings:
            character = mover.standing.character
            end = mover.end
            opening = end.social_points - end.month_points
            _extend(self._points[character], gazette.month, opening, end.social_points)
            if end.level:
                opening = end.level_before or end.level
                _extend(self._levels[character], gazette.month, opening, end.level)

    def plots(self, site: Site) -> list[_Plot]:
        """Chart the race up to the present. Call this once, after noting every Gazette."""
        if not site.standings:
            return []
        self._note_the_present(site)
        plots = [self._plot("Social Points", self._points, site)]
        if site.rulebook.society.levels:
            plots.insert(0, self._plot("Social Level", self._levels, site))
        return plots

    def _note_the_present(self, site: Site) -> None:
        month = site.campaign.month
        for standing in site.standings:
            character = site.cast[standing.character]
            opening = character.social_points - character.month_points
            level = level_of(site.rulebook, character)
            for line, first, value in [
                (self._points[character.id], opening, character.social_points),
                (self._levels[character.id], level, level),
            ]:
                if not line or line[-1][1] != value:  # a month that has only begun is no news
                    _extend(line, month, first, value)

    @staticmethod
    def _plot(title: str, lines: dict[int, list[_Point]], site: Site) -> _Plot:
        names = {each.character: each.name for each in site.standings[:_NAMED]}
        leaders_first = dict.fromkeys([*(each.character for each in site.standings), *lines])
        series = [_Series(names.get(each, ""), lines[each]) for each in leaders_first]
        return _plot(title, series[:_MOST_LINES], site.campaign.calendar)


def career_plots(career: Career) -> list[_Plot]:
    """Chart the same milestones as the history's message does."""
    steps = list(zip(_moments(career), career.milestones, strict=True))
    last = career.milestones[-1]
    scores = [
        _Series(
            f"{name} {score_text(last.scores[key])}",
            [(moment, each.scores[key] / POINT) for moment, each in steps if key in each.scores],
        )
        for key, name in career.abilities.items()
        if key in last.scores
    ]
    points = [(moment, each.social_points) for moment, each in steps]
    levels = [(moment, each.level) for moment, each in steps if each.level]
    charted = {"Abilities": scores, "Social Points": [_Series("Social Points", points)]}
    if levels:
        charted["Social Level"] = [_Series("Social Level", _as_steps(levels))]
    return [_plot(title, series, career.calendar) for title, series in charted.items() if series]


def _extend(line: list[_Point], month: int, opening: int, closing: int) -> None:
    if not line:
        line.append((month - 1, opening))
    line.append((month, closing))


def _moments(career: Career) -> list[float]:
    """The career starts as its first month opens. Later milestones share their month evenly."""
    first, *later = career.milestones
    in_month = Counter(each.month for each in later)
    so_far: Counter[int] = Counter()
    moments = [first.month - 1.0]
    for milestone in later:
        so_far[milestone.month] += 1
        moments.append(milestone.month - 1 + so_far[milestone.month] / in_month[milestone.month])
    return moments


def _as_steps(points: Sequence[_Point]) -> list[_Point]:
    """Hold each value until the next, where a plain line would slope."""
    stepped = [points[0]]
    for moment, value in points[1:]:
        stepped += [(moment, stepped[-1][1]), (moment, value)]
    return stepped


def _plot(title: str, series: list[_Series], calendar: Calendar) -> _Plot:
    points = [point for each in series for point in each.points]
    start = floor(min(moment for moment, _ in points))
    end = max(start + 1, ceil(max(moment for moment, _ in points)))
    levels = _round_values([value for _, value in points])

    def across(moment: float) -> float:
        return (moment - start) / (end - start)

    def down(value: float) -> float:
        return (levels[-1] - value) / (levels[-1] - levels[0])

    def drawn(line: Iterable[_Point]) -> str:
        return " ".join(f"{across(x) * _GRID:.0f},{down(y) * _GRID:.0f}" for x, y in line)

    return _Plot(
        title=title,
        strokes=[
            _Stroke(each.label, pen=number % _PENS, points=drawn(each.points))
            for number, each in enumerate(series)
        ],
        levels=[_Tick(round(down(each) * 100, 1), whole_text(each)) for each in levels],
        months=[
            _Tick(round(across(each - 1) * 100, 1), _short_name(calendar, each))
            for each in _labelled_months(start + 1, end)
        ],
    )


def _round_values(values: list[float]) -> range:
    """A few evenly spaced round numbers, which span all the values."""
    low = floor(min(values))
    high = max(low + 1, ceil(max(values)))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * _MOST_LEVELS)
    return range(low // step * step, ceil(high / step) * step + 1, step)


def _labelled_months(first: int, last: int) -> range:
    """A label stands to the right of its tick, so none is put near the right-hand edge."""
    least = (last - first + 1) / _MOST_MONTHS
    step = next((each for each in _MONTH_STEPS if each >= least), ceil(least / 12) * 12)
    return range(first, last + 2 - ceil(least), step)


def _short_name(calendar: Calendar, month: int) -> str:
    if not calendar.year(month):
        return calendar.title(month)
    name, year = calendar.name(month).split()
    return f"{name[:3]} {year}"
