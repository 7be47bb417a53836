"""Reading a club's chapters as a GM types them, into the spelling that is stored."""

from typing import Any, get_args

from rapidfuzz.distance import OSA

from rules.book.chapters import MAX_KEY, Position, Pursuit, as_key
from rules.book.fixtures import Fixture
from rules.book.limits import MAX_PROBLEMS, refusal_of
from rules.book.section import Section
from rules.book.values import unknown_key
from rules.names import fold, one_line
from rules.patches import Document, patched

CHAPTERS: dict[str, type[Section]] = {
    "pursuits": Pursuit,
    "positions": Position,
    "fixtures": Fixture,
}
_DECIDERS = ("roll", "check", "battle")


def chapter_patch(chapter: str, typed: Any, in_force: Document, problems: list[str]) -> Document:
    """The patch for one of `CHAPTERS`. What cannot be read is left out, and added to `problems`."""
    if not isinstance(typed, dict):
        problems.append(
            f"{chapter} must hold a table for each, headed like [{chapter}.my_key] in single "
            f"brackets. To remove one, write my_key = false under [{chapter}]."
        )
        return {}
    fields = CHAPTERS[chapter].model_fields
    if any(as_key(key) in fields and not isinstance(typed[key], dict | bool) for key in typed):
        problems.append(
            f"[{chapter}] needs a key of your choice for each entry. Head it like "
            f"[{chapter}.my_key]."
        )
        return {}
    given = set(map(as_key, typed))
    unmentioned = {key: entry for key, entry in in_force.items() if key not in given}
    patch: Document = {}
    for heading, entry in typed.items():
        key = _key_meant(heading, in_force, unmentioned)
        where = f"{chapter}.{key}"
        if not 1 <= len(key) <= MAX_KEY:
            problems.append(
                f"{chapter} has the key “{heading}”, and a key needs 1 to {MAX_KEY} letters. Use "
                'a short one, and put the rest in name = "…".'
            )
        elif key in patch:
            problems.append(f"{where} is given twice. Keep one.")
        elif key not in in_force and (meant := _slip_for(key, entry, unmentioned)):
            problems.append(
                f"{chapter} has no key “{heading}” (did you mean “{meant}”?). If it is a new one, "
                "give it a name."
            )
        elif entry is False:
            patch[key] = None
        elif isinstance(entry, dict):
            table = _table(CHAPTERS[chapter], entry, where, problems)
            patch[key] = _completed(table, heading, in_force.get(key, {}))
        else:
            problems.append(f"{where} must be a table, headed [{where}], or false to remove it.")
    return patch


def _key_meant(heading: str, in_force: Document, unmentioned: Document) -> str:
    """A heading may be the name of an entry whose key is another word."""
    if as_key(heading) not in in_force:
        folded = fold(heading)
        for key, entry in unmentioned.items():
            if folded == fold(entry["name"]):
                return key
    return as_key(heading)


def _slip_for(key: str, entry: Any, unmentioned: Document) -> str | None:
    if isinstance(entry, dict) and "name" in map(fold, entry):
        return None
    return next((each for each in unmentioned if OSA.distance(each, key) <= 1), None)


def _completed(table: Document, heading: str, present: Document) -> Document:
    """Name an entry that has no name, and let a new way of deciding it replace the old."""
    if table.get("name", present.get("name")) is None:
        name = one_line(heading.replace("_", " "))
        rest = {key: value for key, value in table.items() if key != "name"}
        table = {"name": name.capitalize() if name.islower() else name, **rest}
    if any(table.get(key) is not None for key in _DECIDERS):
        table = table | {key: None for key in _DECIDERS if key not in table}
    if table.get("battle", present.get("battle")) is None and "modifier" in present:
        table = {"modifier": None} | table
    return table


def _table(shape: type[Section], typed: Document, where: str, problems: list[str]) -> Document:
    known = {fold(key): key for key in shape.model_fields}
    table: Document = {}
    for spelt, value in typed.items():
        if len(problems) >= MAX_PROBLEMS:
            raise refusal_of(problems)
        key = known.get(fold(spelt))
        if key is None:
            problems.append(f"{where} {unknown_key(spelt, shape.model_fields)}")
        elif key in table:
            problems.append(f"{within(where, key)} is given twice. Keep one.")
        else:
            table[key] = _value(shape, key, value, within(where, key), problems)
    return table


def _value(shape: type[Section], key: str, value: Any, where: str, problems: list[str]) -> Any:
    annotation = shape.model_fields[key].annotation
    kinds = (annotation, *get_args(annotation))
    if value is False and bool not in kinds:
        return None
    if key == "serving" and value == "any":  # as false asks for a civilian
        return None
    if key == "scores" and isinstance(value, dict):
        return _scores(value, where, problems)
    inner = [each for each in kinds if isinstance(each, type) and issubclass(each, Section)]
    if key == "outcomes" and isinstance(value, dict | list):
        listed = [value] if isinstance(value, dict) else value
        # A list is replaced whole, so what is cleared in it is simply left out.
        return [
            patched({}, _table(inner[0], each, f"{where} (number {number})", problems))
            if isinstance(each, dict)
            else each
            for number, each in enumerate(listed, 1)
        ]
    if inner and isinstance(value, dict):
        return _table(inner[0], value, where, problems)
    return value


def _scores(typed: Document, where: str, problems: list[str]) -> Document:
    scores: Document = {}
    for ability, score in typed.items():
        if as_key(ability) in scores:
            problems.append(f"{where}.{as_key(ability)} is given twice. Keep one.")
        scores[as_key(ability)] = None if score is False else score
    return scores


def within(where: str, key: str) -> str:
    """The place of a key in a table, as in "pursuits.faro.outcomes (number 2): crowns"."""
    if not where:
        return key
    return f"{where}: {key}" if where.endswith(")") else f"{where}.{key}"
