"""House rules: reading a club's TOML file, and writing the rulebook in force back out."""

import json
import re
import tomllib
from collections.abc import MutableMapping, Sequence
from importlib.resources import files
from typing import Any, Literal, get_args

import tomlkit
from rapidfuzz.distance import OSA

from rules.book.limits import refusal_of, require_modest
from rules.book.problems import problems_in, unquote_numbers
from rules.book.reading import read
from rules.book.rulebook import document_with, standard_document, standard_text
from rules.book.spelling import CHAPTERS, chapter_patch
from rules.book.writing import chapter_toml
from rules.errors import BadFile
from rules.names import fold, one_line, some_of
from rules.patches import Document, difference, leaves, patched, value_at

_MAX_CHAPTERS = 1_000_000  # bytes, so that the rulebook in force can always be uploaded again
NO_HOUSE_RULES = "{}"

Path = tuple[str, ...]
Preset = Literal["society", "honours", "town"]

# Tables to which a club may add entries of its own.
_OPEN_TABLES: set[Path] = {
    ("abilities",),
    ("regiments",),
    ("ranks", "army"),
    ("ranks", "navy"),
    ("battle", "deployments"),
    ("battle", "honours"),
}

# Earlier releases took these, so a file is not refused for them. Each is a pattern of JSON.
_SURPRISES = {
    r'\{[^{}"]{1,40}\}': (
        "which will be printed as it stands. Only {name}, in an outcome's lines, is filled in"
    ),
    r"(?<!\\)\\[bfrt][a-z]{1,20}": r"which will lose a letter. Write a backslash twice, as \\",
    r"(?<![a-z])d666?\b": "which is one die of that many sides. For two digits, write d6*10+d6",
}


def amend(house_rules: str, toml: str) -> str:
    """The house rules that result from laying an uploaded file over the present ones."""
    typed = read(toml)
    require_modest(typed)
    in_force = document_with(_with_included(house_rules, typed))
    chapters = [key for key in typed if fold(key) in CHAPTERS]
    others = {key: value for key, value in typed.items() if key not in chapters}
    patch = _as_patch(others, in_force, path=())
    problems: list[str] = []
    for key in chapters:
        chapter = fold(key)
        entries = chapter_patch(chapter, typed[key], in_force[chapter], problems)
        earlier = patch.get(chapter, {})
        problems += [
            f"{chapter}.{each} is given twice. Keep one." for each in entries if each in earlier
        ]
        patch[chapter] = earlier | entries
    return _amended(in_force, patch, problems)


def with_preset(house_rules: str, preset: Preset) -> str:
    """The house rules with a preset written into them, so that its file is not needed again.

    A preset passes over the ranks and deployments that a club has removed. It replaces a pursuit
    or a position of the same key whole, as a mixture of the two would be neither's.
    """
    patch = tomllib.loads(preset_text(preset))
    in_force = document_with(_with_included(house_rules, patch))
    replaced = {chapter: dict.fromkeys(patch[chapter]) for chapter in CHAPTERS if chapter in patch}
    in_force = patched(in_force, replaced)
    for chapter in replaced:  # an entry that is `false` stays removed
        patch[chapter] = {key: entry for key, entry in patch[chapter].items() if entry}
    for service, ranks in patch.get("ranks", {}).items():
        kept = in_force["ranks"][service]
        for rank in ranks.values():
            while rank.get("promotes_to") not in (None, *kept):
                rank["promotes_to"] = ranks.get(rank["promotes_to"], {}).get("promotes_to")
        patch["ranks"][service] = {name: rank for name, rank in ranks.items() if name in kept}
    honoured = value_at(patch, ("battle", "honours"), otherwise={})
    for name in honoured.keys() - in_force["battle"]["deployments"]:
        del patch["battle"]["honours"][name]
    return _amended(in_force, patch)


def preset_text(preset: Preset) -> str:
    return files("rules").joinpath(f"presets/{preset}.toml").read_text("utf-8")


def _with_included(house_rules: str, typed: Document) -> str:
    """Take the key `include` out of a file, and adopt the presets that it names."""
    presets = {fold(each): each for each in get_args(Preset)}
    for key in [key for key in typed if fold(key) == "include"]:
        named = typed.pop(key)
        names = [fold(str(each)) for each in (named if isinstance(named, list) else [named])]
        if not set(names) <= set(presets):
            raise BadFile(
                f'include must list presets, like ["society"]; allowed: {", ".join(presets)}.'
            )
        for name in dict.fromkeys(names):
            house_rules = with_preset(house_rules, presets[name])
    return house_rules


def _amended(in_force: Document, patch: Document, problems: Sequence[str] = ()) -> str:
    """`problems` are those of the keys that had to be left out of the patch."""
    document = patched(in_force, patch)
    require_modest(document)
    unquote_numbers(document)
    if found := [*problems, *problems_in(document, is_partial=bool(problems))]:
        raise refusal_of(found)
    chapters = json.dumps([document[each] for each in CHAPTERS], ensure_ascii=False)
    if len(chapters.encode()) > _MAX_CHAPTERS:
        raise BadFile("The pursuits and positions would pass 1 MB together. Shorten their lines.")
    _require_known_names(document, patch)
    return json.dumps(difference(standard_document(), document), ensure_ascii=False)


