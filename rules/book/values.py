"""Checks on the rulebook's values, whose errors say what is allowed."""

import re
from collections.abc import Collection
from decimal import Decimal
from typing import Any

from pydantic import BeforeValidator

from rules.frame import POINT
from rules.names import one_line, spelt_like
from rules.numbers import score_text, whole_text

_CLOSE = 75  # of 100: a word less like the typed one is no suggestion


class _Thousands(float):
    """A number just typed like 2.000, which is two to some and two thousand to others."""


def decimal(typed: str) -> float:
    return _Thousands(typed) if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", typed) else float(typed)


def require_no_thousands(value: Any) -> None:
    if isinstance(value, _Thousands):
        raise ValueError(
            f"is written {value:.3f}, which could be {value:g} or {value * 1000:.0f}. Write a "
            "whole number with no point"
        )


def whole(low: int, high: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        require_no_thousands(value)
        if type(value) not in (int, float) or not low <= value <= high or value % 1:
            span = f"from {whole_text(low)} to {whole_text(high)}"
            alone = ", in figures alone" if isinstance(value, str) else ""
            raise ValueError(f"must be a whole number {span}{alone}")
        return value

    return BeforeValidator(check)


def whole_or_false(low: int, high: int) -> BeforeValidator:
    """TOML has no null, so `false` stands for none."""

    def check(value: Any) -> Any:
        if value is not False and (type(value) is not int or not low <= value <= high):
            raise ValueError(f"must be a whole number from {low} to {high}, or false")
        return None if value is False else value

    return BeforeValidator(check)


def hundredths(low: int, high: int) -> BeforeValidator:
    """Accept a number that is written like 0.25, and hold it as 25."""

    def check(value: Any) -> int:
        if type(value) in (int, float, _Thousands) and low / POINT <= value <= high / POINT:
            scaled = Decimal(str(value)) * POINT
            if not scaled % 1:
                return int(scaled)
        raise ValueError(
            f"must be a number from {score_text(low)} to {score_text(high)}, "
            "with at most two decimals"
        )

    return BeforeValidator(check)


def text(longest: int) -> BeforeValidator:
    def check(value: Any) -> str:
        if not isinstance(value, str) or not 1 <= len(one_line(value)) <= longest:
            raise ValueError(f"must be text in quotes, of 1 to {longest} characters")
        return one_line(value)

    return BeforeValidator(check)


def exactly(count: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        if not isinstance(value, list) or len(value) != count:
            raise ValueError(f"must be a list of exactly {count} values, in [brackets]")
        return value

    return BeforeValidator(check)


def lines(most: int) -> BeforeValidator:
    """Accept a list of texts, or a lone text as a list of one."""

    def check(value: Any) -> Any:
        listed = [value] if isinstance(value, str) else value
        if not isinstance(listed, list) or len(listed) > most:
            raise ValueError(f"must be a list of at most {most} texts, in [brackets]")
        return listed

    return BeforeValidator(check)


def table_of(most: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        if not isinstance(value, dict) or len(value) > most:
            raise ValueError(f"must be a table of at most {most} entries")
        return value

    return BeforeValidator(check)


def suggestion(typed: str, allowed: Collection[str]) -> str:
    """Name the word that was meant, in brackets, if any is close."""
    words = {each.lower(): each for each in allowed}
    near = spelt_like(typed.lower(), words, likeness=_CLOSE)
    return f" (did you mean “{words[near[0]]}”?)" if near else ""


def unknown_key(typed: str, allowed: Collection[str]) -> str:
    if near := suggestion(typed, allowed):
        return f"has no key “{typed}”{near}."
    return f"has no key “{typed}”. Its keys are {', '.join(allowed)}."


def known_keys(table: Any, allowed: Collection[str]) -> Any:
    if not isinstance(table, dict):
        raise ValueError(f"must be a table with the keys {', '.join(allowed)}")
    if unknown := [key for key in table if key not in allowed]:
        raise ValueError("\n".join(unknown_key(key, allowed) for key in unknown[:10]))
    return table
