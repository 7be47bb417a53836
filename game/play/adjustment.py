"""A GM's corrections to a sheet."""

from collections.abc import Callable
from dataclasses import replace

from game.core.outcomes import Receipt
from game.core.turn import Turn
from rules.character import Character
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT, MAX_SCORE, MIN_SCORE, WEEKS_IN_MONTH
from rules.names import clean_reason, find
from rules.numbers import parse_hundredths, parse_whole, score_text, whole_text
from rules.rulebook import Rulebook

_TOTALS = {
    "crowns": ("Crowns", 0, MAX_AMOUNT),
    "social_points": ("Social Points", -MAX_AMOUNT, MAX_AMOUNT),
    "weeks": ("Weeks", 0, WEEKS_IN_MONTH),
}


def field_names(rulebook: Rulebook) -> list[tuple[str, str]]:
    return rulebook.ability_names() + [(name, key) for key, (name, _, _) in _TOTALS.items()]


async def adjust(turn: Turn, typed: str, field: str, change: str, reason: str | None) -> Receipt:
    turn.require_gm()
    character = await turn.character(typed)
    key = find(field, field_names(turn.rulebook), "field")
    text: Callable[[int], str]
    parse: Callable[[str], int]
    if key in _TOTALS:
        name, low, high = _TOTALS[key]
        before, parse, text = getattr(character, key), parse_whole, whole_text
    else:
        name, low, high = turn.rulebook.abilities[key].name, MIN_SCORE, MAX_SCORE
        before, parse, text = character.scores[key], parse_hundredths, score_text
    after = _changed(before, change.strip(), parse)
    if not low <= after <= high:
        raise Refusal(
            f"That would take {name} from {text(before)} to {text(after)}.",
            f"Keep it from {text(low)} to {text(high)}.",
        )
    if after == before:
        raise Refusal(f"{name} would stay at {text(before)}.", "Give a change such as +1 or =3.")
    turn.draft.update(character, _with_value(character, key, after))
    summary = f"{character.name}: {name} {text(before)} → {text(after)}"
    why = clean_reason(reason)
    return turn.receipt("adjust", f"{summary} ({why})" if why else summary, "Adjusted by the GM.")


def _changed(value: int, change: str, parse: Callable[[str], int]) -> int:
    if change.startswith("="):
        return parse(change[1:])
    amount = parse(change)
    if change[0] not in "+-−–—":
        raise Refusal(
            f"“{change}” could add or set.", f"Write +{change} to add, or ={change} to set."
        )
    return value + amount


def _with_value(character: Character, key: str, value: int) -> Character:
    match key:
        case "crowns":
            return replace(character, crowns=value)
        case "social_points":
            return character.with_points(value - character.social_points)
        case "weeks":
            duty = min(character.duty_weeks, WEEKS_IN_MONTH - value)
            return replace(character, weeks=value, duty_weeks=duty)
    return character.with_score(key, value)
