"""Choosing the line of colour for a check. It rolls no die."""

import re
import tomllib
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

from game.core.reports import Stamp
from rules.book.rulebook import rulebook_with
from rules.checks.check import Check
from rules.frame import HUNTING

SPORT = tomllib.loads(files("cogs.checks").joinpath("sport.toml").read_text("utf-8"))

_PLAIN = (
    "It is the talk of every drawing-room in town.",
    "Heads turn, and nod their approval.",
    "Creditably done, and noticed by one or two who matter.",
    "It does not quite come off, and somebody coughs.",
    "The company looks tactfully at the ceiling.",
    "The caricaturists could not have asked for more.",
)
_NAMES_OF_QUARRY = {
    "boar": re.compile(r"\b(boar|tusker)s?\b", re.IGNORECASE),
    "stag": re.compile(r"\b(stag|hart|deer)s?\b", re.IGNORECASE),
    "fox": re.compile(r"\b(fox|foxes|reynard)\b", re.IGNORECASE),
    "birds": re.compile(
        r"\b(bird|pheasant|partridge|grouse|snipe|woodcock|duck|quail|wildfowl)s?\b", re.IGNORECASE
    ),
}
_REMEMBERED = 9  # tellings of each Result


def telling(stamp: Stamp, check: Check) -> str:
    """A line that the table has not heard lately, and one about the quarry if there is any."""
    lines = stamp.rulebook.abilities[check.ability].narration.get(check.result)
    if not lines:
        return _PLAIN[check.result - 1]
    further = further_lines(check, lines)
    apt = _about_quarry(check) if further else ()
    general = further if apt else (*lines, *further)  # the rulebook's do not suit every quarry
    start = stamp.action.number % len(general)
    candidates = (*apt, *general[start:], *general[:start])
    heard = _heard(stamp.campaign.id, check.ability, check.result)
    line = next((each for each in candidates if each not in heard), None)
    if line is None:
        line = min(candidates, key=heard.index)
        heard.remove(line)
    heard.append(line)
    return line


def further_lines(check: Check, narration: Sequence[str]) -> tuple[str, ...]:
    """What we add to a Result's narration, which is nothing if house rules have changed it."""
    further = SPORT["narration"].get(check.ability, {}).get(str(check.result), ())
    if further and narration == rulebook_with().abilities[check.ability].narration[check.result]:
        return tuple(further)
    return ()


def _about_quarry(check: Check) -> tuple[str, ...]:
    if check.ability != HUNTING or not check.reason:
        return ()
    named = [quarry for quarry, names in _NAMES_OF_QUARRY.items() if names.search(check.reason)]
    return tuple(SPORT["quarry"][named[0]][str(check.result)]) if len(named) == 1 else ()


@lru_cache(maxsize=4096)
def _heard(campaign: int, ability: str, result: int) -> deque[str]:
    """A campaign's latest tellings of a Result, oldest first. A restart forgets them."""
    return deque(maxlen=_REMEMBERED)
