"""Charts, as PNG bytes. These are slow, so they are called off the event loop, on one thread.

Each has a solid ground of its own, which reads the same in both of Discord's themes.
"""

import io
from functools import cache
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
    from matplotlib.legend import Legend

_GROUND = "#20232a"
_GRID = "#3c414d"
_TEXT = "#eceef2"
_GOLD = "#f1c40f"
_BLUE = "#6cb8f0"
_ROSE = "#f08ca8"
_COLOURS = (_GOLD, _BLUE, "#7fd8a0", "#f0925c", "#c3a0f5")
_DASHES = ("-", "--", ":", "-.")
_SIZE = 15
_LINE = 680  # a line's letters, times the size at which they just fit the picture
_KEY_LETTERS = 7  # the room that a legend takes for each sample of a line
_RIGHT_TO_LEFT = range(0x590, 0x900)  # code points of Hebrew, Arabic and their neighbours
_STYLE = {
    "figure.facecolor": _GROUND,
    "font.size": _SIZE,
    "text.parse_math": False,  # a name may have dollar signs
    "axes.facecolor": _GROUND,
    "axes.edgecolor": "none",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.xmargin": 0.01,
    "axes.titley": 1,  # or a place is sought for each panel's empty title
    "grid.color": _GRID,
    "lines.linewidth": 3,
    "legend.loc": "lower left",
    "legend.frameon": False,
    "legend.borderaxespad": 0,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _TEXT),
    **dict.fromkeys(("xtick.bottom", "ytick.left"), False),
}


def career(career: Career) -> bytes:
    title = drawable(career.name, "A career")
    if not career.is_whole:
        title += f"\n(the last {CAREER_STEPS:,} actions)"
    if career.has_secrets:
        title += "\n(secret rolls left out)"
    has_levels = bool(career.milestones[-1].level)
    figure = _blank_figure((3.25, 2.15, 1.6) if has_levels else (3.25, 2.15))
    panels = figure.axes
    _plot_scores(panels[0], career)
    _plot_points(panels[1], career)
    if has_levels:
        _plot_levels(panels[2], career)
    _mark_months(panels[1], career)
    panels[-1].set_xlabel("Month" if career.calendar.start is None else "")
    return _png(figure, title)


def _plot_scores(axes: "Axes", career: Career) -> None:
    steps = career.milestones
    styles = cycle((colour, dashes) for dashes in _DASHES for colour in _COLOURS)
    for number, (key, name) in enumerate(career.abilities.items(), 1):
        colour, dashes = next(styles)
        line = [each.scores[key] / POINT if key in each.scores else nan for each in steps]
        label = f"{drawable(name, f'Ability {number}')} {score_text(steps[-1].scores[key])}"
        axes.plot(line, color=colour, linestyle=dashes, label=label)
    axes.set_ylim(floor(axes.dataLim.ymin) - 0.2, ceil(axes.dataLim.ymax) + 0.2)
    axes.locator_params(axis="y", nbins=5, integer=True, min_n_ticks=1)


def _plot_points(axes: "Axes", career: Career) -> None:
    totals = [each.social_points for each in career.milestones]
    axes.plot(totals, color=_ROSE, label=f"Social Points {whole_text(totals[-1])}")
    axes.axhline(0, color=_TEXT, linewidth=0.8)
    low, high = min(0, *totals), max(1, *totals)
    axes.set_ylim(low - (high - low) / 20, high + (high - low) / 20)
    axes.locator_params(axis="y", nbins=4, integer=True)


def _plot_levels(axes: "Axes", career: Career) -> None:
    levels = [each.level or nan for each in career.milestones]
    label = f"Social Level {levels[-1]}"
    axes.plot(levels, color=_TEXT, drawstyle="steps-post", label=label)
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
    figure = _blank_figure((4.8,))
    (axes,) = figure.axes
    spreads = forecast.spreads
    axes.plot([each.median / POINT for each in spreads], color=_GOLD, label="Median")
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
    axes.set_xlabel("Outings")
    return _png(figure, drawable(subject, "The outlook"))


def _blank_figure(heights: tuple[float, ...]) -> "Figure":
    """Panels of these heights in inches. They are slow to build, so they are wiped and reused."""
    figure = _figure(heights)
    for axes in figure.axes:
        for plotted in (*axes.lines, *axes.collections):
            plotted.remove()
        axes.relim()
    return figure


@cache
def _figure(heights: tuple[float, ...]) -> "Figure":
    # These are large, so a bot that draws nothing never loads them.
    from matplotlib import style
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    style.use(_STYLE)
    figure = Figure(figsize=(6.4, sum(heights)), dpi=125)
    figure.subplots(len(heights), sharex=True, height_ratios=heights)
    unlabelled = [axes.yaxis for axes in figure.axes] + [axes.xaxis for axes in figure.axes[:-1]]
    for axis in unlabelled:
        axis.set_label_coords(0, 0)  # or every tick is measured, to find a place for no label
    FigureCanvasAgg(figure)  # so that what is measured for the margins is not measured again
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


def _add_legend(axes: "Axes") -> "Legend":
    labels = axes.get_legend_handles_labels()[1]
    columns = 3 if len(labels) > 6 else min(2, len(labels))
    letters = columns * (max(map(len, labels)) + _KEY_LETTERS)
    return axes.legend(bbox_to_anchor=(0, 1), ncols=columns, fontsize=min(_SIZE, _LINE / letters))


def _png(figure: "Figure", title: str) -> bytes:
    """The margins are set here, in pixels, as matplotlib's own layout takes most of its time."""
    size = min(_SIZE + 3, 0.9 * _LINE / max(map(len, title.splitlines())))
    heading = figure.suptitle(title, fontsize=size, fontweight="bold")
    legend, *_ = [_add_legend(axes) for axes in figure.axes]
    digits = max(len(f"{limit:.0f}") for axes in figure.axes for limit in axes.get_ylim())
    width, height = figure.bbox.size
    figure.subplots_adjust(
        left=(30 + 17 * digits) / width,
        right=1 - 30 / width,
        top=(heading.get_window_extent().y0 - 15 - legend.get_window_extent().height) / height,
        bottom=85 / height,
        hspace=0.45,
    )
    image = io.BytesIO()
    figure.savefig(image, format="png", pil_kwargs={"compress_level": 1})
    return image.getvalue()
