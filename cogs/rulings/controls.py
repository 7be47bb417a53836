"""A GM's rulings, and the reading of the orders by week."""

from typing import Literal

from pydantic import TypeAdapter

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.core.reports import Report
from game.core.turn import Turn
from game.rulings import consequences, rulings, whereabouts
from game.rulings.consequences import View
from rules.numbers import parse_crowns, parse_whole
from rules.rulings.amendments import Amendment

_AMENDMENT = TypeAdapter(Amendment)
_COMMISSION = ("branch", "rank", "regiment")

# Posted controls hold these words. All but the last two are fields of an Amendment.
_Part = Literal[
    "gain", "lose", "branch", "rank", "regiment", "dies", "repeats", "remove", "other", "alike"
]


@on(Verb.DOCKET)
async def docket(respond: Respond, page: int = 0) -> None:
    await respond.privately.look(rulings.docket, page=page)


@on(Verb.CASE)
async def case(respond: Respond, code: str) -> None:
    character, week = _numbers(code)
    await respond.look(rulings.case, character, week)


@on(Verb.RULE)
async def rule(
    respond: Respond,
    character: int,
    week: int,
    seal: int,
    line: str = "",
    crowns: str = "",
    points: str = "",
    note: str | None = None,
) -> None:
    def act(turn: Turn) -> Report:
        change = Amendment(
            line=line,
            crowns=parse_crowns(crowns.strip() or "0"),
            points=parse_whole(points.strip() or "0"),
            note=note,
        )
        return rulings.rule_and_go_on(turn, character, week, seal, change)

    await respond.privately.play(act)


@on(Verb.CONSEQUENCES)
async def _show_consequences(
    respond: Respond, code: str, seal: int | None = None, view: View = "all", page: int = 0
) -> None:
    character, week = _numbers(code)
    await respond.privately.look(
        consequences.show, character, week, seal=seal, view=view, page=page
    )


@on(Verb.DECREE)
async def _decree(respond: Respond, code: str, seal: int, part: _Part, value: str) -> None:
    character, week = _numbers(code)
    sealed = (character, week, seal)
    if part == "alike":
        await respond.privately.play(consequences.share, *sealed)
    elif part == "other":
        await respond.privately.play(consequences.share, *sealed, other=_numbers(value))
    else:
        change = _AMENDMENT.validate_python({part: value})
        view: View = "commission" if part in _COMMISSION else "all"
        await respond.privately.play(consequences.decree, *sealed, change, view)


@on(Verb.BY_WEEK)
async def _by_week(respond: Respond, week: int, page: int = 0) -> None:
    await respond.privately.look(whereabouts.by_week, week, page)


def _numbers(code: str) -> list[int]:
    """Read a case's code, which may end in its seal."""
    return [int(each) for each in code.split("/")]
