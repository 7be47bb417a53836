"""Charts, as PNG bytes. These are slow, so they are called off the event loop.

Each has a solid ground of its own, which reads the same in both of Discord's themes.
"""

import io
from itertools import cycle
from math import ceil, floor
from typing import TYPE_CHECKING

from game.reports.history import CAREER_STEPS, Career
from rules.contests.odds import Forecast
from rules.frame import POINT
from rules.numbers import score_text, whole_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_GROUND, _GRID, _TEXT = "#20232a", "#3c414d", "#eceef2"
_GOLD, _BLUE, _ROSE = "#f1c40f", "#6cb8f0", "#f08ca8"
_COLOURS = (_GOLD, _BLUE, "#7fd8a0", "#f0925c", "#c3a0f5")
_DASHES = ("-", "--", ":", "-.")
_SIZE = 15


def career(career: Career) -> bytes:
    title = _drawable(career.name, "A career")
    if not career.is_whole:
        title += f"\n(the last {CAREER_STEPS:,} actions)"
    if career.has_secrets:
        title += "\n(secret rolls left out)"
    steps = career.milestones
    heights = (3, 2, 1.5) if steps[-1].level else (3, 2)
    figure = _figure(title, height=1.08 * sum(heights))
    scores, points, *ladder = panels = figure.subplots(
        len(heights), sharex=True, height_ratios=heights
    )
    for axes in ladder:
        levels = [each.level or float("nan") for each in steps]
        axes.plot(
            levels,
            color=_TEXT,
            linewidth=3,
            drawstyle="steps-post",
            label=f"Social Level {steps[-1].level}",
        )
        axes.locator_params(axis="y", nbins=3, integer=True, min_n_ticks=1)
    styles = [(colour, dashes) for dashes in _DASHES for colour in _COLOURS]
    for number, ((key, name), (colour, dashes)) in enumerate(
        zip(career.abilities.items(), cycle(styles)), 1
    ):
        line = [each.scores[key] / POINT if key in each.scores else float("nan") for each in steps]
        label = f"{_drawable(name, f'Ability {number}')} {score_text(steps[-1].scores[key])}"
        scores.plot(line, color=colour, linestyle=dashes, linewidth=3, label=label)
    totals = [each.social_points for each in steps]
    points.plot(totals, color=_ROSE, linewidth=3, label=f"Social Points {whole_text(totals[-1])}")
    points.axhline(0, color=_TEXT, linewidth=0.8)
    points.locator_params(axis="y", nbins=4, integer=True)
    is_named = career.calendar.start is not None
    months = {each.month: index for index, each in reversed(list(enumerate(steps)))}
    ticks = _spaced(
        {index: month for month, index in months.items()}, len(steps) / (5 if is_named else 12)
    )
    names = [career.calendar.name(month).split() for month in ticks.values()]
    points.set_xticks(
        list(ticks), [f"{name[:3]}\n{number}" if is_named else number for name, number in names]
    )
    scores.set_ylim(floor(scores.dataLim.ymin) - 0.2, ceil(scores.dataLim.ymax) + 0.2)
    scores.locator_params(axis="y", nbins=5, integer=True, min_n_ticks=1)
    for axes in panels:
        _dress(axes, "Month" if axes is panels[-1] and not is_named else "")
    return _png(figure)


def forecast(subject: str, forecast: Forecast) -> bytes:
    figure = _figure(_drawable(subject, "The outlook"), height=4.8)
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


def _drawable(text: str, otherwise: str) -> str:
    """The bundled font lacks some scripts and cannot join others. The embed still has the name."""
    from matplotlib.font_manager import findfont, get_font

    glyphs = get_font(findfont("DejaVu Sans:bold")).get_charmap()
    is_drawn = all(ord(each) in glyphs and not 0x590 <= ord(each) <= 0x8FF for each in text)
    return text if is_drawn else otherwise


def _spaced(labels: dict[int, int], gap: float) -> dict[int, int]:
    kept: dict[int, int] = {}
    for position in sorted(labels):
        if not kept or position - max(kept) >= gap:
            kept[position] = labels[position]
    return kept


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
