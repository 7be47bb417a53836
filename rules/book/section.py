"""A table of the rulebook, which refuses any key that it does not know."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from rules.book.values import known_keys


class Section(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _has_known_keys(cls, table: Any) -> Any:
        return known_keys(table, cls.model_fields)
