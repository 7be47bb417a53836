from pathlib import Path

import pytest

from rules.book.house_rules import amend, as_toml
from rules.book.rulebook import rulebook_with
from rules.errors import BadFile
from tests.helpers import download_rules

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = (DOCS / "chapter.toml").read_text(encoding="utf-8")
SEATS = """
positions.bench = { seats = 2 }
positions.pew = {}
pursuits.sit.outcomes = [{ gain = "bench" }]
pursuits.pray.outcomes = [{ gain = "pew" }]
"""


async def upload(club, toml):
    return await club.gm("campaign rules", file=("rules.toml", toml.encode()))


def problems(toml, house_rules="{}"):
    with pytest.raises(BadFile) as refusal:
        amend(house_rules, toml)
    return refusal.value.problems


def amended(*files):
    house_rules = "{}"
    for toml in files:
        house_rules = amend(house_rules, toml)
    return rulebook_with(house_rules)


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ('cost = "1d6"', "x.cost cannot have dice"),
        ('cost = "lvl"', "x.cost cannot be used"),
        ("cost = 2000000000", "x.cost c"),
        ("cost = 1815-06-18", "x.cost must be a whole number"),
        ("cost = " + "9" * 5000, "thousands of digits"),
        ('weeks = "two"', "x.weeks must be a whole number from 1 to 4"),
        ("cost = 2.000", "x.cost is written 2.000"),
        ('cost = "1,000"', "figures alone"),
        ("cost = 1,000", "line 2. Write thousands with no comma"),
        ("cost = £5", "the number alone"),
        ("modifier = −5", "plain hyphen"),
        ("cost: 2", "Put = between"),
        ("cost = 2 // cheap", "comment with #"),
        (r'about = "win\lose"', "backslash"),
        ("[positions.White's]", "no apostrophe"),
        ("weeks =\N{NO-BREAK SPACE}2", "no-break spaces"),
        ("weeks = 2\n```", "backticks"),
        ("roll = 2d6", "dice in quotation marks. That line reads: roll = 2d6"),
        ("name = Fish", "words and dice in quotation marks"),
        ("rival = yes", "true or false"),
        ("rival = True", "true or false"),
        ("[pursuits.read a paper]", "has no spaces"),
        ("outcomes = [\n{ up_to = 1,\ncrowns = 1 }]", "on one line"),
        ("outcomes = [\n{ up_to = 1 }\n{ dies = true }]", "comma may be missing"),
        ("outcomes = [", "still open"),
        ('rival = true\ncheck = "military"', "Name another ability"),
        ("name = 5", "x.name must be text"),
        ("needs = 5", "x.needs must be a table"),
        ('needs.months = ["Juen"]', "“Juen” is none (did you mean “June”?)"),
        ('needs.scores.hunting = "high"', "scores.hunting must be a number"),
        ('check = "huntng"', "Did you mean “hunting”?"),
        ('check = "military"', "only battles read"),
        ('roll = "1d6"\ncheck = "hunting"', "both roll and check"),
        ("outcomes = [5]", "outcomes (number 1) must be a table"),
        ("outcomes = [{ crown = 5 }]", "(number 1) has no key “crown” (did you mean “crowns”?)"),
        ('outcomes = [{ dies = "maybe" }]', "(number 1): dies must be true or false"),
        ('outcomes = [{ lines = "{Name} wins" }]', "Write {name}"),
        ('outcomes.commission.branch = "army"', 'commission.branch must be "civilian"'),
        ('rol = "1d6"\noutcomes = [{ up_to = 3 }, {}]', "did you mean “roll”"),
        ('roll = "1z6"\noutcomes = [{ up_to = 3 }, {}]', "x.roll cannot be used"),
        ("weeks = 1\nWeeks = 2", "x.weeks is given twice"),
        ("[[positions]]", "in single brackets"),
        ('[positions]\nname = "Pew"', "like [positions.my_key]"),
        ('[positions."?"]', "a key needs 1 to 32 letters"),
    ],
    ids=lambda value: value[:24],
)
def test_one_mistake_gets_one_sentence(toml, words):
    (problem,) = problems(f"[pursuits.x]\n{toml}")
    assert words in problem


