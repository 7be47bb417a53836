"""Advice for somebody who tapped: each command that it names becomes a button to do the same."""

import re
from typing import NamedTuple

from cogs.kit.reply import Button
from cogs.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.kit.verbs import Verb

_EVERYBODY = 0  # in place of a character's id, in the log


class _Remedy(NamedTuple):
    label: str
    verb: Verb
    values: tuple[int | str, ...] = ()

    def button(self, campaign: int, character: int) -> Button:
        values = (*self.values, character) if self.verb is Verb.SCREEN else self.values
        return Button(self.label, self.verb, campaign, values)


_PANEL = _Remedy("Panel", Verb.PLAY, (ACTIVE_CHARACTER,))
_CREATE = _Remedy("Create a character", Verb.CREATE)
_STABLE = _Remedy("Stable", Verb.SCREEN, ("stable",))
_PLAN = _Remedy("Orders", Verb.SCREEN, ("orders",))

# By the words that advice uses. A command that no button can stand in for stays as it is.
REMEDIES = {
    "/play, or /character create": _CREATE,
    "/play": _PANEL,
    "“Your press” in /play": _Remedy("Your press", Verb.PIECES, (FIRST_PAGE,)),
    "/character create": _CREATE,
    "/character history": _Remedy("History", Verb.SCREEN, ("history",)),
    "/character list": _Remedy("Characters", Verb.CAST, ("", FIRST_PAGE)),
    "/gazette": _Remedy("Gazette", Verb.GAZETTE),
    "/gm log": _Remedy("Log", Verb.LOG, (_EVERYBODY, FIRST_PAGE)),
    "/gm orders": _Remedy("All orders", Verb.ORDERS, (FIRST_PAGE,)),
    "/orders clear": _PLAN,
    "/orders show": _PLAN,
    "/rules mounts": _Remedy("Rules of mounts", Verb.RULES, ("Mounts",)),
    "/rules service": _Remedy("Rules of service", Verb.RULES, ("Service",)),
    "/rules training": _Remedy("Rules of training", Verb.RULES, ("Training",)),
    "/stable buy": _STABLE,
    "/stable choose": _STABLE,
    "/stable lend": _STABLE,
    "/stable list": _STABLE,
    "/stable recall": _STABLE,
    "/stable sell": _STABLE,
    "/standings": _Remedy("Standings", Verb.STANDINGS, ("", FIRST_PAGE)),
    "/train": _Remedy("Train", Verb.SCREEN, ("lessons",)),
}

_COMMANDS = "|".join(map(re.escape, REMEDIES))
_MENTION = re.compile(rf"(?<!\S)(?:(?P<verb>[Ss]ee|[Uu]se) )?(?P<command>{_COMMANDS})\b")


def tappable(advice: str, campaign: int, character: int) -> tuple[str, list[Button]]:
    """Reword advice so that it names buttons, and return it with those buttons."""
    named = dict.fromkeys(REMEDIES[each["command"]] for each in _MENTION.finditer(advice))
    buttons = [each.button(campaign, character) for each in named]
    return _MENTION.sub(_reworded, advice), buttons


def _reworded(mention: re.Match[str]) -> str:
    label = REMEDIES[mention["command"]].label
    if not mention["verb"]:
        return f"the “{label}” button"
    verb = "Tap" if mention["verb"].istitle() else "tap"
    return f"{verb} “{label}”"
