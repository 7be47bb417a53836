"""The rules of pursuits, and what the Gazette makes of them."""

import pytest

from tests.club import text_of
from tests.gazette.test_statement import my_month, rows_of
from tests.helpers import download_own_data

CHAPTER = """
[abilities.hunting]
outings_per_month = 1

[positions.mayor]
name = "Mayor"
seats = 1
term = 2

[positions.whites]
name = "White's"
crowns = -900

[pursuits.carouse]
name = "Carouse"
cost = 3
per_month = 2
outcomes = [{ social_points = 1 }]

[pursuits.faro]
name = "Play faro"
cost = 10
roll = "2d6"
outcomes = [
  { up_to = 6, crowns = -50, lines = ["{name} is cleaned out."] },
  { up_to = 9 },
  { crowns = "1d20", social_points = "1d6", lines = ["{name} breaks the bank."] },
]

[pursuits.chase]
name = "The chase"
check = "hunting"
outcomes = [{ up_to = 2, crowns = 9, lines = ["{name} is in at the kill."] }, {}]

[pursuits.war]
name = "Go to war"
weeks = 2
battle = "Siege"
modifier = 2
outcomes = [{ crowns = 20, lines = ["{name} comes home sunburnt."] }]

[pursuits.stand]
name = "Stand for Mayor"
cost = 5
roll = "level"
outcomes = [{ gain = "mayor", social_points = 4 }]

[pursuits.canvass]
name = "Canvass"
cost = 5
roll = "1d6"
outcomes = [{ gain = "mayor", social_points = 4 }]

[pursuits.join]
name = "Be put up"
outcomes = [{ gain = "whites" }]

[pursuits.enlist]
name = "Enlist"
needs = { serving = false }
outcomes = [{ commission = { branch = "navy" } }]

[pursuits.balloon]
name = "Go ballooning"
outcomes = [{ dies = true, lines = ["{name} is last seen over the Channel."] }]
"""


@pytest.fixture
async def town(club):
    await club.house_rules(CHAPTER)
    await club.create("Anne", club.ann)
    await club.create("Bertie", club.bob)
    return club


@pytest.fixture
async def by_post(town):
    await town.pace("orders")
    return town


async def do(club, pursuit, character="Anne", **options):
    """The GM has a character do it at once."""
    return await club.gm.does("do", pursuit=pursuit, character=character, **options)


async def set_purse(club, crowns):
    await club.gm.does("gm adjust", character="Anne", field="crowns", change=f"={crowns}")


async def news(club):
    return text_of(await club.gazette())


def d6_counted(club):
    return "".join(faces or "" for (faces,) in club.sql("SELECT faces FROM change"))


def mayors(club):
    return [each.name for each in club.states("character") if "mayor" in each.positions]


async def test_the_first_outcome_that_fits_applies(town):
    await do(town, "faro", dice="3 3")
    assert town.sheet("Anne").crowns == 240
    await do(town, "faro", dice="3 4")
    assert town.sheet("Anne").crowns == 230


async def test_entered_dice_go_to_the_roll_then_crowns_then_points(town):
    await do(town, "faro", dice="6 6 17 2")
    assert (town.sheet("Anne").crowns, town.sheet("Anne").social_points) == (307, 2)
    said = await town.gm("do", pursuit="faro", character="Anne", dice="17 6")
    assert said.is_refusal("17 is not a face of a d6")


async def test_a_check_counts_as_an_outing(town):
    await do(town, "chase")
    assert (await town.ann("hunt")).is_refusal("1 Hunting outing a month")


async def test_a_battle_takes_duty_weeks_bravery_and_its_modifier(town):
    await town.gm.does("gm commission", character="Anne", branch="infantry", rank="ensign")
    await town.gazette()
    before = town.sheet("Anne")
    await do(town, "war", bravery=3, dice="3 1 1")
    after = town.sheet("Anne")
    assert after.duty_weeks == max(0, before.duty_weeks - 2) < before.duty_weeks
    assert after.crowns == before.crowns + 20
    exported = b"".join((await town.export("json")).split())
    assert b'["bravery",-3]' in exported
    assert b'["pursuit",2]' in exported


