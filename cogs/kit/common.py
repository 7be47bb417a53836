"""Receipts, notices, downloads and questions, and the footer that every action has."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.changes import change_lines
from cogs.kit.events import ENTERED_NOTE
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import (
    AMBER,
    CONTENT,
    DESCRIPTION,
    INK,
    bold,
    clip,
    embed,
    fits,
    mention,
    prose,
    some_lines,
    unmarked,
)
from cogs.kit.values import ACTIVE_CHARACTER
from cogs.kit.verbs import Verb
from db.actions import Action
from game.core.files import File
from game.core.reports import Download, Notice, Question, Receipt, Stamp
from game.core.scene import Scene
from game.history.undo import Undone
from rules.characters.character import Character
from rules.characters.death import Died
from rules.numbers import counted

PINGS_IN_MESSAGE = 70  # Discord allows 100, but 2,000 characters hold fewer


def secrecy_note(action: Action) -> str:
    """Say who can learn what of a secret roll."""
    if action.kind == "withhold":
        return "🔒 Only GMs see this, and it counts for nothing until one reveals it."
    if action.events(Died):
        return "🔒 Only you and the GMs see this roll. The death itself is public."
    return (
        "🔒 This counts now. Nothing is posted, and others see only its effects, as private "
        "business in the history."
    )


def footer(stamp: Stamp, character: Character | None = None) -> str:
    parts = [stamp.campaign.calendar.title(stamp.action.month)]
    if character and character.is_alive and stamp.campaign.pace != "free":
        parts.append(f"{counted(character.weeks, 'week')} free")
    parts.append(f"action {stamp.action.number}")
    if stamp.action.entered:
        parts.append(ENTERED_NOTE)
    if stamp.action.secret:
        parts.append("secret")
    return " · ".join(parts)


def overflow(lines: Sequence[str], name: str) -> File | None:
    """All the lines as a file, if a description cannot hold them."""
    if fits(lines, DESCRIPTION):
        return None
    return File(name, unmarked("\n".join(lines)).encode())


@present.register
def _receipt(receipt: Receipt) -> Reply:
    action = receipt.stamp.action
    lines = [prose(line) for line in receipt.details]
    if action.kind == "transfer":
        lines += [f"Now played by {mention((action.changes[0].after or {})['player'])}."]
    made = embed(
        action.summary, description=some_lines(lines, DESCRIPTION), footer=footer(receipt.stamp)
    )
    return Reply([made], private=action.secret or action.kind == "switch")


@present.register
def _undone(undone: Undone) -> Reply:
    action = undone.stamp.action
    if undone.reopened is None:
        changes = change_lines(action.changes, rulebook=undone.stamp.rulebook)
    else:  # whose changes would list the whole club
        month = undone.stamp.campaign.calendar.title(undone.reopened)
        changes = [f"{bold(month)} is open again, and all that came of its end is undone."]
    lines = some_lines([*map(prose, undone.notes), *changes], DESCRIPTION)
    note = f"Action {action.number}"
    if action.secret:
        note += " · secret"
    made = embed(f"↩️ {action.summary}", description=lines, footer=note, colour=INK)
    asides = []
    if public := [each for each in undone.others if not each.secret]:
        listed = [prose(f"Action {each.number}: {each.summary}") for each in public]
        also = embed(
            "↩️ Later actions are undone", description=some_lines(listed, DESCRIPTION), colour=INK
        )
        asides.append(Reply([also]))
    return Reply(
        [made], asides=asides, private=action.secret, rouses_clock=undone.stamp.campaign.id
    )


def pinging(text: str, members: Sequence[str]) -> list[Reply]:
    """As many messages as it takes to ping all the members, each opening with the text."""
    replies = []
    for start in range(0, len(members), PINGS_IN_MESSAGE):
        pings = members[start : start + PINGS_IN_MESSAGE]
        replies.append(Reply(text=f"{text} {' '.join(map(mention, pings))}", pings=pings))
    return replies


def back_to_table(campaign: int) -> Button:
    return Button("Back", Verb.TABLE, campaign, ())


def play_button(campaign: int) -> Button:
    """Under a public message, it opens the panel of whoever taps."""
    return Button("Play", Verb.PLAY, campaign, (0,))


def back_to_panel(campaign: int, character: int = 0) -> Button:
    return Button("Back", Verb.PLAY, campaign, (character,))


@present.register
def _notice(notice: Notice) -> Reply:
    return Reply(
        text=clip(prose(notice.text), CONTENT), private=True, rouses_clock=notice.discarded
    )


@present.register
def _download(download: Download) -> Reply:
    return Reply(text=prose(download.text), private=True, file=download.file)


@present.register
def _question(question: Question) -> Reply:
    lines = ["**Things have changed since you were asked.**"] if question.is_afresh else []
    lines += [f"⚠️ {prose(line)}" for line in question.weeks]
    lines += [prose(line) for line in question.lines]
    if changes := change_lines(question.changes, for_gm=True, rulebook=question.rulebook):
        lines += ["", *changes]
    return Reply(
        [embed(question.title, description=some_lines(lines, DESCRIPTION), colour=AMBER)],
        private=True,
        buttons=[
            Button(question.confirm, Verb.CONFIRM, 0, (question.id,), style=ButtonStyle.primary),
            *(Button(label, Verb.AMEND, 0, (question.id, key)) for key, label in question.choices),
            Button("Cancel", Verb.CANCEL, 0, (question.id,)),
        ],
        file=question.file or overflow(lines, "all-changes.txt"),
        rouses_clock=question.discarded,
    )


def with_pings(reply: Reply, members: Sequence[str]) -> Reply:
    """Return the reply with a ping of each member as its text."""
    return replace(reply, text=" ".join(map(mention, members)), pings=members)


def with_way_back(scene: Scene, reply: Reply, whose: int = ACTIVE_CHARACTER) -> Reply:
    return replace(reply, buttons=[*reply.buttons, back_to_panel(scene.campaign.id, whose)])
