"""A character's history, and the GM's log."""

from functools import partial

import discord

from cogs.kit import charts
from cogs.kit.changes import change_lines
from cogs.kit.events import ENTERED_NOTE, event_lines
from cogs.kit.reply import Chart, Reply, pager, present
from cogs.kit.summaries import summary_says_all
from cogs.kit.text import (
    DESCRIPTION,
    FIELD,
    WHOLE_EMBED,
    Field,
    clip,
    embed,
    escape,
    mention,
    paged,
    some_lines,
)
from cogs.kit.verbs import Verb
from db.actions import Action
from db.campaigns import Campaign
from db.ledger import FEW, Line
from game.core.reports import Page
from game.history.history import Career, History, Log
from rules.book.rulebook import Rulebook, rulebook_with
from rules.numbers import score_text, whole_text

_ROOM = WHOLE_EMBED - 400  # the rest is for the title, the footer and the names of fields
_GAP = "\n\n"  # between entries
# The log loads only a few changes of each action, and these can have any number.
_CROWDED = (
    "advance",
    "battle",
    "cancel_race",
    "field",
    "gathering",
    "import",
    "race",
    "rules",
    "undo",
)


@present.register
def _history(history: History) -> Reply:
    character = history.character
    career = history.career
    note = f"Newest first · page {history.page.number + 1}"
    if career and career.has_secrets:
        note += " · the chart leaves secret rolls out"
    entries = _entries(history.page, history.campaign, with_actor=False)
    made = _long_embed(f"The history of {character.name}", entries, footer=note)
    return Reply(
        [made],
        private=True,
        buttons=pager(
            history.page, Verb.HISTORY, history.campaign.id, character.id, labels="Newer Older"
        ),
        chart=Chart(partial(charts.career, career), career_text(career)) if career else None,
    )


@present.register
def _log(log: Log) -> Reply:
    character = log.character
    made = _long_embed(
        f"The log, for {character.name}" if character else "The log",
        _entries(log.page, log.campaign, with_actor=True),
        footer=f"Newest first · page {log.page.number + 1} · /gm undo takes an action's number",
    )
    number = character.id if character else 0
    buttons = pager(log.page, Verb.LOG, log.campaign.id, number, labels="Newer Older")
    return Reply([made], private=True, buttons=buttons)


def _long_embed(title: str, text: str, footer: str) -> discord.Embed:
    """What the description cannot hold runs on into fields, as a page is one message."""
    lines = text.split("\n")
    opening = paged(lines, DESCRIPTION)[0]
    rest = paged(lines[len(opening) :], FIELD)
    fields = [Field("Continued", "\n".join(part).strip()) for part in rest]
    return embed(title, description="\n".join(opening), fields=fields, footer=footer)


def _entries(page: Page[Line], campaign: Campaign, *, with_actor: bool) -> str:
    """Short entries lend their room to long ones, such as a month of orders."""
    entries = [_entry(line, campaign, with_actor=with_actor) for line in page.items]
    shortest_first = sorted(range(len(entries)), key=lambda index: len(str(entries[index])))
    room = _ROOM
    fitted: dict[int, str] = {}
    for index in shortest_first:
        share = room // (len(entries) - len(fitted))
        fitted[index] = some_lines(entries[index], share - len(_GAP))
        room -= len(fitted[index]) + len(_GAP)
    return _GAP.join(fitted[index] for index in sorted(fitted)) or "Nothing yet."


def _entry(line: Line, campaign: Campaign, *, with_actor: bool) -> list[str]:
    action = line.action
    summary = clip(escape(action.summary), 280)
    marks = [campaign.calendar.name(action.month)]
    if with_actor:
        marks += [mention(action.actor, "no member"), f"<t:{action.at}:R>"]
    marks += marks_of(action)
    if line.undone_by:
        summary = f"~~{summary}~~"
        marks.append(f"↩️ undone by action {line.undone_by}")
    rulebook = rulebook_with(campaign.house_rules)
    details = [f"> {each}" for each in details_of(action, rulebook)]
    return [f"`{action.number}` **{summary}** · {' · '.join(marks)}", *details]


def marks_of(action: Action) -> list[str]:
    """What a reader should know of how an action came about."""
    marks = []
    if action.secret:
        marks.append("🔒 secret")
    if action.entered:
        marks.append(ENTERED_NOTE)
    if action.kind == "adjust":
        marks.append("🔧 adjustment")
    return marks


def details_of(action: Action, rulebook: Rulebook | None = None) -> list[str]:
    """The lines that a history gives under an action's summary."""
    may_be_partial = action.kind in _CROWDED and len(action.changes) >= FEW
    if summary_says_all(action) or may_be_partial:
        return []
    events = [event for change in action.changes for event in change.events]
    # A check's own summary gives its reason, but a month's end has one summary for all its checks.
    # No rulebook is passed, as today's verdicts may not be those under which the dice were thrown.
    lines = event_lines(events, with_reason=action.kind == "advance")
    return lines or change_lines(action.changes, rulebook=rulebook)


def career_text(career: Career) -> str:
    """What the charts of a career show, for a reader who cannot see them."""
    first = career.milestones[0]
    last = career.milestones[-1]
    moves = [
        f"{name} goes from {score_text(first.scores[key])} to {score_text(last.scores[key])}"
        for key, name in career.abilities.items()
        if key in first.scores
    ]
    points = f"from {whole_text(first.social_points)} to {whole_text(last.social_points)}"
    opening = f"Line charts of the career of {career.name}. Social Points go {points}."
    return f"{opening} {'; '.join(moves)}"
