"""Positions: taking and leaving them, their accounts, and the seats that nothing may overfill."""

from dataclasses import replace

import pytest

from cogs.kit.verbs import Verb
from rules.book.rulebook import rulebook_with
from rules.characters.character import Recurring
from rules.errors import Refusal
from rules.month.accounts import turn_month
from rules.post.refitting import require_playable
from tests.controls import send_control
from tests.helpers import import_and_confirm

RULES = """
[characters]
debts = true
[positions.whites]
name = "White's"
group = "club"
open = true
price = 40
seats = 1
crowns = -20
social_points = 6
[positions.mayor]
name = "Mayor"
term = 2
crowns = 7
[pursuits.canvass]
outcomes = [{ gain = "mayor" }]
[positions.boodles]
name = "Boodle's"
group = "club"
open = true
crowns = -5
[positions.master]
name = "Master of Hounds"
open = true
needs = { scores = { hunting = 10 } }
"""


@pytest.fixture
async def town(club):
    await club.house_rules(RULES)
    await club.create("Robert", club.ann, crowns=100)
    await club.create("Bertie", club.bob, crowns=100)
    return club


async def screen(club, member, name="Robert"):
    """Tap the panel's Positions button, by its id."""
    campaign = club.sql("SELECT id FROM campaign")[0][0]
    return await send_control(member, Verb.POSITIONS, campaign, club.sheet(name).id)


async def whites(club, member, name="Robert"):
    listed = await screen(club, member, name)
    return await listed.pick("Take or leave", "White's")


async def test_a_player_pays_for_an_open_position_in_public(town):
    said = await town.ann("position", position="whites")
    assert not said.private
    assert town.sheet("Robert").crowns == 60
    assert "White's · −20 Crowns and +6 Social Points a month" in await town.ann("character sheet")
    assert "Holds White's" in await town.ann("play")
    assert "White's (1 of 1 seat): Robert" in await town.cat("position")


async def test_a_player_is_refused_with_the_true_cause(town):
    assert (await town.ann("position", position="Mayor")).is_refusal("for the asking")
    assert (await town.ann("position", position="master")).is_refusal("Hunting 10")
    assert (await town.ann("position", position="Mayor", leave=True)).is_refusal("does not have")
    assert (await town.ann("position", leave=True)).is_refusal("which position")
    assert (await town.bob("position", position="whites", character="Robert")).is_refusal(
        "not your"
    )


async def test_leaving_asks_costs_the_dues_and_bars_a_return(town):
    await town.ann("position", position="whites")
    question = await town.ann("position", position="whites", leave=True)
    await question.confirm()
    assert town.sheet("Robert").crowns == 40
    for _ in range(2):
        assert (await town.ann("position", position="whites")).is_refusal("lately lost")
        await town.gm.does("gm advance")
    assert "Robert takes White's" in await town.ann("position", position="whites")


async def test_changing_within_a_group_asks_and_costs_no_dues(town):
    await town.ann("position", position="boodles")
    question = await town.ann("position", position="whites")
    await question.confirm()
    assert town.sheet("Robert").positions == {"whites": 0}
    assert town.sheet("Robert").crowns == 60


async def test_a_gm_is_bound_only_by_seats(town):
    await town.gm("position", position="master", character="Robert")
    await town.gm("position", position="whites", character="Robert")
    assert (await town.gm("position", position="whites", character="Bertie")).is_refusal("no seat")
    await town.gm("position", position="whites", character="Robert", leave=True)
    assert town.sheet("Robert").positions == {"master": 0}
    assert town.sheet("Robert").crowns == 100


async def test_a_gm_who_taps_for_his_own_character_is_a_player(town):
    await town.create("Gerald", town.gm, crowns=100)
    await (await whites(town, town.gm, "Gerald")).tap("Take, for 40 Crowns")
    assert town.sheet("Gerald").crowns == 60


async def test_a_position_that_is_not_open_says_how_it_is_won(town):
    mayor = await (await screen(town, town.ann)).pick("Take or leave", "Mayor")
    assert "It may come of a pursuit: Canvass." in mayor
    assert mayor.labels == ["Back"]


async def test_the_screen_is_only_for_the_player(town):
    assert (await screen(town, town.bob)).is_refusal("not your character")


async def test_of_two_taps_for_the_last_seat_one_wins(town):
    screens = [await whites(town, town.ann), await whites(town, town.bob, "Bertie")]
    answers = [await each.tap("Take, for 40 Crowns") for each in screens]
    assert "no seat free" in answers[1]
    assert [each.crowns for each in town.states("character")] == [60, 100]


