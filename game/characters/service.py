"""Commissions."""

from game.core.reports import Receipt
from game.core.turn import Turn
from rules.characters import service
from rules.frame import Branch
from rules.names import nearest, some_of
from rules.numbers import counted, score_text


def commission(
    turn: Turn,
    who: str,
    branch: Branch,
    *,
    rank: str | None = None,
    regiment: str | None = None,
    force: bool = False,
) -> Receipt:
    turn.require_gm()
    rulebook = turn.rulebook
    character = turn.own_character(who)
    if regiment:
        regiment = service.complete_regiment(rulebook, branch, regiment)
    officer = service.commission(rulebook, character, branch, rank, regiment)
    if not force:
        service.require_fit(rulebook, officer)
    turn.draft.update(character, officer)
    details = [f"Formerly {service.station(character)}."]
    if regiment and officer.regiment and officer.regiment not in rulebook.regiments:
        listed = some_of(nearest(officer.regiment, rulebook.regiments)) or "none"
        details.append(
            f"The rules do not list this regiment, so it adds nothing. They list {listed}."
        )
    if duty := service.rank_of(rulebook, officer).duty_weeks:
        details.append(f"Duty takes {counted(duty, 'week')} a month, from next month.")
    details += [
        f"{ability.name} lessons are free."
        for key, ability in rulebook.practised.items()
        if service.has_free_lessons(rulebook, officer, key)
    ]
    if needed := service.riding_shortfall(rulebook, officer):
        details.append(f"⚠️ Forced: this post needs Equestrian {score_text(needed)}.")
    news = f"is commissioned: {service.station(officer)}"
    if branch == "civilian":
        news = "returns to civilian life"
    return turn.receipt("commission", f"{character.name} {news}", *details)