async def test_mistakes_of_every_kind_are_listed_together(club):
    said = await upload(
        club,
        """positions.whites = {}
        [pursuits.x]
        cost = "1d6"
        weks = 2
        roll = "2d6"
        outcomes = [{ up_to = 8, gain = "whits" }, { up_to = 4 }, {}]""",
    )
    for words in ("cannot have dice", "“weeks”?", "“whites”?", "out of order"):
        assert said.is_refusal(words)


def test_keys_are_read_as_a_gm_types_them():
    rulebook = amended("""
        [Pursuits."Play faro"]
        "Per Month" = 2
        [[Pursuits."Play faro".Outcomes]]
        Social-Points = 3
        Scores = { Hunting = 0.1 }
    """)
    faro = rulebook.pursuits["play_faro"]
    assert (faro.name, faro.per_month) == ("Play faro", 2)
    assert (faro.outcomes[0].social_points, faro.outcomes[0].scores) == ("3", {"hunting": 10})


def test_a_later_upload_changes_only_what_it_gives():
    later = '[pursuits."Poach the Duke\'s salmon"]\nroll = "1d6"\nper_month = false'
    poach = amended(EXAMPLE, later).pursuits["poach"]
    assert (poach.roll, poach.check, poach.per_month, poach.cost) == ("1d6", None, None, "level")


def test_false_removes_a_pursuit_but_asks_for_a_civilian():
    rulebook = amended(EXAMPLE, "pursuits.Fish = false\npursuits.poach.needs.serving = false")
    assert list(rulebook.pursuits) == ["poach"]
    assert rulebook.pursuits["poach"].needs.serving is False


def test_a_slip_in_a_key_makes_no_new_pursuit():
    assert "did you mean “poach”" in problems("pursuits.poch.cost = 1", amend("{}", EXAMPLE))[0]


@pytest.mark.parametrize(
    "removal", ["abilities.dancing", "ranks.navy.admiral", "battle.deployments.Siege"]
)
def test_what_a_chapter_names_cannot_be_removed(removal):
    toml = """abilities.dancing = {}
        pursuits.x = { battle = "siege", needs = { rank = "Admiral", scores.dancing = 2 } }"""
    (problem,) = problems(f"{removal} = false", amend("{}", toml))
    assert problem.startswith("pursuits.x.")


def test_a_downloaded_chapter_means_the_same():
    house_rules = amend("{}", EXAMPLE + '[pursuits."Soirée"]\nneeds = {}\noutcomes = {}')
    assert rulebook_with(amend("{}", as_toml(house_rules))) == rulebook_with(house_rules)


def test_the_guides_snippet_is_a_chapter():
    guide = (DOCS / "gm.md").read_text(encoding="utf-8").partition("## Writing a chapter")[2]
    assert list(amended(guide.split("```")[1].removeprefix("toml")).pursuits) == ["fish"]


async def test_the_preview_has_odds_and_figures(club):
    question = await upload(club, EXAMPLE)
    assert "For a character of level 3 with Hunting 4:" in question
    assert "(roll 8 to 11): +1d6 × 2 Crowns and +1 point." in question
    assert "On average +0.7" in question
    assert "costs 10 Crowns to take; −5 Crowns and +1 Social Point a month" in question


async def test_the_rules_show_a_chapter(club):
    await club.house_rules(EXAMPLE + "[pursuits.battle]\n[ranks.army.major]\nsocial_points = 5")
    listed = await club.ann("rules", topic="pursuits")
    assert "(roll up to 7)" in await listed.pick("One in full", "Fish")
    assert "1 seat; lasts 3 months" in await club.ann("rules", topic="champion")
    assert "Battle (pursuit)" in await club.ann.suggestions("rules", "topic", "batt")
    assert "Social Points +5 a month" in await club.ann("rules", topic="service")


