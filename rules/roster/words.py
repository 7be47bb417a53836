"""The words in columns of status, branch and rank, and any that speak of a death."""

import re
from typing import get_args

from rules.book.rulebook import Rulebook
from rules.characters.service import is_rank
from rules.frame import BRANCHES, Status
from rules.names import fold, matches, nearest
from rules.roster.cells import brief
from rules.roster.rows import Roster

WORD_COLUMNS = ("status", "branch", "rank")
STATUSES: tuple[str, ...] = get_args(Status)

# A match is never acted upon. It only makes the reader ask.
_DEAD = (
    r"dead|death|deceased|died|killed|slain|fallen|k\.?i\.?a|r\.?i\.?p|retired|inactive"
    r"|morte?s?|mort[oi]|décédée?s?|tote?n?|verstorben\w*|gefallen\w*|muert[oa]s?|fallecid[oa]s?"
    r"|overleden|погиб\w*|м[её]ртв\w*|умер\w*"
)
_OF_THE_DEAD = (
    r"deaths|departed|grave(yard|s)|cemetery|memoriam|memorial|obituar(y|ies)|casualties|retirees"
    r"|roll of honou?r|former|(past|old|ex)[ -]characters|archived?|friedhof|cimetière"
)
DEATH = re.compile(rf"[†✝☠💀⚰]|\b({_DEAD})(?![\w'’])", re.IGNORECASE)
GONE = re.compile(rf"{DEATH.pattern}|\b({_OF_THE_DEAD})\b", re.IGNORECASE)  # in a heading

_PLAINLY = {"active": "alive", "living": "alive", "deceased": "dead", "kia": "dead"}
_MOST_RANKS = 20
_OPENING = 30  # letters of a note, after which a death is likelier to be another's
_YES_OR_NO = 5  # letters at most


def meaning(rulebook: Rulebook, key: str, word: str) -> str | None:
    """Return what a word plainly means in its column, "" for nothing, or None if it is strange."""
    if key == "rank":
        if fold(word) in ("none", "npc"):
            return ""
        return word if is_rank(rulebook, word) else None
    if key == "status" and fold(word) in _PLAINLY:
        return _PLAINLY[fold(word)]
    found = matches(word, [(each, each) for each in (STATUSES if key == "status" else BRANCHES)])
    return found[0][1] if len(found) == 1 and len(fold(word)) > 2 else None


def sign_of_death(key: str | None, title: str, text: str) -> str | None:
    """Return what to ask about, if a cell that is not read as a status may yet be one."""
    if key == "name":  # as in "Ben †" or "Ben (dead)", but not "Mort Ames"
        return text if DEATH.search(re.sub(r"^[\w .'’]*", "", text)) else None
    if key:
        return text if key != "status" and DEATH.fullmatch(text) else None
    if fold(text) and (DEATH.search(title) or fold(title) in ("alive", "living")):
        return text if len(text) <= _YES_OR_NO else "an entry"
    return text if DEATH.search(text[:_OPENING]) else None


def read(rulebook: Rulebook, roster: Roster, key: str, title: str, word: str) -> str | None:
    """Read a word, and ask about a strange one, once for all the rows that have it."""
    proposal = meaning(rulebook, key, word)
    if not fold(word) or proposal == "" or (proposal and fold(proposal) == fold(word)):
        return proposal or None
    return asked(rulebook, roster, key, title, word, proposal=proposal)


def asked(
    rulebook: Rulebook, roster: Roster, key: str, title: str, word: str, *, proposal: str | None
) -> str | None:
    choice = f"word {key} {title} {fold(word)}"
    subject = f"“{brief(word)}” in {brief(title)}"
    if choice not in roster.choices:
        roster.settle(choice, subject, _options(rulebook, key, word), proposal)
    chosen = roster.choices[choice].chosen
    if chosen is not None:
        roster.tell("Words", f"“{brief(word)}” means {chosen or 'nothing'}")
    return chosen or None


def _options(rulebook: Rulebook, key: str, word: str) -> dict[str, str]:
    if key == "status":
        return {each: each.capitalize() for each in STATUSES}
    ranks = dict.fromkeys(rank for branch in BRANCHES for rank in rulebook.ranks_in(branch))
    words = BRANCHES if key == "branch" else nearest(word, ranks, limit=_MOST_RANKS)
    return {each: each.capitalize() for each in words} | {"": "Nothing: pass over it"}
