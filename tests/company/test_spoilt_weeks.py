"""Nobody loses a booked week unasked or untold, and what was told is taken back at an undo."""

from tests.company.helpers import booked, pinged_about
from tests.helpers import purses, tap_on_panel


async def dinner(club, pursuit="dinner"):
    card = await club.ann("do", pursuit=pursuit, week=2)
    await club.bob.press(card, "Attend")
    return card


async def borrowed_ride(club):
    await club.ann.does("stable buy", name="Hero", quality="inferior")
    await club.ann.does("stable lend", mount="Hero", to="Basil")
    await club.bob.does("ride", mount="Hero")


async def test_a_pick_that_calls_off_a_dinner_asks_and_outlives_a_restart(by_post):
    await dinner(by_post)
    planner = await tap_on_panel(by_post.ann, "Orders")
    question = await planner.pick("Week 2", "Hunt")
    assert "Basil's week 2 (A dinner, as a guest) would be cancelled" in question
    assert "Still free" in await question.tap("Cancel")
    assert booked(by_post, "Basil") == [(2, "dinner")]
    question = await planner.pick("Week 2", "Hunt")
    await by_post.restart()
    assert "Still free" in await question.confirm()
    assert booked(by_post, "Anne") == [(2, "hunting")]
    assert pinged_about(by_post, "is off") == {by_post.bob.id}


async def test_the_question_is_asked_afresh_when_another_guest_has_accepted(by_post):
    card = await dinner(by_post)
    question = await by_post.ann("orders clear")
    await by_post.cat.press(card, "Attend")
    afresh = await question.confirm()
    assert "Things have changed" in afresh
    assert afresh.text.count("would be cancelled") == 3
    await afresh.confirm()
    assert booked(by_post, "Anne") == []
    assert by_post.sql("SELECT * FROM question") == []


async def test_leaving_a_club_warns_of_its_supper_and_stops_acceptances(by_post):
    await by_post.ann.does("position", position="whites")
    card = await dinner(by_post, "club")
    question = await by_post.ann("position", position="whites", leave=True)
    assert "Anne's week 2" in question
    assert "Basil's week 2" in question
    await question.confirm()
    assert pinged_about(by_post, "cannot now be carried out") == {by_post.bob.id}
    assert (await by_post.cat.press(card, "Attend")).is_refusal("could not now take part")


async def test_a_recall_names_the_week_but_not_the_order_and_its_undo_is_told(by_post):
    await borrowed_ride(by_post)
    question = await by_post.ann("stable recall", mount="Hero")
    assert question.text == "Anne recalls Hero from Basil?\n⚠️ Basil's week 1 would be spoilt."
    assert "Anne recalls Hero" in await question.confirm()
    assert pinged_about(by_post, "The loan of Hero has ended") == {by_post.bob.id}
    assert pinged_about(by_post, "cannot now be carried out") == {by_post.bob.id}
    await by_post.gm.does("gm undo")
    assert pinged_about(by_post, "takes this back") == {by_post.bob.id}
    assert pinged_about(by_post, "after all") == {by_post.bob.id}


async def test_an_action_that_asks_anyway_names_the_weeks_in_its_one_question(by_post):
    await borrowed_ride(by_post)
    question = await by_post.ann("stable sell", mount="Hero")
    assert "fetches" in question
    assert "Basil's week 1 would be spoilt" in question
    assert by_post.states("mount")
    assert "Anne sells Hero" in await question.confirm()


async def test_a_death_is_told_to_its_player_and_a_borrower_and_so_is_its_undoing(by_post):
    await borrowed_ride(by_post)
    await by_post.gm.does("gm kill", character="Anne")
    assert pinged_about(by_post, "Anne has died") == {by_post.ann.id, by_post.bob.id}
    await by_post.gm.does("gm undo")
    assert pinged_about(by_post, "takes this back") == {by_post.ann.id, by_post.bob.id}


async def test_a_host_hears_that_his_only_guest_has_left(by_post):
    card = await dinner(by_post)
    await by_post.bob.does("orders clear")
    assert "Basil" not in card.now
    assert pinged_about(by_post, "has no guests left") == {by_post.ann.id}


async def test_the_stake_of_a_challenge_is_not_left_to_spend(by_post):
    await by_post.ann("do", pursuit="match", rival="Basil", stake=100)
    assert "left to spend: 190 Crowns" in await by_post.ann("orders show")
    question = await by_post.ann("pay", to="Basil", crowns=250)
    assert "Anne's week 1" in question
    await question.tap("Cancel")
    assert purses(by_post) == [300, 300, 300]


async def test_a_gms_roll_that_takes_a_booked_week_is_asked_about_without_its_dice(by_post):
    await by_post.ann.does("orders add", text="Bath", weeks=4)
    question = await by_post.gm("hunt", character="Anne")
    assert question.text.startswith("Spend weeks that are booked?\n⚠️ Anne's weeks 1–4")
    await question.confirm()
    assert by_post.sheet("Anne").weeks == 3
    assert pinged_about(by_post, "cannot now be carried out") == {by_post.ann.id}


async def test_a_repeating_order_that_the_new_month_bars_is_told_at_once(by_post):
    await by_post.house_rules("[pursuits.spree]\ncost = 250")
    await by_post.ann.does("do", pursuit="spree")
    await by_post.bob.does("hunt")
    for member in (by_post.ann, by_post.bob):
        await member.does("orders repeat", on=True)
    await by_post.gm.does("gm advance")
    assert pinged_about(by_post, "A repeating order") == {by_post.ann.id}


async def test_an_erasure_is_told_to_a_borrower_and_a_host_without_its_cause(by_post):
    await borrowed_ride(by_post)
    await by_post.ann.press(card := await by_post.cat("do", pursuit="dinner", week=2), "Attend")
    await by_post.ann.does("privacy forget")
    await by_post.env.advance_time(1)
    assert pinged_about(by_post, "The loan of Hero has ended") == {by_post.bob.id}
    assert pinged_about(by_post, "cannot now be carried out") == {by_post.bob.id}
    assert pinged_about(by_post, "has no guests left") == {by_post.cat.id}
    assert "Anne" not in card.now
    assert not by_post.posts("forgotten")
    assert not any(each.interaction_metadata for each in by_post.posts("has ended"))


OFFICES = """
[positions]
mayor = { group = "office" }
judge = { group = "office" }
[pursuits]
canvass = { outcomes = [{ gain = "mayor" }] }
plead = { roll = "1d6", outcomes = [{ up_to = 3 }, { gain = "judge" }] }
"""


async def test_one_question_names_both_the_position_and_the_weeks_at_stake(by_post):
    await by_post.house_rules(OFFICES)
    await by_post.gm.does("position", position="mayor", character="Anne")
    await dinner(by_post)
    question = await by_post.ann("do", pursuit="plead", week=2)
    assert "would give up Mayor" in question
    assert "Basil's week 2 (A dinner, as a guest) would be cancelled" in question
    assert not (await question.confirm()).is_question
    assert booked(by_post, "Anne") == [(2, "plead")]
    assert pinged_about(by_post, "is off") == {by_post.bob.id}


async def test_nobody_rolls_for_a_position_that_he_holds(by_post):
    await by_post.house_rules(OFFICES)
    await by_post.gm.does("position", position="judge", character="Anne")
    assert (await by_post.ann("do", pursuit="plead")).is_refusal("Anne has Judge already")