async def test_one_who_falls_has_no_outcome_and_no_successor_until_the_month_ends(town):
    await do(town, "war", bravery=9, dice="3 6 6")
    assert (town.sheet("Anne").status, town.sheet("Anne").crowns) == ("dead", 300)
    await town.ann("character create", name="Clara")
    assert len(town.states("character")) == 2
    assert "Anne is dead, in the service of the Crown: Siege." in await news(town)
    await town.ann.does("character create", name="Clara")


async def test_what_cannot_be_had_costs_nothing_unless_dice_were_thrown(town):
    await do(town, "stand", "Bertie")
    assert (await town.ann("do", pursuit="stand")).is_refusal("no seat free")
    assert town.sheet("Anne").crowns == 300
    await do(town, "canvass")
    anne = town.sheet("Anne")
    assert (anne.crowns, anne.social_points, anne.positions) == (295, 0, {})


async def test_the_worst_loss_must_be_in_hand_unless_there_are_debts(town):
    await set_purse(town, 59)
    assert (await town.ann("do", pursuit="faro")).is_refusal("60 Crowns in hand")
    await town.house_rules(f"{CHAPTER}\n[characters]\ndebts = true")
    await do(town, "faro", dice="1 1")
    assert (town.sheet("Anne").crowns, town.sheet("Anne").debt) == (0, 1)


async def test_needs_must_hold_and_a_commission_is_news(town):
    await do(town, "enlist")
    assert (await town.ann("do", pursuit="enlist")).is_refusal("only for civilians")
    assert "Anne now serves as" in await news(town)


@pytest.mark.parametrize(("pace", "weeks"), [("monthly", 2), ("free", 4)])
async def test_the_monthly_limit_holds_until_the_month_ends(town, pace, weeks):
    await town.pace(pace)
    await town.ann.does("do", pursuit="carouse")
    await town.ann.does("do", pursuit="carouse")
    assert town.sheet("Anne").weeks == weeks
    assert (await town.ann("do", pursuit="carouse")).is_refusal("2 times a month")
    await town.bob.does("do", pursuit="carouse")
    paper = await news(town)
    assert "Carouse: Anne ×2 and Bertie." in paper
    assert paper.count("Carouse") == 1
    await town.ann.does("do", pursuit="carouse")


async def test_a_check_or_a_battle_is_told_once_with_its_line(town):
    await do(town, "chase", dice="6")
    await do(town, "chase", "Bertie", dice="1")
    await do(town, "war", bravery=0, dice="3 1 1")
    paper = await news(town)
    assert "Siege: Anne is reported safe. Anne comes home sunburnt." in paper
    assert paper.count("is in at the kill") == paper.count("sunburnt") == 1
    assert "Triumphs" not in paper


async def test_a_position_is_news_as_it_is_gained_lapses_and_ends(town):
    await do(town, "stand")
    await do(town, "join", "Bertie")
    paper = await news(town)
    assert "Mayor goes to Anne." in paper
    assert "White's: gained by Bertie; lapsed, for unpaid dues, for Bertie." in paper
    assert "Mayor: the term is over for Anne." in await news(town)


@pytest.mark.parametrize("pace", ["monthly", "orders"])
async def test_a_secret_stays_out_but_for_a_death_and_a_position(town, pace):
    await town.pace(pace)
    await town.ann.does("do", pursuit="canvass", secret=True)
    await town.bob.does("do", pursuit="balloon", secret=True)
    paper = await town.gazette()
    public = text_of(paper) + (await town.cat.press_under(paper, "All rolls")).text
    assert "Mayor goes to Anne." in public
    assert "Bertie is dead, in circumstances unknown" in public
    assert not any(words in public for words in ("Canvass", "balloon", "Channel"))
    assert d6_counted(town) == ""


