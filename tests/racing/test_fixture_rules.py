import pytest

from rules.book.house_rules import amend, as_toml
from rules.book.rulebook import rulebook_with
from rules.errors import BadFile
from rules.pursuits.previewing import preview

ASCOT = """
[fixtures.ascot]
name = "Royal Ascot"
months = ["June", "sep"]
fee = 10
prize = 200
fame = 5
rival_names = ["Lord Foley", "Mr Mellish"]
"""


def test_a_fixture_is_found_in_its_months_only():
    rulebook = rulebook_with(amend("{}", ASCOT))
    assert [month for month in range(1, 13) if rulebook.fixtures_in(month)] == [6, 9]


def test_the_preview_gives_a_fixtures_terms():
    assert preview("{}", amend("{}", ASCOT))[-1] == (
        "Royal Ascot: a race each June and September; 10 Crowns to enter; a prize of 200 Crowns; "
        "5 Social Points for the winner; 2 rivals."
    )


def test_a_downloaded_rulebook_keeps_its_fixtures():
    house_rules = amend("{}", ASCOT)
    assert rulebook_with(amend("{}", as_toml(house_rules))) == rulebook_with(house_rules)


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("fee = 5", "fixtures.x needs its months"),
        ('month = "June"', "did you mean “months”"),
        ('months = ["Juin"]', "months (value 1) must name a month"),
        ('months = "June"\nfee = -1', "x.fee must be a whole number"),
        ('months = "June"\nrivals = 40', "from 0 to 39"),
        ('months = "June"\nrivals = 1\nrival_names = ["A", "B"]', "names 2 rivals"),
        ('months = "June"\nrivals = 2\nrival_names = "rival 2"', "two rivals the same name"),
        ('months = "June"\nrival_names = "?"', "no letter or digit"),
        ('months = "June"\n[fixtures.y]\nname = "X"\nmonths = "May"', "the same name as"),
    ],
)
def test_one_mistake_in_a_fixture_gets_one_sentence(toml, words):
    with pytest.raises(BadFile) as refusal:
        amend("{}", f"[fixtures.x]\n{toml}")
    (problem,) = refusal.value.problems
    assert words in problem
