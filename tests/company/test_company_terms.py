"""Company: what a guest or a rival agrees to, who is told, and how it reads."""

import pytest

from tests.club import DAY
from tests.company.helpers import booked, pinged_about
from tests.helpers import purses

PERILOUS = """
[pursuits.dinner]
guest_cost = "level"
roll = "1d6"
outcomes = [{ up_to = 1, dies = true }, { up_to = 2, crowns = -50 }, {}]
"""


async def challenge(club, **options):
    return await club.ann("do", **{"pursuit": "match", "rival": "Basil", "stake": 50} | options)


async def accepted(club, **options):
    card = await challenge(club, **options)
    await club.bob.press(card, "Accept")
    return card


async def test_a_rival_is_asked_if_the_odds_have_moved_since_his_screen(trio):
    await trio.bob.does("stable buy", name="Bess", quality="normal")
    card = await challenge(trio)
    more = await trio.bob.press(card, "More…")
    assert "50% to win, 0% to die" in str(more.controls)
    await trio.gm.does("gm adjust", character="Anne", field="equestrian", change="=9")
    question = (await more.pick("Accept, on a mount", "Bess")).last
    assert question.is_question
    assert "Things have changed" in question
    assert trio.states("gathering")[0].status == "open"
    assert "won" in await question.confirm()


async def test_a_question_binds_the_odds(by_post):
    await by_post.bob.does("hunt")
    card = await challenge(by_post, pursuit="duel", stake=0, week=1)
    question = await by_post.bob.press(card, "Accept")
    await by_post.gm.does("gm adjust", character="Anne", field="hunting", change="=9")
    assert "Things have changed" in await question.confirm()
    assert booked(by_post, "Basil") == [(1, "hunting")]


async def test_a_challenge_that_the_rules_make_fatal_is_off(by_post):
    card = await accepted(by_post, week=2)
    assert "no lesson or outing moves these odds" in card.now
    await by_post.house_rules("[pursuits.match]\nfatal_margin = 0")
    await by_post.gm.does("gm advance")
    assert "It is off. The rules of A match have changed" in card.now
    assert purses(by_post) == [325, 325, 325]


async def test_a_card_says_what_a_guest_could_lose(trio):
    await trio.house_rules(PERILOUS)
    await trio.pace("free")
    card = await trio.ann("do", pursuit="dinner")
    assert "A guest pays 1 Crown a level" in card
    assert "It could cost you your life or Crowns" in card
    assert "takes a week" not in card


async def test_a_rival_must_cover_what_a_loser_pays(trio):
    await trio.house_rules("[pursuits.match]\nloser = { crowns = -100 }")
    await trio.gm.does("gm adjust", character="Basil", field="crowns", change="=150")
    card = await challenge(trio)
    assert (await trio.bob.press(card, "Accept")).is_refusal("needs 160 Crowns in hand")


async def test_a_rival_must_meet_the_needs(trio):
    await trio.house_rules('[pursuits.match]\nneeds = { position = "whites" }')
    await trio.ann.does("position", position="White's")
    card = await challenge(trio)
    assert (await trio.bob.press(card, "Accept")).is_refusal("White's")


async def test_an_empty_purse_does_not_lift_a_monthly_limit(by_post):
    await by_post.house_rules(
        "[abilities.equestrian]\noutings_per_month = 1\n"
        "[pursuits.match]\noutcomes = [{ up_to = 5 }, { crowns = -20 }]"
    )
    await accepted(by_post, week=4)
    await by_post.bob.does("pay", to="Cecil", crowns=240)
    assert "will be skipped" not in await by_post.gm("gm advance")
    await by_post.bob("ride")
    assert booked(by_post, "Basil") == [(4, "match")]


@pytest.mark.parametrize("who", ["bob", "cat"])
async def test_neither_a_rider_nor_his_lender_retires_out_of_a_challenge(by_post, who):
    await by_post.cat.does("stable buy", name="Bess", quality="normal")
    await by_post.cat.does("stable lend", mount="Bess", to="Anne")
    await accepted(by_post, mount="Bess")
    assert "neither may withdraw alone" in await getattr(by_post, who).does("character retire")
    assert all(each.is_alive for each in by_post.states("character"))


async def test_two_cannot_ride_one_mount(trio):
    await trio.bob.does("stable buy", name="Bess", quality="normal")
    await trio.bob.does("stable lend", mount="Bess", to="Anne")
    card = await challenge(trio, mount="Bess")
    assert (await trio.bob.press(card, "Accept")).is_refusal("Anne is to ride Bess")


