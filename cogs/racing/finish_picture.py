"""The picture of a race's finish. It is drawn large and then halved, which smooths its edges."""

import io
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from cogs.kit.charts import bold_font, drawable
from cogs.kit.reply import Chart
from rules.numbers import ordinal
from rules.racing.race import Finish

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw
    from PIL.ImageFont import FreeTypeFont

_MOST_LANES = 8  # more could not be read on a phone
_WIDTH = 1560
_HEAD = 220
_LANE = 176
_FOOT = 90
_POST = 1440
_LONGEST_LEAD = 520
_LENGTH = 130  # the ground lost for each point behind the winner
_NECK = 26  # and for each place, so that nobody looks level
_SCALE = 1.9  # of a horse

_NIGHT = "#14281d"
_TURF = ("#3f7d47", "#38723f")
_CREAM = "#fbf5e3"
_GOLD = "#f1c40f"
_MEDALS = {1: _GOLD, 2: "#d5d9de", 3: "#dd9a5b"}
_SILKS = ("#e63946", "#6cb8f0", "#f1c40f", "#f08ca8", "#c3a0f5", "#f0925c", "#5fe0d0", "#ffffff")
_COATS = ("#3a2112", "#e4e0d8", "#1b1715", "#a85a28", "#5c3319")

# A horse at the gallop and its rider, as outlines, with the nose at x = 0.
_BODY = (
    (0, 33), (-3, 37), (-9, 35), (-17, 30), (-24, 36), (-30, 47), (-33, 56), (-42, 60), (-58, 60),
    (-72, 56), (-82, 58), (-91, 53), (-94, 44), (-90, 37), (-80, 34), (-64, 37), (-50, 35),
    (-40, 28), (-29, 20), (-19, 17), (-18, 10), (-14, 17), (-9, 22),
)  # fmt: skip
_LEGS = (
    ((-37, 53), (-21, 61), (-5, 67)),
    ((-41, 55), (-29, 68), (-38, 79)),
    ((-85, 50), (-98, 63), (-116, 71)),
    ((-80, 52), (-84, 68), (-99, 80)),
)
_TAIL = ((-90, 38), (-101, 32), (-113, 33), (-124, 41), (-112, 40), (-104, 43), (-93, 43))
_JACKET = ((-66, 22), (-60, 14), (-47, 10), (-41, 15), (-31, 24), (-33, 27), (-46, 20), (-58, 27))
_BREECHES = ((-63, 24), (-50, 33))
_BOOT = ((-50, 33), (-56, 46), (-51, 48))
_FACE = ((-44, 4), (-35, 13))
_CAP = ((-45, 8), (-44, 3), (-39, 1), (-35, 4), (-30, 7))


def finish_chart(finishes: Sequence[Finish], margin: str) -> Chart:
    winner, *beaten = finishes[:_MOST_LANES]
    placings = ", ".join(f"{ordinal(each.place)} {each.runner.name}" for each in beaten)
    alt_text = f"The finish of {winner.race}. {winner.runner.name} wins {margin}; {placings}."
    return Chart(partial(_draw, finishes, margin), alt_text)


def _draw(finishes: Sequence[Finish], margin: str) -> bytes:
    from PIL import Image, ImageDraw  # a bot that draws nothing never loads it

    shown = finishes[:_MOST_LANES]
    unseen = len(finishes) - len(shown)
    bottom = _HEAD + _LANE * len(shown)
    image = Image.new("RGB", (_WIDTH, bottom + (_FOOT if unseen else 24)), _NIGHT)
    pen = ImageDraw.Draw(image)
    title = _fitted(drawable(shown[0].race, "The finish"), 76, _WIDTH - 80)
    pen.text((40, 76), title, _GOLD, _font(76), "lm")
    pen.text((40, 160), f"Won {margin}", _CREAM, _font(52), "lm")
    for lane in range(len(shown)):
        top = _HEAD + lane * _LANE
        pen.rectangle((0, top, _WIDTH, top + _LANE), _TURF[lane % 2])
    pen.rectangle((_POST, _HEAD - 40, _POST + 12, bottom), _CREAM)
    pen.ellipse((_POST - 32, _HEAD - 94, _POST + 44, _HEAD - 18), _CREAM, _SILKS[0], 16)
    for lane, (finish, nose) in enumerate(zip(shown, _noses(shown), strict=True)):
        _draw_lane(pen, finish, nose, top=_HEAD + lane * _LANE)
    if unseen:
        pen.text((40, bottom + _FOOT / 2), f"and {unseen} more behind", _CREAM, _font(52), "lm")
    content = io.BytesIO()
    image.reduce(2).save(content, "png")
    return content.getvalue()


def _noses(finishes: Sequence[Finish]) -> list[float]:
    """How far each has come. A strung-out field is drawn closer, to leave room for the names."""
    best = finishes[0].runner.total
    gaps = [(best - each.runner.total) * _LENGTH + (each.place - 1) * _NECK for each in finishes]
    squeeze = min(1, _LONGEST_LEAD / gaps[-1])
    return [_POST + 16 - gap * squeeze for gap in gaps]


def _draw_lane(pen: "ImageDraw", finish: Finish, nose: float, top: int) -> None:
    runner = finish.runner
    middle = top + _LANE / 2
    medal = _MEDALS.get(finish.place)
    pen.ellipse((32, middle - 44, 120, middle + 44), medal or _NIGHT)
    pen.text((76, middle), str(finish.place), _NIGHT if medal else _CREAM, _font(56), "mm")
    room = nose + min(x for x, _ in _TAIL) * _SCALE - 160
    name = drawable(runner.name, f"The {ordinal(finish.place)} rider")
    pen.text((144, middle - 26), _fitted(name, 58, room), _CREAM, _font(58), "lm")
    below = drawable(f"on {runner.mount.name}", "") if runner.mount.name else "a rival"
    colour = "#ffe58a" if runner.character else "#cfe5cc"
    pen.text((144, middle + 38), _fitted(below, 44, room), colour, _font(44), "lm")
    _draw_horse(pen, runner.key, nose, top + 10)


def _draw_horse(pen: "ImageDraw", key: int, nose: float, top: int) -> None:
    """The colours go by the runner's key, so a character has the same in every race."""

    def placed(points: Sequence[tuple[int, int]]) -> list[tuple[float, float]]:
        return [(nose + x * _SCALE, top + y * _SCALE) for x, y in points]

    coat = _COATS[key % len(_COATS)]
    silks = _SILKS[key % len(_SILKS)]
    for leg in _LEGS:
        pen.line(placed(leg[:2]), coat, 16)
        pen.line(placed(leg), coat, 9, "curve")
    pen.polygon(placed(_TAIL), coat)
    pen.polygon(placed(_BODY), coat)
    pen.line(placed(_BREECHES), _CREAM, 15)
    pen.line(placed(_BOOT), "#000000", 10, "curve")
    pen.polygon(placed(_JACKET), silks)
    pen.ellipse(placed(_FACE), "#eebf9a")
    pen.polygon(placed(_CAP), silks)


def _fitted(text: str, size: int, room: float) -> str:
    while len(text) > 1 and _font(size).getlength(text) > room:
        text = text[:-2].rstrip() + "…"
    return text


@cache
def _font(size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(bold_font(), size)
