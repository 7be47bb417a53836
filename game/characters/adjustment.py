"""A GM's corrections to a sheet."""

from collections.abc import Callable
from dataclasses import replace

from db import states
from game.core.reports import Receipt
from game.core.turn import Turn
from rules.book.rulebook import Rulebook
from rules.characters.award import Award
from rules.characters.character import Character
from rules.characters.society import level_of
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT, MAX_SCORE, MIN_SCORE, WEEKS_IN_MONTH
from rules.names import clean_reason, find, fold, is_whole, matches
from rules.numbers import (
    counted,
    parse_crowns,
    parse_hundredths,
    parse_whole,
    score_text,
    whole_text,
)

_TOTALS = {
    "crowns": ("Crowns", 0, MAX_AMOUNT),
    "social_points": ("Social Points", -MAX_AMOUNT, MAX_AMOUNT),
    "weeks": ("Weeks", 0, WEEKS_IN_MONTH),
    "debt": ("Debt", 0, MAX_AMOUNT),
    "level": ("Social Level", 1, MAX_AMOUNT),
}

EVERYBODY = "everybody"


def field_names(rulebook: Rulebook) -> list[tuple[str, str]]:
    is_on = {"level": rulebook.society.levels, "debt": rulebook.characters.debts}
    totals = [(name, key) for key, (name, _, _) in _TOTALS.items() if is_on.get(key, True)]
    return rulebook.ability_names() + totals


def adjust(turn: Turn, who: str, field: str, change: str, reason: str | None = None) -> Receipt:
    turn.require_gm()
    characters = named_characters(turn, who)
    if fold(field) == "sociallevel" and not matches(field, field_names(turn.rulebook)):
        raise Refusal(
            "Social Levels are off here.", "See /campaign rules, with the preset society."
        )
    key = find(field, field_names(turn.rulebook), "field")
    return adjust_sheets(turn, characters, key, change, reason)


def adjust_sheets(
    turn: Turn, characters: list[Character], key: str, change: str, reason: str | None
) -> Receipt:
    why = clean_reason(reason)
    change = change.strip()
    attempts = [_adjust(turn, each, key, change, why) for each in characters]
    moves = [move for move in attempts if move]
    if not moves:
        raise Refusal("That would stay as it is.", "Give a change such as +1 or =3.")
    summary = moves[0]
    details = ["Adjusted by the GM."]
    if len(characters) > 1:
        name = next(name for name, each in field_names(turn.rulebook) if each == key)
        summary = f"{counted(len(moves), 'character')}: {name} {change}"
        details = moves
    return turn.receipt("adjust", f"{summary} ({why})" if why else summary, *details)


def named_characters(turn: Turn, who: str) -> list[Character]:
    """A character's whole name wins over "everybody", and over a list."""
    if not any(is_whole(who, each.name) for each in turn.listed()):
        if fold(who) == EVERYBODY:
            return states.living(turn.reader, turn.campaign.id)
        if parts := [part.strip() for part in who.split(";") if part.strip()]:
            found = [turn.character(part) for part in parts]
            return list({each.id: each for each in found}.values())
    return [turn.character(who)]


def _adjust(turn: Turn, character: Character, key: str, change: str, why: str) -> str | None:
    """Change one field of one sheet, and say what moved, if anything did."""
    text: Callable[[int], str]
    parse: Callable[[str], int]
    is_score = key in turn.rulebook.abilities
    if is_score:
        name = turn.rulebook.abilities[key].name
        low = MIN_SCORE
        high = MAX_SCORE
        before = character.scores[key]
        parse = parse_hundredths
        text = score_text
    else:
        name, low, high = _TOTALS[key]
        before = level_of(turn.rulebook, character) if key == "level" else getattr(character, key)
        parse = parse_crowns if key in ("crowns", "debt") else parse_whole
        text = whole_text
    after = _changed(before, change, parse)
    if not low <= after <= max(high, before):
        raise Refusal(
            f"That would take {character.name}'s {name} from {text(before)} to {text(after)}.",
            f"Keep it from {text(low)} to {text(high)}.",
        )
    if after == before:
        return None
    new = character.with_score(key, after) if is_score else _with_value(character, key, after)
    award = Award(new.crowns - character.crowns, new.social_points - character.social_points, why)
    events = [award] if award.crowns or award.social_points else []
    turn.draft.update(character, new, *events)
    return f"{character.name}: {name} {text(before)} → {text(after)}"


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
        case "debt":
            return replace(character, debt=value)
        case "social_points":
            return character.with_points(value - character.social_points)
        case "weeks":
            duty = min(character.duty_weeks, WEEKS_IN_MONTH - value)
            return replace(character, weeks=value, duty_weeks=duty)
    return replace(character, level=value)