async def test_a_pursuit_repeats_and_my_month_adds_up(by_post):
    await by_post.ann.does("do", pursuit="faro")
    await by_post.ann.does("orders repeat", on=True)
    await by_post.gazette()
    opening = by_post.sheet("Anne").crowns
    by_post.dice.will_roll(1, 1)
    assert "Anne is cleaned out." in await news(by_post)
    figures = [crowns for crowns, _ in rows_of(await my_month(by_post.ann, 2))]
    assert figures == [opening, -10, -50, 25, opening - 35]


async def test_an_undone_pursuit_leaves_nothing_but_its_dice_counted_once(town):
    before = town.everything()
    town.dice.will_roll(6, 5, 3, 2)
    await town.ann.does("do", pursuit="faro")
    await town.gm.does("gm undo")
    assert town.everything() == before
    assert d6_counted(town) == "652"


async def test_a_redone_month_keeps_dice_of_every_size(by_post):
    await by_post.ann.does("do", pursuit="faro")
    by_post.dice.will_roll(6, 5, 17, 2)
    await by_post.gazette()
    first = by_post.everything()
    await by_post.gm.does("gm undo")
    by_post.dice.will_roll(1, 1, 1, 1)
    await by_post.gazette()
    assert by_post.everything() == first
    assert d6_counted(by_post) == "652"


@pytest.mark.parametrize(("lots", "mayor"), [((1, 2), "Anne"), ((2, 1), "Bertie")])
async def test_the_last_seat_goes_by_a_lot_that_is_kept(by_post, lots, mayor):
    await by_post.ann.does("do", pursuit="stand")
    await by_post.bob.does("do", pursuit="stand")
    by_post.dice.will_roll(*lots)
    await by_post.gazette()
    assert mayors(by_post) == [mayor]
    await by_post.gm.does("gm undo")
    by_post.dice.will_roll(*reversed(lots))
    await by_post.gazette()
    assert mayors(by_post) == [mayor]


async def test_only_a_seat_that_was_played_for_is_locked_after_an_undo(by_post):
    await by_post.gazette()
    await by_post.gm.does("gm undo")
    await by_post.ann.does("do", pursuit="stand")
    await by_post.gazette()
    await by_post.gm.does("gm undo")
    assert (await by_post.bob("do", pursuit="stand")).is_refusal("Mayor was played for")
    await by_post.bob.does("do", pursuit="carouse")


async def test_a_death_in_week_2_ends_an_entry_and_a_loan(by_post):
    await by_post.ann.does("stable buy", name="Bess", quality="normal")
    await by_post.ann.does("stable buy", name="Dobbin", quality="normal")
    await by_post.ann.does("stable lend", mount="Dobbin", to="Bertie")
    await by_post.gm.does("race open", name="Derby", fee=15, rivals=2, at_month_end=True)
    await by_post.ann.does("race enter")
    await by_post.bob.does("race enter")
    await by_post.ann.does("do", pursuit="balloon", week=2)
    await by_post.ann.does("do", pursuit="carouse", week=3)
    paper = await news(by_post)
    assert paper.count("Anne is last seen over the Channel.") == 1
    assert by_post.states("mount")[1].borrower is None
    assert (by_post.sheet("Anne").crowns, by_post.sheet("Anne").social_points) == (100, 0)
    figures = [crowns for crowns, _ in rows_of(await my_month(by_post.bob))]
    assert sum(figures[:-1]) == figures[-1] == by_post.sheet("Bertie").crowns


async def test_pursuits_survive_an_export_and_the_erasure_of_their_player(by_post):
    await by_post.ann.does("do", pursuit="faro", secret=True)
    await by_post.ann.does("do", pursuit="war", bravery=0)
    await by_post.ann.does("do", pursuit="stand")
    by_post.dice.will_roll(6, 5, 17, 2, 3, 1, 1)
    await by_post.gazette()
    assert b"Play faro" in await download_own_data(by_post.ann)
    await (await by_post.ann("privacy forget")).confirm()
    assert str(by_post.ann.id).encode() not in await by_post.export("json")
    await by_post.assert_can_move()
