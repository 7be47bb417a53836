"""What a GM changes in a ruling, and the checks that the result must pass."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from rules.book.rulebook import Rulebook
from rules.characters import service
from rules.characters.character import Character
from rules.characters.order import Ruling
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT, Branch
from rules.names import capitalised, clean_reason, either

MAX_LINE = 500
MAX_NOTE = 500
NO_REGIMENT = "none"  # a commission that leaves the present regiment

Part = Literal["text", "note", "position", "lose", "commission", "rank", "regiment", "ruling"]

_WITHOUT: dict[Part, dict[str, Any]] = {
    "text": {"line": ""},
    "note": {"note": None},
    "position": {"gain": None},
    "lose": {"lose": None},
    "commission": {"branch": None, "rank": None, "regiment": None},
    "rank": {"rank": None},
    "regiment": {"regiment": None},
}


@dataclass(frozen=True)
class Amendment:
    """The parts as a GM gave them. One that is None stays as it is, and `remove` is done first."""

    line: str | None = None
    crowns: int | None = None
    points: int | None = None
    gain: str | None = None
    lose: str | None = None
    branch: Branch | None = None
    rank: str | None = None
    regiment: str | None = None
    dies: bool | None = None
    note: str | None = None
    repeats: bool | None = None
    remove: Part | None = None


def amended(
    rulebook: Rulebook, character: Character, earlier: Ruling | None, change: Amendment
) -> Ruling | None:
    """Return the ruling that the change leaves, which is None if it is withdrawn."""
    if change.remove and earlier is None:
        raise Refusal(f"{character.name}'s order has no ruling, so there is nothing to remove.")
    if change == Amendment(remove="ruling"):
        return None
    ruling = earlier or Ruling()
    if change.remove == "ruling":
        ruling = Ruling()
    elif change.remove:
        ruling = replace(ruling, **_WITHOUT[change.remove])
    ruling = replace(ruling, **_plain_parts(rulebook, change))
    if change.branch or change.rank or change.regiment:
        ruling = _with_commission(rulebook, character, ruling, change)
    if max(abs(ruling.crowns), abs(ruling.social_points)) > MAX_AMOUNT:
        raise Refusal(f"Keep Crowns and Social Points within {MAX_AMOUNT:,}.")
    _require_repeatable(ruling)
    return ruling


def _plain_parts(rulebook: Rulebook, change: Amendment) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    if change.line is not None:
        parts["line"] = clean_reason(change.line, MAX_LINE)
    if change.crowns is not None:
        parts["crowns"] = change.crowns
    if change.points is not None:
        parts["social_points"] = change.points
    if change.gain is not None:
        parts["gain"] = _position(rulebook, change.gain)
    if change.lose is not None:
        parts["lose"] = _position(rulebook, change.lose)
    if change.dies is not None:
        parts["dies"] = change.dies or None
    if change.note is not None:
        parts["note"] = clean_reason(change.note, MAX_NOTE) or None
    if change.repeats is not None:
        parts["repeats"] = change.repeats or None
    return parts


def _position(rulebook: Rulebook, typed: str) -> str:
    return typed if typed in rulebook.positions else rulebook.find_position(typed)


def _with_commission(
    rulebook: Rulebook, character: Character, ruling: Ruling, change: Amendment
) -> Ruling:
    """A rank and a regiment belong to their branch, so they go when it changes."""
    branch = change.branch or ruling.branch or _implied_branch(rulebook, character, change)
    if branch != ruling.branch:
        ruling = replace(ruling, branch=branch, rank=None, regiment=None)
    regiment = change.regiment and service.complete_regiment(rulebook, branch, change.regiment)
    officer = service.commission(rulebook, character, branch, change.rank, regiment)
    if change.rank:
        ruling = replace(ruling, rank=officer.rank)
    if change.regiment:
        ruling = replace(ruling, regiment=officer.regiment or NO_REGIMENT)
    return ruling


def _implied_branch(rulebook: Rulebook, character: Character, change: Amendment) -> Branch:
    try:
        return service.implied_branch(rulebook, character.branch, change.rank, change.regiment)
    except Refusal as refusal:  # whose words are a roster's
        raise Refusal(capitalised(refusal.cause), "Give the branch too.") from None


def _require_repeatable(ruling: Ruling) -> None:
    parts = {
        "a position to gain": ruling.gain,
        "a position to lose": ruling.lose,
        "a commission": ruling.branch,
        "a death": ruling.dies,
    }
    once = [name for name, part in parts.items() if part]
    if ruling.repeats and once:
        raise Refusal(
            f"A standing ruling cannot carry {either(once)}, which can happen only once.",
            "Make it a ruling for this month only, or take that part out.",
        )
