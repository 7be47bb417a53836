"""A GM's rulings, and the reading of the orders by week."""

from typing import Literal

from pydantic import TypeAdapter

from cogs.kit.verbs import Verb
from cogs.rulings.rulings import CaseCode
from cogs.runtime.buttons import Respond, on
from game.rulings import consequences, rulings, whereabouts
from game.rulings.consequences import View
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
    chosen = CaseCode.parse(code)
    await respond.look(rulings.case, chosen.character, chosen.week)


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
    await respond.privately.play(
        rulings.rule_and_go_on,
        character,
        week,
        seal,
        line=line,
        crowns=crowns,
        points=points,
        note=note,
    )


@on(Verb.CONSEQUENCES)
async def _show_consequences(
    respond: Respond, code: str, seal: int | None = None, view: View = "all", page: int = 0
) -> None:
    chosen = CaseCode.parse(code)
    await respond.privately.look(
        consequences.show, chosen.character, chosen.week, seal=seal, view=view, page=page
    )


@on(Verb.DECREE)
async def _decree(respond: Respond, code: str, seal: int, part: _Part, value: str) -> None:
    chosen = CaseCode.parse(code)
    sealed = (chosen.character, chosen.week, seal)
    if part == "alike":
        await respond.privately.play(consequences.share, *sealed)
    elif part == "other":
        other_code, _, other_seal = value.rpartition("/")
        other = CaseCode.parse(other_code)
        await respond.privately.play(
            consequences.share, *sealed, other=(other.character, other.week, int(other_seal))
        )
    else:
        change = _AMENDMENT.validate_python({part: value})
        view: View = "commission" if part in _COMMISSION else "all"
        await respond.privately.play(consequences.decree, *sealed, change, view)


@on(Verb.BY_WEEK)
async def _by_week(respond: Respond, week: int, page: int = 0) -> None:
    await respond.privately.look(whereabouts.by_week, week, page)
