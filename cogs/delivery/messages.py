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

from cogs.delivery import fitting
from cogs.kit.reply import Button, Form, Input, Option, Reply
from cogs.kit.text import BUTTON_LABEL, FIELD, FORM_LABEL, LABEL, clip
from game.core.files import MB, File
from rules.names import MAX_REASON

CHART = "chart.png"
_LARGEST_FILE = 24 * MB  # a whole request may hold 25, whatever the server allows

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
    rows = []
    if reply.buttons:
        first["view"] = _view(reply.buttons)
        rows = first["view"].to_components()
    if reply.pings or reply.pings_role:
        roles = [discord.Object(reply.pings_role)] if reply.pings_role else []
        members = [discord.Object(int(each)) for each in dict.fromkeys(reply.pings)]
        first["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=members, roles=roles, replied_user=False
        )
    if reply.file:
        alt_text = clip(reply.chart.alt_text, FIELD) if reply.chart else None
        first["files"] = [_attached(reply.file, alt_text)]
    body = fitting.Body(reply.text, [_without_image(each) for each in embeds], rows)
    return _shortened(first, body) if fitting.is_too_large(body) else first


def _without_image(embed: discord.Embed) -> dict[str, Any]:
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
        return _menu(field.name, field.label, field.options)
    return discord.ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.long if field.limit > MAX_REASON else discord.TextStyle.short,
        placeholder=field.hint or None,
        default=field.value or None,
        required=field.is_required,
        max_length=field.limit,
    )


class _Controls(discord.ui.View):
    """A view that never changes, so that it is laid out once however often it is sent."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self.stop()  # so that discord.py keeps nothing in memory: see cogs/runtime/buttons.py
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _laid_out(buttons: Sequence[Button]) -> _Controls:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        item = _item(button)
        item.row = button.row
        view.add_item(item)
    rows = view.to_components()
    for option in (each for row in rows for each in row["components"][0].get("options", ())):
        if not option["default"]:  # as Discord assumes, and four menus are 1,600 bytes the smaller
            del option["default"]
    return _Controls(rows)


_shared_controls = lru_cache(maxsize=256)(_laid_out)


def _view(buttons: Sequence[Button]) -> discord.ui.View:
    """Plain buttons recur, as under every roll. Menus seldom do."""
    if all(each.options == () for each in buttons):
        return _shared_controls(tuple(buttons))
    return _laid_out(buttons)


def _item(button: Button) -> discord.ui.Item[discord.ui.View]:
    if button.picks_member:
        return discord.ui.UserSelect(
            custom_id=button.custom_id, placeholder=clip(button.label, LABEL)
        )
    if button.picks == "role":
        return discord.ui.RoleSelect(
            custom_id=button.custom_id, placeholder=clip(button.label, LABEL)
        )
    if button.picks == "channel":
        return discord.ui.ChannelSelect(
            custom_id=button.custom_id,
            placeholder=clip(button.label, LABEL),
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        )
    if button.options:
        return _menu(button.custom_id, button.label, button.options, most=button.most)
    return discord.ui.Button(
        label=clip(button.label, BUTTON_LABEL),
        custom_id=button.custom_id,
        style=button.style,
        disabled=button.disabled,
    )


def _menu(
    custom_id: str, placeholder: str, options: Sequence[Option], *, most: int = 1
) -> discord.ui.Select[Any]:
    return discord.ui.Select(
        max_values=min(most, len(options)),
        custom_id=custom_id,
        placeholder=clip(placeholder, LABEL),
        options=[
            discord.SelectOption(
                label=clip(each.label, LABEL),
                value=str(each.value),
                description=clip(each.details, LABEL) or None,
                default=each.is_chosen,
            )
            for each in options
        ],
    )
