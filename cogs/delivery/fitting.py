"""Keeping a message within the bytes that Discord takes, which its docs do not state.

A larger one is shortened, says so, and has all its words attached.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from cogs.kit.text import CONTENT, clip, size, unmarked
from game.core.files import File

MESSAGE_BYTES = 9000  # of content, embeds and components. Discord fails at about 10,000

_ROOM = MESSAGE_BYTES - 100  # a chart's address is edited in afterwards
_LEAST_FOR_WORDS = 3000  # however large the menus are
_SHORTEST = 24  # bytes, to which a text may be cut
_SHORTENED = "-# This is shortened to fit Discord. The whole of it is attached."
_LEFT_OUT = " Some choices are left out of its menus."

Part = dict[str, Any]  # of a message, as Discord's JSON has it


class Body(NamedTuple):
    content: str
    embeds: list[Part]
    rows: list[Part]


def is_too_large(body: Body) -> bool:
    return size(body) > _ROOM


def shortened(whole: Body) -> Body:
    """Cut the longest texts, of the menus first, until the message fits."""
    _, embeds, rows = deepcopy(whole)
    words = size([whole.content, embeds, _SHORTENED, _LEFT_OUT])
    _shorten_controls(rows, _ROOM - min(words, _LEAST_FOR_WORDS))
    note = _SHORTENED
    if len(_options(rows)) < len(_options(whole.rows)):
        note += _LEFT_OUT
    content = clip(whole.content, CONTENT - len(note) - 1)
    for most in _ever_less(MESSAGE_BYTES):
        content = _cut(content, most)
        for part, key in _texts(embeds):
            part[key] = _cut(part[key], most)
        body = Body(f"{content}\n{note}".strip(), embeds, rows)
        if not is_too_large(body):
            break
    return body


def as_file(whole: Body) -> File:
    texts = [whole.content, *(part[key] for part, key in _texts(whole.embeds))]
    paragraphs = [unmarked(each) for each in texts]
    for menu in _menus(whole.rows):
        choices = [(each["label"], each.get("description")) for each in menu["options"]]
        lines = [": ".join(filter(None, each)) for each in choices]
        paragraphs.append("\n- ".join([menu["placeholder"], *lines]))
    return File("whole-message.txt", "\n\n".join(filter(None, paragraphs)).encode())


def _shorten_controls(rows: list[Part], room: int) -> None:
    """Descriptions give way first, then labels, and only then the choices themselves."""
    for key in ("description", "placeholder", "label"):
        parts = [each for each in (*_controls(rows), *_options(rows)) if key in each]
        for most in _ever_less(max((size(each[key]) for each in parts), default=0)):
            if size(rows) <= room:
                return
            for each in parts:
                each[key] = _cut(each[key], most)
        if key == "description" and size(rows) > room:
            for each in parts:
                del each[key]
    while size(rows) > room and (menus := [m for m in _menus(rows) if len(m["options"]) > 1]):
        longest = max(menus, key=size)
        del longest["options"][-2]  # the last may lead to further choices
        longest["max_values"] = min(longest["max_values"], len(longest["options"]))


def _ever_less(most: int) -> Iterator[int]:
    while most > _SHORTEST:
        yield most
        most = most * 9 // 10
    yield _SHORTEST


def _cut(text: str, most: int) -> str:
    """Cut a text to `most` bytes, at the end of a line if one is near."""
    cut = text
    while size(cut) > most:
        cut = clip(text, len(cut) * most // size(cut))
    if cut != text and (end := cut.rfind("\n")) > len(cut) // 2:
        return cut[:end] + "\n…"
    return cut


def _texts(embeds: list[Part]) -> list[tuple[Part, str]]:
    """Where each text of the embeds lies, in the order of reading."""
    return [
        (part, key)
        for embed in embeds
        for part in (embed, *embed.get("fields", ()), embed.get("footer", {}))
        for key in ("title", "description", "name", "value", "text")
        if key in part
    ]


def _controls(rows: list[Part]) -> list[Part]:
    return [control for row in rows for control in row["components"]]


def _menus(rows: list[Part]) -> list[Part]:
    return [each for each in _controls(rows) if "options" in each]


def _options(rows: list[Part]) -> list[Part]:
    return [option for menu in _menus(rows) for option in menu["options"]]