def _require_known_names(document: Document, patch: Document) -> None:
    """Refuse a misspelt rank or deployment.

    A name that the club has removed may stay, and is passed over in play.
    """
    promotions = [
        (f"ranks.{service}.{name}.promotes_to", rank.get("promotes_to"), ("ranks", service))
        for service, ranks in patch.get("ranks", {}).items()
        for name, rank in ranks.items()
        if rank
    ]
    deployments = [
        ("battle.honours", name, ("battle", "deployments"))
        for name, table in value_at(patch, ("battle", "honours"), otherwise={}).items()
        if table
    ]
    for key, name, path in promotions + deployments:
        known = [*value_at(document, path), *value_at(standard_document(), path)]
        if name and fold(name) not in map(fold, known):
            raise BadFile(f"{key} names “{name}”; allowed: {', '.join(value_at(document, path))}.")


def validate(document: Document) -> None:
    require_modest(document)
    if problems := problems_in(document):
        raise refusal_of(problems)


def differences(old: str, new: str) -> dict[str, Any]:
    """The new value of each key that differs, which is None where the key is gone."""
    changed = difference(document_with(old), document_with(new))
    return {".".join(path): value for path, value in leaves(changed)}


def surprises(old: str, new: str) -> list[str]:
    """Warn of changed text that is allowed, but may not do what it seems to."""
    found = []
    for key, value in differences(old, new).items():
        written = json.dumps(value, ensure_ascii=False)
        if key.startswith("pursuits.") and key.endswith(".outcomes"):
            written = written.replace("{name}", "")
        for pattern, effect in _SURPRISES.items():
            if marks := list(dict.fromkeys(re.findall(pattern, written))):
                found.append(f"⚠️ {key} has {some_of(marks, 5)}, {effect}.")
    return found


def as_toml(house_rules: str) -> str:
    """The standard file, comments and all, with the house rules written into it."""
    document = tomlkit.parse(standard_text())
    patch = json.loads(house_rules)
    chapters = {chapter: patch.pop(chapter, {}) for chapter in CHAPTERS}
    _write(document, patch)
    toml = tomlkit.dumps(document)
    for chapter, entries in chapters.items():
        toml = toml.replace(f"\n[{chapter}]\n", f"\n{chapter_toml(chapter, entries)}\n", 1)
    return toml


def _as_patch(table: Document, in_force: Document, path: Path) -> Document:
    """Match keys to the rulebook's in any letter case, and turn `false` entries into removals."""
    known = {fold(key): key for key in in_force}
    patch: Document = {}
    for typed, value in table.items():
        key = known.get(fold(typed)) or _new_key(typed, table, path, in_force)
        if key in patch:
            raise BadFile(f"{'.'.join((*path, key))} is given twice. Keep one.")
        if path in _OPEN_TABLES and value is False:
            patch[key] = None
        elif isinstance(value, dict):
            present = in_force.get(key)
            present_table = present if isinstance(present, dict) else {}
            patch[key] = _as_patch(value, present_table, (*path, key))
            if path == ("abilities",) and present is None:
                patch[key] = {"name": _ability_name(typed), **patch[key]}
        else:
            patch[key] = value
    return patch


def _new_key(typed: str, table: Document, path: Path, in_force: Document) -> str:
    if not path and not isinstance(table[typed], dict):
        for heading, keys in in_force.items():
            if typed.lower() in keys:
                raise BadFile(f"{typed} belongs in a table. Put [{heading}] on the line above it.")
    if path not in _OPEN_TABLES:
        return typed.lower()
    # An ability that states its own name is meant, however near it is to another.
    value = table[typed]
    meant = isinstance(value, dict) and fold(str(value.get("name", ""))) == fold(typed)
    # A club's own regiments are left out, as the 23rd Foot are no slip for the 33rd.
    known = in_force if path == ("abilities",) else value_at(standard_document(), path)
    folded = fold(typed)
    for key in known:
        distance = OSA.distance(fold(key), folded)
        if distance == 0:
            return str(key)
        longest_slip = 2 if len(key) > 7 else 1
        if distance <= longest_slip and not meant and key not in table:
            raise BadFile(f"{'.'.join(path)} has no key “{typed}” (did you mean “{key}”?).")
    if path == ("abilities",):
        return "_".join(typed.lower().replace("-", " ").split())
    return one_line(typed)


def _ability_name(typed: str) -> str:
    return typed.replace("_", " ").title() if typed.islower() else typed


def _write(table: MutableMapping[str, Any], patch: Document) -> None:
    for key, value in patch.items():
        if isinstance(value, dict) and key in table:
            _write(table[key], value)
        else:
            # `false` keeps a removal when the file is uploaded to another campaign.
            table[key] = False if value is None else value
