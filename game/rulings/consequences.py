"""One ruling, laid out so that a GM can set each of its parts by tapping."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.rulings import rulings
from game.rulings.rulings import Case
from rules.errors import Refusal
from rules.rulings.amendments import Amendment

View = Literal["all", "position", "lose", "commission", "others"]


@dataclass(frozen=True)
class Consequences(Report):
    case: Case
    view: View
    page: int
    obstacle: str | None
    cautions: tuple[str, ...]
    waiting: list[Case]  # the orders with no ruling, in the view that offers them
    news: tuple[str, ...] = ()

    @property
    def alike(self) -> list[Case]:
        """The waiting orders that are in the same words as this one."""
        return [each for each in self.waiting if _is_alike(each, self.case)]


def show(
    scene: Scene,
    character: int,
    week: int,
    *,
    seal: int | None = None,
    view: View = "all",
    page: int = 0,
    news: tuple[str, ...] = (),
) -> Consequences:
    case = rulings.sealed_case(scene, character, week, seal)
    waiting = _waiting(scene, case) if view == "others" else []
    obstacle = rulings.obstacle_to(scene, case)
    cautions = rulings.cautions_about(scene, [case])
    return Consequences(case, view, page, obstacle, cautions, waiting, news)


def decree(
    turn: Turn, character: int, week: int, seal: int, change: Amendment, view: View = "all"
) -> Consequences:
    """Set one part of a ruling, and show the ruling again."""
    rulings.amend(turn, character, week, change, seal)
    return show(turn, character, week, seal=seal, view=view)


def share(
    turn: Turn, character: int, week: int, seal: int, other: Sequence[int] | None = None
) -> Consequences:
    """Give the same ruling to one waiting order, or else to all that are in the same words.

    `other` is that order's character, week and seal.
    """
    source = rulings.sealed_case(turn, character, week, seal)
    ruling = source.order.ruling
    if ruling is None:
        raise Refusal("That order has no ruling to give to others.", "Rule on it first.")
    if other:
        cases = [rulings.sealed_case(turn, *other)]
    else:
        cases = [each for each in _waiting(turn, source) if _is_alike(each, source)]
    if not cases:
        raise Refusal("No order in the same words awaits a ruling now.")
    if cases[0].order.ruling:
        raise Refusal(f"{cases[0].character.name}'s order has had its ruling meanwhile.")
    given = rulings.give(turn, [(each, ruling) for each in cases])
    warnings = [
        f"⚠️ As things stand {each.case.character.name}'s would be skipped: {each.obstacle}"
        for each in (given, *given.others)
        if each.obstacle
    ]
    news = (f"{given.stamp.action.summary}.", *warnings)
    return show(turn, character, week, seal=seal, view="others", news=news)


def _waiting(scene: Scene, case: Case) -> list[Case]:
    waiting = [each for each in rulings.all_cases(scene) if not each.order.ruling]
    return sorted(waiting, key=lambda each: not _is_alike(each, case))


def _is_alike(first: Case, second: Case) -> bool:
    return rulings.gist(first.text) == rulings.gist(second.text)
