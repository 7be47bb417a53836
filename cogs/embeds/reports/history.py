"""A character's history, and the GM's log."""

from functools import partial

from cogs.embeds.kit import charts
from cogs.embeds.kit.changes import change_lines
from cogs.embeds.kit.events import ENTERED_NOTE, event_line
from cogs.embeds.kit.reply import Chart, Reply, pager, present
from cogs.embeds.kit.text import DESCRIPTION, clip, embed, escape, mention, some_lines
from cogs.embeds.kit.verbs import Verb
from db.actions import Action
from db.ledger import FEW, Line
from game.core.outcomes import Page
from game.reports.history import Career, History, Log
from rules.month.calendar import Calendar
from rules.numbers import score_text, whole_text

_TOLD_BY_SUMMARY = (
    *("adjust", "book", "call", "choose", "close_call", "commission"),
    *("lend", "open_race", "recall", "rename", "recurring", "ruling"),
)
# The log loads only a few changes of each action, and these can have any number.
_CROWDED = ("advance", "battle", "cancel_race", "field", "import", "race", "rules", "undo")


@present.register
def _history(history: History) -> Reply:
    character, career = history.character, history.career
    made = embed(
        f"The history of {character.name}",
        _entries(history.page, history.campaign.calendar, with_actor=False),
        footer=f"Newest first · page {history.page.number + 1}"
        + " · the chart leaves secret rolls out" * bool(career and career.has_secrets),
    )
    return Reply(
        [made],
        private=True,
        buttons=pager(
            history.page, Verb.HISTORY, history.campaign.id, character.id, labels="Newer Older"
        ),
        chart=Chart(partial(charts.career, career), _alt_text(career)) if career else None,
    )


@present.register
def _log(log: Log) -> Reply:
    character = log.character
    made = embed(
        f"The log, for {character.name}" if character else "The log",
        _entries(log.page, log.campaign.calendar, with_actor=True),
        footer=f"Newest first · page {log.page.number + 1} · /gm undo takes an action's number",
    )
    number = character.id if character else 0
    buttons = pager(log.page, Verb.LOG, log.campaign.id, number, labels="Newer Older")
    return Reply([made], private=True, buttons=buttons)


def _entries(page: Page[Line], calendar: Calendar, with_actor: bool) -> str:
    entries = [_entry(line, calendar, with_actor) for line in page.items]
    # Short entries lend their room to long ones, such as a month of orders.
    room, shares = DESCRIPTION, {}
    for left, index in enumerate(sorted(range(len(entries)), key=lambda i: len(str(entries[i])))):
        shares[index] = some_lines(entries[index], room // (len(entries) - left) - 2)
        room -= len(shares[index]) + 2
    return "\n\n".join(shares[index] for index in sorted(shares)) or "Nothing yet."


def _entry(line: Line, calendar: Calendar, with_actor: bool) -> list[str]:
    action = line.action
    summary = clip(escape(action.summary), 280)
    marks = [calendar.name(action.month)]
    if with_actor:
        marks += [mention(action.actor, "no member"), f"<t:{action.at}:R>"]
    marks += ["🔒 secret"] * action.secret + [ENTERED_NOTE] * action.entered
    marks += ["🔧 adjustment"] * (action.kind == "adjust")
    if line.undone_by:
        summary = f"~~{summary}~~"
        marks.append(f"↩️ undone by action {line.undone_by}")
    return [f"`{action.number}` **{summary}** · {' · '.join(marks)}", *_details(action)]


def _details(action: Action) -> list[str]:

    if action.kind in _TOLD_BY_SUMMARY or (len(action.changes) >= FEW and action.kind in _CROWDED):
        return []
    events = [event for change in action.changes for event in change.events]
    lines = [event_line(event, with_reason=action.kind == "advance") for event in events]
    return [f"> {line}" for line in lines or change_lines(action.changes)]


def _alt_text(career: Career) -> str:
    first, last = career.milestones[0], career.milestones[-1]
    moves = [
        f"{name} goes from {score_text(first.scores[key])} to {score_text(last.scores[key])}"
        for key, name in career.abilities.items()
        if key in first.scores
    ]
    points = f"from {whole_text(first.social_points)} to {whole_text(last.social_points)}"
    return f"Line charts of the career of {career.name}. Social Points go {points}. " + "; ".join(
        moves
    )
