"""Charts, as PNG bytes. These are slow, so they are called off the event loop.

Each has a solid ground of its own, which reads the same in both of Discord's themes.
"""

import io
from itertools import cycle
from math import ceil, floor, nan
from typing import TYPE_CHECKING

from game.history.history import CAREER_STEPS, Career
from rules.checks.odds import Forecast
from rules.frame import POINT
from rules.numbers import score_text, whole_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_GROUND = "#20232a"
_GRID = "#3c414d"
_TEXT = "#eceef2"
_GOLD = "#f1c40f"
_BLUE = "#6cb8f0"
_ROSE = "#f08ca8"
_COLOURS = (_GOLD, _BLUE, "#7fd8a0", "#f0925c", "#c3a0f5")
_DASHES = ("-", "--", ":", "-.")
_SIZE = 15
_RIGHT_TO_LEFT = range(0x590, 0x900)  # code points of Hebrew, Arabic and their neighbours


def career(career: Career) -> bytes:
    title = drawable(career.name, "A career")
    if not career.is_whole:
        title += f"\n(the last {CAREER_STEPS:,} actions)"
    if career.has_secrets:
        title += "\n(secret rolls left out)"
    has_levels = bool(career.milestones[-1].level)
    heights = (3, 2, 1.5) if has_levels else (3, 2)
    figure = _figure(title, height=1.08 * sum(heights))
    panels = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    _plot_scores(panels[0], career)
    _plot_points(panels[1], career)
    if has_levels:
        _plot_levels(panels[2], career)
    _mark_months(panels[1], career)
    for axes in panels[:-1]:
        _dress(axes)
    _dress(panels[-1], "Month" if career.calendar.start is None else "")
    return _png(figure)


def _plot_scores(axes: "Axes", career: Career) -> None:
    steps = career.milestones
    styles = cycle((colour, dashes) for dashes in _DASHES for colour in _COLOURS)
    for number, (key, name) in enumerate(career.abilities.items(), 1):
        colour, dashes = next(styles)
        line = [each.scores[key] / POINT if key in each.scores else nan for each in steps]
        label = f"{drawable(name, f'Ability {number}')} {score_text(steps[-1].scores[key])}"
        axes.plot(line, color=colour, linestyle=dashes, linewidth=3, label=label)
    axes.set_ylim(floor(axes.dataLim.ymin) - 0.2, ceil(axes.dataLim.ymax) + 0.2)
    axes.locator_params(axis="y", nbins=5, integer=True, min_n_ticks=1)


def _plot_points(axes: "Axes", career: Career) -> None:
    totals = [each.social_points for each in career.milestones]
    axes.plot(totals, color=_ROSE, linewidth=3, label=f"Social Points {whole_text(totals[-1])}")
    axes.axhline(0, color=_TEXT, linewidth=0.8)
    axes.locator_params(axis="y", nbins=4, integer=True)


def _plot_levels(axes: "Axes", career: Career) -> None:
    levels = [each.level or nan for each in career.milestones]
    label = f"Social Level {levels[-1]}"
    axes.plot(levels, color=_TEXT, linewidth=3, drawstyle="steps-post", label=label)
    axes.locator_params(axis="y", nbins=3, integer=True, min_n_ticks=1)


def _mark_months(axes: "Axes", career: Career) -> None:
    """Put a tick where each month begins, leaving out those that would crowd the one before."""
    is_named = career.calendar.start is not None
    most_ticks = 5 if is_named else 12
    gap = len(career.milestones) / most_ticks
    beginnings: dict[int, int] = {}
    for position, milestone in enumerate(career.milestones):
        beginnings.setdefault(milestone.month, position)
    ticks: list[int] = []
    labels = []
    for month, position in beginnings.items():
        if not ticks or position - ticks[-1] >= gap:
            name, number = career.calendar.name(month).split()
            ticks.append(position)
            labels.append(f"{name[:3]}\n{number}" if career.calendar.year(month) else number)
    axes.set_xticks(ticks, labels)


def forecast(subject: str, forecast: Forecast) -> bytes:
    figure = _figure(drawable(subject, "The outlook"), height=4.8)
    axes = figure.subplots()
    spreads = forecast.spreads
    axes.plot([each.median / POINT for each in spreads], color=_GOLD, linewidth=3, label="Median")
    axes.fill_between(
        range(len(spreads)),
        [each.low / POINT for each in spreads],
        [each.high / POINT for each in spreads],
        color=_BLUE,
        alpha=0.4,
        linewidth=0,
        label="8 careers in 10",
    )
    axes.locator_params(axis="x", nbins=6, integer=True)
    axes.set_ylim(0.7, 10.3)
    axes.set_yticks([1, 2, 4, 6, 8, 10])
    _dress(axes, "Outings")
    return _png(figure)


def _figure(title: str, height: float) -> "Figure":
    from matplotlib.figure import Figure  # large, so a bot that draws nothing never loads it

    figure = Figure(figsize=(6.4, height), dpi=125, facecolor=_GROUND)
    figure.set_layout_engine("constrained", w_pad=0.15, h_pad=0.1)
    size = min(_SIZE + 3, 640 / max(map(len, title.splitlines())))
    figure.suptitle(title, color=_TEXT, fontsize=size, fontweight="bold", parse_math=False)
    return figure


def bold_font() -> str:
    """The path of the bundled font."""
    from matplotlib.font_manager import findfont

    return str(findfont("DejaVu Sans:bold"))


def drawable(text: str, otherwise: str) -> str:
    """The text, if the bundled font has its letters and need not join them."""
    from matplotlib.font_manager import get_font

    glyphs = get_font(bold_font()).get_charmap()
    is_drawn = all(ord(each) in glyphs and ord(each) not in _RIGHT_TO_LEFT for each in text)
    return text if is_drawn else otherwise


def _dress(axes: "Axes", x_label: str = "") -> None:
    axes.set_facecolor(_GROUND)
    axes.margins(x=0.01)
    axes.grid(color=_GRID)
    axes.set_axisbelow(True)
    axes.spines[:].set_visible(False)
    axes.tick_params(colors=_TEXT, labelsize=_SIZE, length=0)
    axes.set_xlabel(x_label, color=_TEXT, fontsize=_SIZE)
    is_crowded = len(axes.get_lines()) > 6
    legend = axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=3 if is_crowded else 2,
        frameon=False,
        labelcolor=_TEXT,
        fontsize=_SIZE * (0.55 if is_crowded else 1),
        borderaxespad=0,
    )
    for text in legend.get_texts():
        text.set_parse_math(False)


def _png(figure: "Figure") -> bytes:
    image = io.BytesIO()
    figure.savefig(image, format="png")
    return image.getvalue()
