"""The rulebook in force: the standard one, with a campaign's house rules laid over it."""

import json
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice
from typing import Self

from pydantic import ValidationInfo, model_validator

from rules.book import references
from rules.book.limits import MAX_PROBLEMS
from rules.book.tables import Tables
from rules.patches import Document, patched


class Rulebook(Tables):
    @model_validator(mode="after")
    def _chapters_hang_together(self, info: ValidationInfo) -> Self:
        is_partial = bool(info.context and info.context["is_partial"])
        if faults := list(islice(references.faults(self, is_partial=is_partial), MAX_PROBLEMS)):
            raise ValueError("\n".join(faults))
        return self


@cache
def standard_text() -> str:
    return files("rules").joinpath("rulebook.toml").read_text(encoding="utf-8")


@cache
def standard_document() -> Document:
    return tomllib.loads(standard_text())


def document_with(house_rules: str) -> Document:
    return patched(standard_document(), json.loads(house_rules))


@lru_cache(maxsize=512)
def rulebook_with(house_rules: str = "{}") -> Rulebook:
    """The rulebook in force. House rules are kept as a JSON merge patch on the standard one."""
    return Rulebook.model_validate(document_with(house_rules))
