"""Linking the people whom a roster named to members of the server."""

from dataclasses import dataclass

from db import states
from game.characters import character as characters
from game.core.reports import Notice, Page, Report, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from rules.characters.character import Character

PAGE = 4  # a menu each, and a row for turning the page


@dataclass(frozen=True)
class Unlinked(Report):
    campaign: int
    page: Page[Character]
    news: str = ""


def unlinked(scene: Scene, page: int = 0, news: str = "") -> Unlinked | Notice:
    scene.require_gm("link players")
    living = states.living(scene.reader, scene.campaign.id)
    if found := [each for each in living if each.player_name]:
        return Unlinked(scene.campaign.id, page_of(found, page, PAGE), news)
    return Notice(f"{news} Everybody is linked.")


def link(turn: Turn, number: int, member: str, *, is_bot: bool, page: int) -> Unlinked | Notice:
    turn.require_gm("link players")
    character = turn.get(Character, number)
    characters.transfer(turn, character.name, member, is_bot=is_bot)
    return unlinked(turn, page, f"{character.name} is linked.")
