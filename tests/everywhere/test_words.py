"""Numbers and names, as they are read and written."""

from fractions import Fraction

import pytest

from rules import names, numbers
from rules.errors import Refusal
from rules.rolls.roll import roll


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (numbers.signed, 0, "+0"),
        (numbers.signed, -1200, "−1,200"),
        (numbers.signed_score, 0, "+0"),
        (numbers.signed_score, -25, "−0.25"),
        (numbers.score_text, 1000, "10"),
        (numbers.crowns_text, 1, "1 Crown"),
        (numbers.signed_average, Fraction(-1, 200), "−0.01"),
        (numbers.signed_average, Fraction(-1, 201), "+0.00"),
        (numbers.signed_average, Fraction(7, 12), "+0.58"),
        (numbers.percent, Fraction(0), "0%"),
        (numbers.percent, Fraction(1), "100%"),
        (numbers.percent, Fraction(1, 10**6), "under 0.1%"),
        (numbers.percent, 1 - Fraction(1, 10**6), "over 99.9%"),
        (
            lambda each: " ".join(map(numbers.ordinal, each)),
            (1, 2, 3, 4, 11, 12, 13, 21, 112),
            "1st 2nd 3rd 4th 11th 12th 13th 21st 112th",
        ),
        (lambda each: names.some_of(each, 2), "ab", "a and b"),
        (lambda each: names.some_of(each, 2), "abcd", "a, b and 2 more"),
    ],
)
def test_writing(write, value, text):
    assert write(value) == text


@pytest.mark.parametrize("typed", ["1200", "1,200", "1.200", "1 200", "1’200", "+1,200.00"])
def test_a_whole_number_with_any_thousands_mark(typed):
    assert numbers.parse_whole(typed) == 1200


NAMED = [(name, name) for name in ("Joanna", "Annabel", "Anna", "Bertie")]


def test_suggestions_go_from_exact_to_beginning_to_middle():
    assert [name for name, _ in names.suggest("anna", NAMED, 25)] == ["Anna", "Annabel", "Joanna"]


def test_suggestions_forgive_a_slip():
    assert names.suggest("bretie", NAMED, 25)[0][0] == "Bertie"


def test_a_whole_name_beats_a_longer_one_that_it_begins():
    assert names.find("anna", NAMED, "character") == "Anna"


@pytest.mark.parametrize(
    ("typed", "total"),
    [("d20", 20), ("2d6-1d4-3", 5), ("100d2", 200), ("1d1000", 1000), ("d6" + "+1" * 9, 15)],
)
def test_dice_notation(typed, total):
    assert roll(typed, "", lambda sides: sides, {})[0].worked.total == total


@pytest.mark.parametrize("typed", ["5", "0d6", "d1", "101d6", "d1001", "2d6+", "d6" + "+1" * 10])
def test_dice_notation_past_its_limits(typed):
    with pytest.raises(Refusal):
        roll(typed, "", lambda sides: sides, {})
