"""Numbers as players write and read them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from rules.errors import Refusal
from rules.frame import MAX_AMOUNT, POINT

_MINUS_SIGNS = str.maketrans("−–—", "---")
_DECIMAL = re.compile(r"[+-]?(\d{1,12}([.,]\d{0,20})?|[.,]\d{1,20})")
_CURRENCY = re.compile(r"[£$€¥¤]|(?<![a-z])(crowns?|cr|gbp|usd|eur|kr)(?![a-z])\.?", re.IGNORECASE)
_WHOLE = re.compile(
    r"(?P<sign>[+-]?)"
    r"(?P<digits>\d{1,20}|[1-9]\d{0,2}(?P<mark>[,.'’ ])\d{3}((?P=mark)\d{3}){0,5})"
    r"([.,]0{1,2})?"
)


@lru_cache(maxsize=2048)
def score_text(score: int) -> str:
    """590 is "5.9", and 600 is "6"."""
    return f"{Decimal(score) / POINT:f}".replace("-", "−")


def whole_text(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def signed(number: int) -> str:
    sign = "+" if number >= 0 else ""
    return sign + whole_text(number)


def signed_score(change: int) -> str:
    sign = "+" if change >= 0 else ""
    return sign + score_text(change)


@lru_cache(maxsize=2048)
def signed_average(value: Fraction) -> str:
    """Write an average with its sign, to two decimals, with halves rounded away from zero."""
    hundredths = int(abs(value) * 100 + Fraction(1, 2))
    sign = "−" if value < 0 and hundredths else "+"
    return f"{sign}{Decimal(hundredths) / 100:.2f}"


@lru_cache(maxsize=2048)
def percent(chance: Fraction) -> str:
    """Only what is impossible or certain is called 0% or 100%."""
    text = f"{float(chance):.1%}".replace(".0%", "%")
    if 0 < chance < 1:
        return {"0%": "under 0.1%", "100%": "over 99.9%"}.get(text, text)
    return text


def counted(number: int, noun: str, plural: str = "") -> str:
    word = noun if abs(number) == 1 else (plural or f"{noun}s")
    return f"{whole_text(number)} {word}"


def crowns_text(crowns: int) -> str:
    return counted(crowns, "Crown")


def entry_fee_text(crowns: int) -> str:
    return f"{crowns_text(crowns)} to enter" if crowns else "free to enter"


def amounts_text(crowns: int, social_points: int) -> str:
    """Write the amounts that are not zero, as in "−10 Crowns and +1 Social Point"."""
    parts = []
    for number, noun in [(crowns, "Crown"), (social_points, "Social Point")]:
        if number:
            sign = "+" if number > 0 else ""
            parts.append(sign + counted(number, noun))
    return " and ".join(parts)


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def parse_hundredths(text: str) -> int:
    """Read "5.9" or "5,9" as 590."""
    bare = _bare(text)
    if not _DECIMAL.fullmatch(bare):
        raise Refusal(f"“{text}” is not a number.", "Write it like 5 or 5.25.")
    hundredths = Decimal(bare.replace(",", ".")) * POINT
    if hundredths % 1:
        raise Refusal(f"“{text}” is too fine: scores move in hundredths.", "Write it like 5.25.")
    return int(hundredths)


def parse_whole(text: str, limit: int = MAX_AMOUNT) -> int:
    """Read a whole number. As it cannot have a fraction, "1.200" and "1,200" are both 1200."""
    match = _WHOLE.fullmatch(_bare(text))
    if not match:
        raise Refusal(f"“{text}” is not a whole number.", "Write it like 250.")
    number = int(match["sign"] + re.sub(r"\D", "", match["digits"]))
    if abs(number) > limit:
        raise Refusal(f"“{text}” is too large.", f"Keep it within {limit:,}.")
    return number


def parse_crowns(text: str) -> int:
    """Read an amount of money, such as "50", "£50" or "-50 Crowns"."""
    return parse_whole(without_currency(text) or text)


def without_currency(text: str) -> str:
    return _CURRENCY.sub(" ", text).strip()


def _bare(text: str) -> str:
    """A space may follow the sign. Between digits it stays, as "10 20" is not one number."""
    words = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).split()
    return re.sub(r"^([+-]) ", r"\1", " ".join(words))
