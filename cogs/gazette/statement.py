"""A month's statement, as a column of figures from the opening purse to the closing one."""

from typing import assert_never

from cogs.kit.events import settled_line, shortfall_words
from cogs.kit.text import capitalised, clip, escape
from db.actions import Action
from game.gazette.statement import Cause, Movement, Statement
from rules.battle.battle import Battle
from rules.characters.award import Award
from rules.checks.check import Check
from rules.company.gathering import Attended, CalledOff
from rules.lessons.courses import Course
from rules.month.accounts import Item, MonthEnd
from rules.numbers import counted, signed, whole_text
from rules.pursuits.pursuit import Pursued
from rules.racing.bets import Settled
from rules.racing.race import Finish, Unrun
from rules.rulings.in_words import Ruled

_LONGEST_SUMMARY = 200


def statement_lines(statement: Statement) -> list[str]:
    rows = [
        (whole_text(statement.opening), "**Opening purse**"),
        *((signed(each.crowns), _explained(each)) for each in statement.movements),
        (whole_text(statement.closing), "**Closing purse**"),
    ]
    width = max(len(figure) for figure, _ in rows)
    return ["**The purse, in Crowns**", *(f"`{figure:>{width}}` {words}" for figure, words in rows)]


def _explained(movement: Movement) -> str:
    cause = movement.cause
    words = _cause(cause)
    if movement.part:
        words += f", {movement.part}"
    elif isinstance(cause, Pursued):
        words += ", won" if movement.crowns > 0 else ", lost"
    if isinstance(cause, Attended | Battle | Check | Course | Pursued) and cause.week:
        words = f"Week {cause.week}: {words}"
    if shortfall := movement.shortfall:
        due = shortfall.crowns - movement.crowns
        words += f": {due:,} due{shortfall_words(shortfall)}"
    return words


def _cause(cause: Cause) -> str:  # noqa: C901 (a case for each kind of cause)
    match cause:
        case None:
            return "🔒 Private business"
        case Action(kind="advance"):  # earlier releases noted no fee that came back at a death
            return "Not itemised, at the month's end"
        case Action(kind="attend" | "gathering"):
            return f"The cost and any stake: {escape(clip(cause.summary, _LONGEST_SUMMARY))}"
        case Action():
            return escape(clip(cause.summary, _LONGEST_SUMMARY))
        case Attended():
            return f"{escape(cause.name)}, as the {'winner' if cause.placing == 'won' else 'loser'}"
        case CalledOff():
            return f"Given back: {escape(cause.title)}"
        case Award():
            return "From the GM"
        case Battle():
            return f"Plunder: {escape(cause.deployment)}"
        case Unrun():
            return f"The fee back from {escape(cause.race)}"
        case Check() | Pursued():
            return escape(cause.name)
        case Course():
            return f"{counted(cause.weeks, 'week')} of {escape(cause.name)} lessons"
        case Finish():
            return f"The purse of {escape(cause.race)}"
        case Item(source="debt"):
            return "Debt repaid"
        case Item():
            return escape(cause.label or capitalised(cause.source))
        case MonthEnd():
            return "Allowance"
        case Ruled():
            return f"The ruling on week {cause.week}"
        case Settled():
            return settled_line(cause)
        case _:
            assert_never(cause)
