"""Bounds on the size of house rules, which are checked before any slower work begins."""

import re
from collections.abc import Sequence
from typing import Any

from rules.errors import BadFile

MAX_DEPTH = 8
MAX_LINE = 16_000  # twenty lines of narration fit
MAX_LINES = 100_000
MAX_VALUES = 40_000
MAX_ENTRIES = 500  # so that one file can remove every position, and add as many
MAX_KEY = 200
MAX_PROBLEMS = 200  # told at once, as finding the word that was meant is slow
_MAX_MARKS = 4 * MAX_VALUES

# Each kind of TOML string, and a comment. One that is left open matches too, to keep this linear.
_PROSE = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"""(?:\.[\w \t"-]*+){{{MAX_DEPTH + 1}}}[=\]]|(?:\.[\w \t"-]*+){{32}}""")


def require_modest_text(toml: str) -> None:
    """Refuse what the parser would be slow to read."""
    if toml.count("\n") > MAX_LINES:
        raise BadFile(f"The file has more than {MAX_LINES:,} lines. Shorten it.")
    for number, line in enumerate(toml.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise BadFile(f"Line {number} is longer than {MAX_LINE:,} characters. Split it.")
    bare = without_prose(toml)
    if sum(map(bare.count, "=,.[")) > _MAX_MARKS:
        raise _too_many()
    if _DEEP_KEY.search(bare):
        raise too_deep()


def without_prose(toml: str) -> str:
    """The file with no comments, and with every quoted text emptied."""
    return _PROSE.sub(lambda found: "" if found[0].startswith("#") else '""', toml)


def require_modest(document: Any) -> None:
    """Refuse what would be slow to check, key by key."""
    level = [document]
    values = 0
    for _ in range(MAX_DEPTH + 2):
        level = [inner for each in level for inner in _contents(each)]
        values += len(level)
        if values > MAX_VALUES:
            raise _too_many()
    if level:
        raise too_deep()


def _contents(value: Any) -> list[Any]:
    if isinstance(value, str) and len(value) > MAX_LINE:
        raise BadFile(f"A text in the rules is longer than {MAX_LINE:,} characters. Shorten it.")
    if not isinstance(value, dict | list):
        return []
    if len(value) > MAX_ENTRIES:
        raise BadFile(f"A table or a list has more than {MAX_ENTRIES} entries. Shorten it.")
    if isinstance(value, list):
        return value
    for key in value:
        if len(key) > MAX_KEY:
            raise BadFile(f"The key “{key[:30]}…” has more than {MAX_KEY} characters. Shorten it.")
    return list(value.values())


def refusal_of(problems: Sequence[str]) -> BadFile:
    if len(problems) < MAX_PROBLEMS:
        return BadFile(*problems)
    return BadFile(*problems[:MAX_PROBLEMS], "I stopped there. Mend these, and upload it again.")


def too_deep() -> BadFile:
    return BadFile(f"The file nests more than {MAX_DEPTH} levels deep, which no rule needs.")


def _too_many() -> BadFile:
    return BadFile(f"The rules would hold more than {MAX_VALUES:,} values. Shorten the file.")