async def test_the_largest_chapters_fit_discord_and_go_back_unchanged(club):
    name = "*" * 60
    toml = "".join(f'pursuits.p{n}.name = "{n}{name}"\n' for n in range(100))
    toml += "".join(f'positions.q{n}.name = "q{n}{name}"\n' for n in range(200))
    await club.house_rules(toml)
    assert f"q199{name}" in await club.ann("rules", topic="positions")
    _, content = await download_rules(club)
    assert "nothing changes" in await upload(club, content.decode())


async def test_the_example_is_played(club, robert):
    await club.house_rules(EXAMPLE)
    await robert.does("position", position="The Anglers")
    crowns = club.sheet("Sir Robert").crowns
    await club.gm.does("do", pursuit="fish", character="Sir Robert", dice="4 5 3")
    assert club.sheet("Sir Robert").crowns == crowns - 2 + 6
    await club.gm.does("do", pursuit="fish", character="Sir Robert", dice="6 6")
    await club.gm.does("do", pursuit="poach", character="Sir Robert", dice="1 1 1")
    assert list(club.sheet("Sir Robert").positions) == ["champion"]


async def seat(club, name, *pursuits):
    await club.create(name)
    for pursuit in pursuits:
        await club.gm.does("do", pursuit=pursuit, character=name)


async def test_a_reset_names_the_holders_and_asks_afresh_if_they_change(club):
    await club.house_rules(SEATS)
    await seat(club, "Abel", "sit")
    question = await club.gm("campaign rules", reset=True)
    assert "Abel loses Bench" in question
    await seat(club, "Cain", "sit")
    afresh = await question.confirm()
    assert "Abel and Cain lose Bench" in afresh
    assert club.sheet("Abel").positions
    await afresh.confirm()
    assert club.sheet("Abel").positions == club.sheet("Cain").positions == {}


@pytest.mark.parametrize(
    ("toml", "words", "kept"),
    [
        ("positions.bench.seats = 1", "Cain loses Bench", "pew"),
        ('positions.bench.group = "seat"\npositions.pew.group = "seat"', "Cain loses Pew", "bench"),
    ],
)
async def test_new_seats_and_groups_do_what_the_question_says(club, toml, words, kept):
    await club.house_rules(SEATS)
    await seat(club, "Abel", "sit")
    await seat(club, "Cain", "sit", "pray")
    question = await upload(club, toml)
    assert words in question
    await question.confirm()
    assert list(club.sheet("Abel").positions) == ["bench"]
    assert list(club.sheet("Cain").positions) == [kept]


async def test_the_question_names_the_orders_of_a_removed_pursuit(club, robert):
    await club.house_rules(SEATS)
    await club.pace("orders")
    await robert.does("do", pursuit="pray")
    question = await upload(club, "pursuits.pray = false")
    assert question.text.count("⚠️") == 1
    assert "Sir Robert's week 1 (pray) would be spoilt" in question


@pytest.mark.parametrize(
    ("line", "is_blamed"),
    [("name = “Tea”", True), ('name = "Tea”', True), ('name = "A “dish” of tea"\nweeks =', False)],
)
async def test_curly_quotes_are_blamed_only_around_a_value(club, line, is_blamed):
    toml = f"[pursuits.tea]\n{line}\n".encode()
    refused = await club.gm("campaign rules", file=("rules.toml", toml))
    assert refused.is_refusal("cannot read line")
    assert ("straight quotation marks" in refused) == is_blamed


async def test_the_preview_shows_a_position_that_no_player_can_get(club):
    toml = b'[positions.won]\n[positions.shut]\n[pursuits.woo]\noutcomes = [{ gain = "won" }]'
    question = await club.gm("campaign rules", file=("rules.toml", toml))
    assert "Won: won by a pursuit" in question
    assert "Shut: not open to players" in question
