"""Pursuits and positions as TOML, laid out as a GM would write them."""

from typing import Any

import tomlkit

from rules.patches import Document

_WIDTH = 100


def chapter_toml(chapter: str, entries: Document) -> str:
    lines = [f"[{chapter}]"]
    for key, entry in entries.items():
        heading = f"{chapter}.{_key(key)}"
        lines += ["", f"[{heading}]"]
        lines += [_pair(name, value) for name, value in entry.items() if name != "outcomes"]
        if "outcomes" in entry:
            lines += _outcomes(heading, entry["outcomes"])
    return "\n".join(lines)


def _outcomes(heading: str, outcomes: list[Document]) -> list[str]:
    """A line for each if all are short, and otherwise a table for each."""
    rows = [f"    {_inline(each)}," for each in outcomes]
    if all(len(row) <= _WIDTH for row in rows):
        return ["outcomes = [", *rows, "]"]
    lines = []
    for outcome in outcomes:
        lines += ["", f"[[{heading}.outcomes]]"]
        lines += [_pair(key, value) for key, value in outcome.items()]
    return lines


def _pair(key: str, value: Any) -> str:
    line = f"{_key(key)} = {_inline(value)}"
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    return "\n".join([f"{_key(key)} = [", *(f"    {_inline(each)}," for each in value), "]"])


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()
