"""Dice notation: what is read, what is refused, and its exact odds."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from pydantic import TypeAdapter, ValidationError

from cogs.kit.notation import worked_text
from rules.errors import Refusal
from rules.rolls.notation import Evaluated, parse

LEVEL = ("level",)


def showing(faces):
    remaining = iter(faces)
    return lambda sides: next(remaining)


@pytest.mark.parametrize(
    ("text", "faces", "words"),
    [
        ("2D6 X 10", [4, 2], "(🎲 4 2) × 10 = 60"),
        ("1+d6xd4", [4, 2], "1 + 🎲 4 × 🎲 2 = 9"),
        ("(d% – 1) × 2", [100], "(🎲 100 − 1) × 2 = 198"),
        ("−d6/2", [3], "−🎲 3 ÷ 2 (rounded down) = −2"),
        ("4d6KH3", [2, 6, 2, 5], "🎲 2 6 ~~2~~ 5 = 13"),
        ("2d20kl", [17, 3], "🎲 ~~17~~ 3 = 3"),
        ("2xLevelx2", [], "2 × level 3 × 2 = 12"),
        ("10-2-3", [], "10 − 2 − 3 = 5"),
        ("-5", [], "−5"),
    ],
)
def test_the_working_is_shown(text, faces, words):
    assert worked_text(parse(text, LEVEL).evaluate(showing(faces), level=3)) == words


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2 3", "before “3”"),
        ("1d6 2", "before “2”"),
        ("4d6kh 3", "before “3”"),
        ("", "needs a number"),
        ("(d6", "closing bracket"),
        ("d6)", "never opened"),
        ("1.5", "“.” has no meaning"),
        ("2*levle", "Did you mean “level”"),
        ("2d6kh3", "cannot keep 3"),
        ("d6/0", "would divide by zero"),
        ("d6/(d6-level)", "could divide by zero"),
        ("d1000*1000*1001/9", "too large"),
        ("((((((d6))))))", "5 deep"),
        ("60d6+41d6", "1 to 100 dice"),
        ("1" * 201, "200 characters"),
    ],
)
def test_a_refusal_says_why_before_any_die_is_thrown(text, why):
    with pytest.raises(Refusal, match=why):
        parse(text, LEVEL).evaluate(showing([]), level=3)


def test_bounds_cover_the_range_of_a_name():
    assert parse("2d6 - 2 * level", LEVEL).bounds(level=(1, 10)) == (-18, 10)


def test_the_mean_of_the_best_three_of_four():
    assert parse("4d6kh3").mean() == Fraction(15869, 1296)


@pytest.mark.parametrize("text", ["100d1000", "100d100kh50", "d1000*d1000"])
def test_odds_that_are_too_much_work_are_refused(text):
    with pytest.raises(Refusal, match="steps"):
        parse(text).distribution()


def some_text(chance, depth):
    if not depth:
        return chance.choice(["3", "level", "-d4", "2d3", "3d3kh2", "3d2kl2", "2d3kl", "4d2kh3"])
    left = some_text(chance, depth - 1)
    return f"({left}){chance.choice('+-*/')}{some_text(chance, 0)}"


@pytest.mark.parametrize("seed", range(30))
def test_the_distribution_agrees_with_every_throw_and_lies_within_bounds(seed):
    expression = parse(some_text(random.Random(seed), depth=seed % 3), LEVEL)
    sides = [each for each, _ in expression.evaluate(lambda sides: 1, level=2).faces]
    totals = Counter(
        expression.evaluate(showing(faces), level=2).total
        for faces in product(*(range(1, each + 1) for each in sides))
    )
    chances = expression.distribution(level=2)
    lowest, highest = expression.bounds(level=(1, 3))
    assert sum(chances.values()) == 1
    assert chances == {total: Fraction(ways, prod(sides)) for total, ways in totals.items()}
    assert lowest <= min(chances) <= max(chances) <= highest


def test_any_text_is_refused_or_gives_what_can_be_stored():
    chance = random.Random(1)
    pieces = [*"0126d%x*/+-–() .٣²İ\n", "d6", "2d6", "kh", "kl", "level"]
    adapter = TypeAdapter(Evaluated)
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randrange(8)))
        with suppress(Refusal):
            worked = parse(text, LEVEL).evaluate(lambda sides: sides, level=2)
            assert adapter.validate_json(adapter.dump_json(worked), strict=True) == worked


def test_a_stored_face_must_be_on_its_die():
    with pytest.raises(ValidationError):
        TypeAdapter(Evaluated).validate_json('{"total":7,"parts":[{"sides":6,"faces":[7]}]}')
