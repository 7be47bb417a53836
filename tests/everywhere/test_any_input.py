"""Whatever is typed gives a result or a refusal, and never a fault."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.kit.text import escape, unmarked
from rules.book.house_rules import amend
from rules.book.rulebook import rulebook_with
from rules.dice import Dice
from rules.errors import Refusal
from rules.names import clean_name, fold, one_line
from rules.numbers import parse_hundredths, parse_whole, score_text
from rules.patches import difference, patched
from rules.rolls.roll import roll
from rules.roster import roster
from rules.roster.rows import Source, Worksheet

TYPED = st.text() | st.text("0123456789dD+-−.,;=() e<@>٣²")
DOCUMENTS = st.dictionaries(
    st.sampled_from("abc"),
    st.recursive(
        st.integers() | st.lists(st.integers()),
        lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    ),
)


@pytest.mark.parametrize(
    ("read", "is_sound"),
    [
        (parse_whole, lambda number: abs(number) <= 10**9),
        (parse_hundredths, lambda number: type(number) is int),
        (clean_name, lambda name: fold(name) and len(name) <= 64 and "\n" not in name),
        (lambda text: Dice(lambda sides: 1, entered=text).roll(), lambda die: 1 <= die.face <= 6),
        (
            lambda text: roll(text, "", lambda sides: sides, {})[0],
            lambda rolled: rolled.worked,
        ),
        (lambda text: amend("{}", text), rulebook_with),
    ],
)
@given(text=TYPED)
def test_typed_text(read, is_sound, text):
    with suppress(Refusal):
        assert is_sound(read(text))


@given(st.lists(TYPED, min_size=7, max_size=7))
def test_a_roster_row_is_read_or_has_a_problem(cells):
    header = ["name", "player", "hunting", "crowns", "branch", "status", "mounts"]
    read = roster.read(rulebook_with(), Source((Worksheet([header, ["Anne", *cells[1:]], cells]),)))
    assert read.rows or read.problems or read.told["Rows left out"]


@given(st.integers(-1000, 1000))
def test_a_score_reads_back_as_written(score):
    assert parse_hundredths(score_text(score)) == score


@given(DOCUMENTS, DOCUMENTS)
def test_a_difference_patches_one_document_into_the_other(old, new):
    assert patched(old, difference(old, new)) == new


@given(st.text() | st.text("\\*_~`|[]<>#-@:/1. a"))
def test_escaped_text_reads_as_typed(text):
    assert unmarked(escape(one_line(text))) == one_line(text)
