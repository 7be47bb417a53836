"""All that is wrong with a rulebook, each in a sentence that begins with its key."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.book.rulebook import Rulebook
from rules.book.spelling import CHAPTERS, within
from rules.book.values import decimal
from rules.patches import Document

_PLAIN_WORDS = {
    "missing": "is missing. Add it",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "dict_type": "must be a table",
}


def problems_in(document: Document, *, is_partial: bool = False) -> list[str]:
    """`is_partial` says that unreadable keys were left out, so that nothing is called missing."""
    errors = _errors(document, is_partial=is_partial)
    # Names are checked only once every value can be read, so look again without those that cannot.
    places = [each["loc"] for each in errors if each["loc"] and each["loc"][0] in CHAPTERS]
    if places:
        errors += _errors(_without(document, places), is_partial=True)
    return list(dict.fromkeys(sentence for each in errors for sentence in _sentences(each)))


def unquote_numbers(document: Document) -> None:
    """Put the number in place of each "3" that stands where only a number can."""
    for error in _errors(document, is_partial=True):
        wants_number = re.search("must be a (whole )?number", error["msg"])
        if wants_number and isinstance(error["input"], str):
            text = error["input"].strip().replace("−", "-")
            if re.fullmatch(r"[-+]?\d{1,12}(\.\d{1,12})?", text):
                path = error["loc"]
                _holder(document, path)[path[-1]] = decimal(text) if "." in text else int(text)


def _errors(document: Document, *, is_partial: bool) -> list[ErrorDetails]:
    try:
        Rulebook.model_validate(document, context={"is_partial": is_partial})
    except ValidationError as error:
        return error.errors(include_url=False)
    return []


def _without(document: Document, places: Sequence[tuple[int | str, ...]]) -> Document:
    document = deepcopy(document)
    for place in places:
        path = [part for part in place if part != "[key]"]
        while isinstance(path[-1], int):
            path.pop()
        match path:
            case [str(chapter), key, "name"]:
                document[chapter][key]["name"] = key
            case [_, _, _, *_]:
                with suppress(LookupError, TypeError):  # it went with a table that held it
                    del _holder(document, path)[path[-1]]
    return document


def _holder(document: Any, path: Sequence[int | str]) -> Any:
    """The table or list that holds the value at a path."""
    return reduce(getitem, path[:-1], document)


def _sentences(error: ErrorDetails) -> Iterator[str]:
    where = ""
    for part in error["loc"]:
        if isinstance(part, int):
            noun = "number" if where.endswith(".outcomes") else "value"
            where += f" ({noun} {part + 1})"
        elif part != "[key]":
            where = within(where, part)
    message = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if error["type"] == "literal_error":
        message = message.replace("should", "must", 1).replace("'", '"')
    message = _PLAIN_WORDS.get(error["type"], message)
    if not where and message.startswith("has no key"):
        where = "The rulebook"
    for line in message.split("\n"):
        stop = "" if line.endswith((".", "?")) else "."
        yield f"{where} {line}{stop}".strip()
