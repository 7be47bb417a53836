"""Turning a reply into what discord.py sends."""

import asyncio
import io
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from typing import Any

import discord
from discord import ChannelType, ComponentType

from cogs.delivery import fitting
from cogs.delivery.fitting import Part
from cogs.kit.reply import ROW_WIDTH, Button, Form, Input, Option, Reply
from cogs.kit.text import BUTTON_LABEL, FIELD, FORM_LABEL, LABEL, clip
from game.core.files import MB, File
from rules.names import MAX_REASON

CHART = "chart.png"
_LARGEST_FILE = 24 * MB  # a whole request may hold 25, whatever the server allows
_BRIEF = 600  # letters
_ROWS = 5  # of controls
_PICKERS: dict[str, Part] = {
    "member": {"type": ComponentType.user_select.value},
    "role": {"type": ComponentType.role_select.value},
    "channel": {
        "type": ComponentType.channel_select.value,
        "channel_types": [ChannelType.text.value, ChannelType.news.value],
    },
}

Message = dict[str, Any]  # keyword arguments of a send

# matplotlib is not safe on two threads.
_chart_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="charts")

log = logging.getLogger(__name__)


async def with_chart_drawn(reply: Reply) -> Reply:
    if reply.chart is None:
        return reply
    try:
        image = await asyncio.get_running_loop().run_in_executor(_chart_thread, reply.chart.draw)
    except Exception:  # the words are worth sending without the picture
        log.exception("A chart could not be drawn")
        return reply
    reply.embeds[0].set_image(url=f"attachment://{CHART}")
    return replace(reply, file=File(CHART, image))


def to_send(reply: Reply) -> Message:
    """Build a reply's first message. A send uses up its files, so build one for each attempt."""
    embeds = list(reply.embeds[:1])
    first: Message = {"content": reply.text or None, "embeds": embeds}
    if reply.pings or reply.pings_role:
        roles = [discord.Object(reply.pings_role)] if reply.pings_role else []
        members = [discord.Object(int(each)) for each in dict.fromkeys(reply.pings)]
        first["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=members, roles=roles, replied_user=False
        )
    if reply.file:
        alt_text = clip(reply.chart.alt_text, FIELD) if reply.chart else None
        first["files"] = [_attached(reply.file, alt_text)]
    if _is_brief(reply):
        if reply.buttons:
            first["view"] = _shared_controls(tuple(reply.buttons))
        return first
    if rows := _laid_out(reply.buttons):
        first["view"] = _Controls(rows)
    body = fitting.Body(reply.text, [_without_image(each) for each in embeds], rows)
    return _shortened(first, body) if fitting.is_too_large(body) else first


def _is_brief(reply: Reply) -> bool:
    """Whether a message must fit, whatever its letters are. A roll's does, and is not measured."""
    letters = len(reply.text) + sum(map(len, reply.embeds))
    has_menu = any(each.options != () for each in reply.buttons)
    return letters <= _BRIEF and len(reply.buttons) <= ROW_WIDTH and not has_menu


def _without_image(embed: discord.Embed) -> Part:
    """So that a message is cut in the same place before and after its chart is added."""
    return {key: value for key, value in embed.to_dict().items() if key != "image"}


def _shortened(message: Message, whole: fitting.Body) -> Message:
    content, embeds, rows = fitting.shortened(whole)
    changed: Message = {
        "content": content,
        "embeds": [
            discord.Embed.from_dict(long.to_dict() | short)
            for long, short in zip(message["embeds"], embeds, strict=True)
        ],
        "files": [*message.get("files", ()), _attached(fitting.as_file(whole))],
    }
    if rows:
        changed["view"] = _Controls(rows)
    return message | changed


def _attached(file: File, alt_text: str | None = None) -> discord.File:
    return discord.File(io.BytesIO(file.content), file.name, description=alt_text)


def upload_limit(interaction: discord.Interaction[Any]) -> int:
    return min(interaction.filesize_limit, _LARGEST_FILE)


def as_edit(message: Message) -> Message:
    """Turn the arguments of a send into those of an edit, which keeps what it does not name.

    A last answer, which has no controls, keeps the question's file on purpose.
    """
    edit = dict(message)
    if "files" in edit:
        edit["attachments"] = edit.pop("files")
    if "view" in edit:
        edit.setdefault("attachments", [])
    else:
        edit["view"] = None
    return edit


def as_modal(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(form.title, FORM_LABEL), custom_id=form.custom_id)
    if form.text:
        modal.add_item(discord.ui.TextDisplay(form.text))
    for each in form.inputs:
        modal.add_item(discord.ui.Label(text=clip(each.label, FORM_LABEL), component=_input(each)))
    modal.stop()  # so that discord.py keeps nothing in memory
    return modal


def _input(field: Input) -> discord.ui.Item[Any]:
    if field.options:
        return discord.ui.Select(
            custom_id=field.name,
            placeholder=clip(field.label, LABEL),
            options=[discord.SelectOption(**_option(each)) for each in field.options],
        )
    return discord.ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.long if field.limit > MAX_REASON else discord.TextStyle.short,
        placeholder=field.hint or None,
        default=field.value or None,
        required=field.is_required,
        max_length=field.limit,
    )


class _Controls(discord.ui.View):
    """Rows as Discord's JSON has them. discord.py's own items would be built only to be sent."""

    def __init__(self, rows: list[Part]) -> None:
        super().__init__(timeout=None)
        self.stop()  # so that discord.py keeps nothing in memory: see cogs/runtime/buttons.py
        self._rows = rows

    def to_components(self) -> list[Part]:
        return self._rows


@lru_cache(maxsize=256)  # the same few recur, as under every roll
def _shared_controls(buttons: tuple[Button, ...]) -> _Controls:
    return _Controls(_laid_out(buttons))


def _laid_out(buttons: Sequence[Button]) -> list[Part]:
    """A control that names no row takes the first that has room for it."""
    rows: list[list[Part]] = [[] for _ in range(_ROWS)]
    room = [ROW_WIDTH] * _ROWS
    for button in buttons:
        width = ROW_WIDTH if button.options or button.picks else 1
        row = button.row
        if row is None:
            row = next((number for number, left in enumerate(room) if left >= width), 0)
        if room[row] < width:
            raise ValueError(f"There is no room for the control {button.custom_id}")
        room[row] -= width
        rows[row].append(_control(button))
    return [{"type": ComponentType.action_row.value, "components": each} for each in rows if each]


def _control(button: Button) -> Part:
    control: Part = {"custom_id": button.custom_id}
    if button.picks:
        control |= _PICKERS[button.picks]
        control["placeholder"] = clip(button.label, LABEL)
    elif button.options:
        control["type"] = ComponentType.string_select.value
        control["placeholder"] = clip(button.label, LABEL)
        control["max_values"] = min(button.most, len(button.options))
        control["options"] = [_option(each) for each in button.options]
    else:
        control["type"] = ComponentType.button.value
        control["label"] = clip(button.label, BUTTON_LABEL)
        control["style"] = button.style.value
        control["disabled"] = button.disabled
    return control


def _option(option: Option) -> Part:
    """What Discord assumes is left out, which makes four menus 1,600 bytes the smaller."""
    part: Part = {"label": clip(option.label, LABEL), "value": str(option.value)}
    if option.details:
        part["description"] = clip(option.details, LABEL)
    if option.is_chosen:
        part["default"] = True
    return part
