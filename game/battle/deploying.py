"""Setting up a muster from the GM's table: first the deployment, and then who goes."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle.battle import MusterCard, open_muster, risk_to
from game.core import cast
from game.core.reports import MENU, Page, Report, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from rules.battle.battle import Muster, Risk, Soldier
from rules.characters.character import Character
from rules.errors import Refusal


@dataclass(frozen=True)
class Deployments(Report):
    campaign: int
    page: Page[str]


@dataclass(frozen=True)
class Candidates(Report):
    campaign: int
    deployment: str
    page: Page[tuple[Character, Risk]]


def code_of(deployment: str) -> int:
    """Stand for a deployment in a control's id, which cannot hold every name."""
    return zlib.crc32(deployment.encode())


def deployments(scene: Scene, page: int = 0) -> Deployments:
    scene.require_gm("start a battle")
    names = list(scene.rulebook.battle.deployments)
    if not names:
        raise Refusal("The rules here have no battles.", "See /campaign rules.")
    return Deployments(scene.campaign.id, page_of(names, page, MENU))


def candidates(scene: Scene, code: int, page: int) -> Candidates:
    muster = _planned(scene, code)
    listed = page_of(cast.for_menu(scene), page, MENU)
    characters = [scene.character(each.id) for each in listed.items]
    risks = [(each, risk_to(scene, each, muster, bravery=0)) for each in characters]
    return Candidates(scene.campaign.id, muster.name, Page(risks, listed.number, listed.has_more))


def send_in(turn: Turn, code: int, chosen: Sequence[int]) -> MusterCard:
    """Post a muster that the chosen have joined already. With none, it waits for volunteers."""
    muster = _planned(turn, code)
    characters = [turn.own_character(each) for each in chosen]
    turn.draft.touch(*characters)
    soldiers = {
        str(each.id): Soldier(each.name, bravery=0, is_own_choice=False) for each in characters
    }
    return open_muster(turn, replace(muster, id=turn.next_id(Muster), soldiers=soldiers))


def _planned(scene: Scene, code: int) -> Muster:
    scene.require_gm("start a battle")
    for name in scene.rulebook.battle.deployments:
        if code_of(name) == code:
            return Muster(0, name, modifier=0)
    raise Refusal("The rules no longer have that deployment.", "Go back, and choose another.")
