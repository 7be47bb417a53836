"""A GM's award from the table, which is an adjustment of several sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from db.states import Listed
from game.characters.adjustment import adjust_sheets
from game.core import cast
from game.core.reports import MENU, Page, Receipt, Report, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from rules.errors import Refusal

Prize = Literal["social_points", "crowns"]


@dataclass(frozen=True)
class Awarding(Report):
    campaign: int
    page: Page[Listed]  # of the living
    recipients: list[Listed]
    is_whole_party: bool


def show(scene: Scene, chosen: Sequence[int], page: int = 0) -> Awarding:
    """With nobody chosen, the award is for the party: those with players, if there are any."""
    scene.require_gm("make an award")
    living = cast.living(scene)
    if not living:
        raise Refusal("There is nobody to reward yet.", "A player begins with /character create.")
    for number in chosen:
        scene.character(number).require_alive("Choose somebody else, or see /play.")
    party = [each for each in living if each.player] or living
    recipients = [each for each in living if each.id in chosen] or party
    return Awarding(
        scene.campaign.id, page_of(living, page, MENU), recipients, is_whole_party=not chosen
    )


def grant(turn: Turn, chosen: Sequence[int], prize: Prize, amount: str, reason: str) -> Receipt:
    characters = [turn.character(each.id) for each in show(turn, chosen).recipients]
    amount = amount.strip()
    change = f"+{amount}" if amount[:1].isdecimal() else amount
    return adjust_sheets(turn, characters, prize, change, reason)