async def test_a_stale_button_pays_no_other_price(town):
    stale = await whites(town, town.ann)
    await town.house_rules("[positions.whites]\nprice = 50")
    assert "now costs 50 Crowns" in await stale.tap("Take, for 40 Crowns")
    assert town.sheet("Robert").positions == {}


async def test_the_screens_reach_the_last_of_200_positions(club):
    await club.house_rules(
        "".join(
            f'[positions.p{n}]\nname = "The Worshipful Company number {n}"\nopen = true\n'
            f'group = "g{n % 40}"\nseats = 3\nterm = 2\n'
            for n in range(200)
        )
    )
    await club.create("Robert", club.ann)
    last = await (await screen(club, club.ann)).pick("Go to", "20.")
    await (await last.pick("Take or leave", "The Worshipful Company number 199")).tap("Take")
    listed = await club.cat("position")
    while "Robert (2 months left)" not in listed:
        listed = await listed.tap("Next")
    assert club.sheet("Robert").positions == {"p199": 0}


@pytest.mark.parametrize("command", ["gm kill", "character retire"])
async def test_the_end_of_a_career_frees_a_seat_that_no_undo_overfills(town, command):
    await town.ann("position", position="whites")
    await town.gm.does(command, character="Robert")
    number = town.sql("SELECT max(number) FROM action")[0][0]
    assert "Bertie takes" in await town.bob("position", position="whites")
    assert (await town.gm("gm undo", action=number)).is_refusal("2 holders, and 1 seat")


async def test_an_undo_shows_the_position_that_goes(town):
    await town.ann("position", position="whites")
    assert "loses the position White's" in await town.gm("gm undo")


async def test_a_roster_moves_a_seat_and_keeps_terms(town):
    await town.bob("position", position="whites")
    await town.gm("position", position="Mayor", character="Robert")
    await town.gm("position", position="master", character="Robert")
    await town.gm.does("gm advance")
    exported = await town.export("csv")
    assert b"positions,debt" in exported
    assert "already matches" in await town.import_roster(exported)
    await import_and_confirm(town, "name,positions\nRobert,White's; Mayor\nBertie,none")
    assert [each.positions for each in town.states("character")] == [{"whites": 0, "mayor": 1}, {}]
    await town.assert_can_move()


async def test_a_roster_is_refused_by_its_rows(town):
    await town.bob("position", position="whites")
    said = await town.import_roster(
        "name,positions\nRobert,White's\nCecil,Pope\nDick,White's; Boodle's"
    )
    assert "Row 2, column positions: White's would have 2 holders" in said
    assert "Row 3, column positions" in said
    assert "Row 4, column positions: Dick would hold both" in said


async def test_my_month_itemises_positions_and_the_gazette_has_the_news(town):
    await town.ann("position", position="whites")
    mine = await town.ann.press_under(await town.gazette(), "My month")
    assert "−40 Robert takes White's" in mine
    assert "−20 White's" in mine
    assert "Not itemised" not in mine


async def test_the_accounts_order_items_lapse_dues_and_end_terms(town):
    rulebook = rulebook_with(town.everything()[-1][0][1])
    allowance = rulebook.characters.allowance
    sheet = replace(
        town.sheet("Robert"),
        crowns=0,
        positions={"whites": 0, "mayor": 1},
        recurring=(Recurring("Rent", -allowance, 1), Recurring("Farm", 3)),
    )
    after, end = turn_month(rulebook, sheet)
    assert [each.label for each in end.items] == ["Farm", "Mayor", "Rent", "White's"]
    assert (after.crowns, after.social_points) == (10, sheet.social_points + 1)
    assert end.terms_ended == ("Mayor",)
    assert (after.positions, after.barred) == ({}, {"whites": 1, "mayor": 1})


async def test_a_rank_brings_its_social_points(town):
    await town.house_rules("[ranks.army.captain]\nsocial_points = 4")
    await town.gm.does("gm commission", character="Robert", branch="infantry", rank="captain")
    await town.gm.does("gm advance")
    assert town.sheet("Robert").social_points == 4


async def test_no_sheet_is_playable_with_a_position_that_the_rules_lack(town):
    with pytest.raises(Refusal, match="would not have"):
        require_playable(rulebook_with(), replace(town.sheet("Robert"), positions={"mayor": 0}))