async def test_the_other_side_hears_each_answer_once(by_post):
    card = await accepted(by_post)
    await card.tap("Ask to call it off")
    assert (await card.tap("Ask to call it off")).is_refusal("has asked already")
    (acceptance,) = by_post.posts("accepts the challenge")
    (wish,) = by_post.posts("would call off")
    assert [each.id for each in acceptance.mentions] == [by_post.ann.id]
    assert [each.id for each in wish.mentions] == [by_post.bob.id]


async def test_a_host_who_taps_leave_does_not_end_the_party(trio):
    card = await trio.ann("do", pursuit="dinner")
    assert (await card.tap("Leave")).is_refusal("Anne is the host")


async def test_a_host_brings_another_character_of_his_own(trio):
    await trio.create("Annabel", trio.ann)
    card = await trio.ann("do", pursuit="dinner", character="Anne")
    more = await card.tap("More…")
    await more.pick("Attend as", "Annabel")
    assert "Annabel will not come" in await card.tap("Leave")


async def test_an_undo_tells_those_whose_weeks_it_frees(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    ((number,),) = by_post.sql("SELECT max(number) FROM action")
    await by_post.bob.press(card, "Attend")
    await by_post.gm.does("gm undo", action=number)
    (post,) = by_post.posts("has changed what you had booked")
    assert {each.id for each in post.mentions} == {by_post.ann.id, by_post.bob.id}


async def test_a_scheduled_end_tells_a_guest_who_stays_at_home(by_post):
    await by_post.gm.does("campaign schedule", every_days=7)
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.bob.press(card, "Attend")
    await by_post.gm.does("gm adjust", character="Basil", field="crowns", change="=0")
    await by_post.env.advance_time(7.5 * DAY)
    assert pinged_about(by_post, "A dinner (Anne) loses a guest") == {by_post.bob.id}


async def test_a_gm_sees_each_party_with_its_company(by_post):
    card = await by_post.ann("do", pursuit="dinner", week=1)
    await by_post.bob.press(card, "Attend")
    await by_post.cat("do", pursuit="dinner", week=1)
    orders = await by_post.gm("gm orders")
    week = await orders.tap("By week")
    assert "A dinner (Anne)" in week
    assert "A dinner (Cecil)" in week
    assert "as a guest" not in week


async def test_a_pursuit_that_adds_nothing_to_its_check_has_no_line(by_post):
    await accepted(by_post)
    gazette = await by_post.gazette()
    month = await by_post.bob.press_under(gazette, "My month")
    assert "Equestrian (A match)" in month
    assert "Week 1. A match." not in month


async def test_a_card_says_when_the_pace_has_stranded_it(trio):
    await trio.pace("monthly")
    card = await challenge(trio)
    await trio.pace("orders")
    assert (await trio.bob.press(card, "Accept")).is_refusal("now played by post")
    assert "now played by post" in card.now


async def test_help_finds_parties_and_challenges(club):
    for topic in ("parties", "duel"):
        assert "Attend or Accept" in await club.ann("help", topic=topic)


@pytest.mark.parametrize("topic", ["party", "challenge"])
async def test_the_rules_explain_company(trio, topic):
    assert "neither may withdraw alone" in await trio.ann("rules", topic=topic)


async def test_suggestions_tell_a_party_from_a_challenge(trio):
    suggested = await trio.ann.suggestions("do", "pursuit")
    assert {"A dinner · a party", "A match · a challenge"} <= set(suggested)


async def test_a_live_result_opens_with_what_each_has_gained(trio):
    card = await challenge(trio)
    trio.dice.will_roll(3, 1, 3, 1, 1, 6)
    held = await trio.bob.press(card, "Accept")
    assert "Anne · −60 Crowns" in held
    assert "Basil · +40 Crowns" in held


async def test_a_long_guest_list_is_not_repeated_for_each_guest(trio):
    await trio.create("Dora", dora := trio.join("dora"))
    await trio.create("Enid", enid := trio.join("enid"))
    card = await trio.ann("do", pursuit="meet")
    for guest in (trio.bob, trio.cat, dora, enid):
        await guest.press(card, "Attend")
    assert "Basil, Cecil, Dora and 1 more" in await card.tap("Begin")
