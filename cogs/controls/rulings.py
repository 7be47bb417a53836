"""A GM's rulings."""

from cogs.embeds.gm.rulings import CaseCode
from cogs.embeds.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.play import rulings


@on(Verb.DOCKET)
async def docket(respond: Respond) -> None:
    await respond.privately.look(rulings.docket)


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
) -> None:
    await respond.privately.play(
        rulings.rule_and_go_on, character, week, seal, line=line, crowns=crowns, points=points
    )


@on(Verb.DECREE)
@on(Verb.CONSEQUENCES)
@on(Verb.BY_WEEK)
async def consequences(respond: Respond) -> None:
    raise NotImplementedError
