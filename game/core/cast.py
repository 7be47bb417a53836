"""The living characters of a campaign, for a menu or a count."""

from db.states import Listed
from game.core.reports import MENU, Page, page_of
from game.core.scene import Scene
from rules.errors import Refusal
from rules.names import fold


def living(scene: Scene) -> list[Listed]:
    return [each for each in scene.listed() if each.status == "alive"]


def for_menu(scene: Scene) -> list[Listed]:
    """List the living by name, with those who have a player first."""
    return sorted(living(scene), key=lambda each: (each.player is None, fold(each.name)))


def page_of_others(scene: Scene, character: int, page: int) -> Page[Listed]:
    """Return a page of those with whom a character could deal, and refuse if there are none."""
    others = [each for each in for_menu(scene) if each.id != character]
    if not others:
        raise Refusal("There is nobody else in this campaign yet.")
    return page_of(others, page, MENU)
