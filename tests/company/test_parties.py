"""Parties: inviting, attending, and what the company brings."""

import asyncio
from datetime import UTC, datetime

import pytest

from game.company import company
from game.core.request import Request
from rules.company.chances import guests_points, hosts_points
from tests.club import DAY, text_of
from tests.company.helpers import booked, pinged_about, points
from tests.helpers import copy_to_another_server, download_own_data, purses, tap_on_panel


@pytest.mark.parametrize(
    ("gap", "guest", "host"),
    [(-5, 0, 1), (0, 0, 1), (1, 1, 1), (3, 2, 1), (4, 2, 0), (6, 3, 0), (7, 4, -1), (8, 4, -1),
     (9, 5, -2), (10, 5, -2), (11, 6, -3)],
)  # fmt: skip
def test_company_points_go_by_the_gap_in_level(gap, guest, host):
    assert guests_points(12, 12 - gap) == guest
    assert hosts_points(12, 12 - gap) == host


async def test_a_live_party_begins_when_its_host_says(trio):
    await trio.gm.does("gm adjust", character="Anne", field="Social Level", change="=6")
    card = await trio.ann("do", pursuit="dinner")
    assert not card.private
    await trio.bob.press(card, "Attend")
    assert "Guests (1 of 2): Basil" in card.now
    assert purses(trio) == [300, 300, 300]
    refused = await trio.bob.press(card, "Begin")
    assert refused.is_refusal("Only Anne or a GM")
    held = await trio.ann.press(card, "Begin")
    assert "The company of Anne brought +2 Social Points" in held
    assert purses(trio) == [280, 295, 300]
    assert points(trio) == [1, 2, 0]
    assert "It has taken place" in card.now
    assert card.labels == []


async def test_two_characters_gain_from_each_other_once_a_month(trio):
    for host, guest in ((trio.ann, trio.bob), (trio.bob, trio.ann)):
        card = await host("do", pursuit="dinner")
        await guest.press(card, "Attend")
        await host.press(card, "Begin")
    assert points(trio) == [1, 0, 0]


async def test_a_monthly_limit_binds_a_guest(trio):
    for _ in range(2):
        card = await trio.ann("do", pursuit="dinner")
        await trio.bob.press(card, "Attend")
        await trio.ann.press(card, "Begin")
    third = await trio.cat("do", pursuit="dinner")
    refused = await trio.bob.press(third, "Attend")
    assert refused.is_refusal("allowed 2 times a month")


async def test_only_the_host_must_meet_the_needs(trio):
    assert (await trio.ann("do", pursuit="club")).is_refusal("White's")
    await trio.ann.does("position", position="White's")
    card = await trio.ann("do", pursuit="club")
    await trio.bob.press(card, "Attend")
    held = await trio.ann.press(card, "Begin")
    assert "Anne and Basil were there" in held


async def test_a_tie_for_the_best_result_goes_to_a_roll_off(trio):
    card = await trio.ann("do", pursuit="meet")
    await trio.bob.press(card, "Attend")
    trio.dice.will_roll(4, 1, 4, 1, 2, 6)
    held = await trio.ann.press(card, "Begin")
    assert "Basil won" in held
    assert "The roll-off was 🎲 6" in held
    assert purses(trio) == [300, 307, 300]


async def test_a_host_alone_wins_nothing(trio):
    card = await trio.ann("do", pursuit="meet")
    held = await trio.ann.press(card, "Begin")
    assert "Nobody else came" in held
    assert purses(trio) == [300, 300, 300]


async def test_two_taps_at_once_for_the_last_place_seat_one(trio):
    await trio.create("Dora", dora := trio.join("dora"))
    card = await trio.ann("do", pursuit="dinner")
    await dora.press(card, "Attend")
    # simcord delivers one tap at a time, so these go straight to the game.
    requests = [
        Request(str(each.id), datetime.now(UTC), guild=trio.guild.id)
        for each in (trio.bob, trio.cat)
    ]
    taps = [trio.game.play(each, company.attend, 1) for each in requests]
    first, second = await asyncio.gather(*taps, return_exceptions=True)
    assert "Basil will attend" in first.stamp.action.summary
    assert "is full" in second.cause


async def test_a_guest_who_is_turned_away_is_told_and_cannot_return(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.bob.press(card, "Attend")
    more = await card.tap("More…")
    await more.pick("Turn a guest away", "Basil")
    assert pinged_about(by_post, "has turned Basil away") == {by_post.bob.id}
    assert booked(by_post, "Basil") == []
    assert (await by_post.bob.press(card, "Attend")).is_refusal("has turned Basil away")


async def test_a_host_may_ask_a_least_level(trio):
    card = await trio.ann("do", pursuit="dinner")
    more = await card.tap("More…")
    await more.pick("Who may come", "Level 4")
    assert "for Social Level 4 or higher" in card.now
    assert (await trio.bob.press(card, "Attend")).is_refusal("Social Level 4 or higher")


async def test_a_gm_answers_for_an_npc(trio):
    await trio.create("Sir Norman")
    card = await trio.ann("do", pursuit="dinner")
    more = await trio.gm.press(card, "More…")
    await more.pick("Attend as", "Sir Norman")
    assert "Sir Norman" in card.now


async def test_a_host_invites_from_a_weeks_menu(by_post):
    planner = await tap_on_panel(by_post.ann, "Orders")
    arranging = await (await planner.pick("Week 3", "Pursuits")).pick("Choose", "A dinner")
    assert [each["label"] for each in arranging.controls[0]["options"] if each.get("default")] == [
        "Week 3"
    ]
    sent = await arranging.tap("Send the invitation")
    assert "In week 3" in sent
    assert not sent.last.private
    assert booked(by_post, "Anne") == [(3, "dinner")]


async def test_by_post_a_guest_is_asked_only_if_a_week_would_be_replaced(by_post):
    await by_post.bob.does("hunt")
    card = await by_post.ann("do", pursuit="dinner", week=1)
    assert not (await by_post.cat.press(card, "Attend")).is_question
    question = await by_post.bob.press(card, "Attend")
    assert "week 1 (Hunting) would be cancelled" in question
    assert booked(by_post, "Basil") == [(1, "hunting")]
    await question.confirm()
    assert booked(by_post, "Basil") == [(1, "dinner")]
    assert "Cecil, Basil" in card.now


async def test_a_guest_who_changes_that_week_leaves_the_card(by_post):
    card = await by_post.ann("do", pursuit="dinner", week=2)
    await by_post.bob.press(card, "Attend")
    planner = await tap_on_panel(by_post.bob, "Orders")
    await planner.pick("Week 2", "Hunt")
    assert "Guests (0 of 2): none" in card.now


async def test_a_host_who_clears_his_orders_calls_it_off_and_guests_are_told(by_post):
    card = await by_post.ann("do", pursuit="dinner", week=2)
    await by_post.bob.press(card, "Attend")
    await by_post.ann.does("orders clear")
    assert "It is off. Anne has withdrawn the invitation." in card.now
    assert pinged_about(by_post, "A dinner (Anne) is off") == {by_post.bob.id}
    assert booked(by_post, "Basil") == []


async def test_a_man_killed_in_week_2_does_not_dine_in_week_3(by_post):
    card = await by_post.ann("do", pursuit="dinner", week=3)
    await by_post.bob.press(card, "Attend")
    await by_post.ann.does("do", pursuit="plunge", week=2)
    await by_post.gm.does("gm advance")
    assert "It is off. Anne has died." in card.now
    assert pinged_about(by_post, "Anne has died") == {by_post.ann.id, by_post.bob.id}
    assert purses(by_post) == [300, 325, 325]


async def test_a_party_goes_on_without_a_dead_guest(by_post):
    card = await by_post.ann("do", pursuit="dinner", week=3)
    for guest in (by_post.bob, by_post.cat):
        await guest.press(card, "Attend")
    await by_post.bob.does("do", pursuit="plunge", week=2)
    await by_post.gm.does("gm advance")
    assert "Anne and Cecil were there" in card.now


async def test_if_the_host_cannot_pay_nobody_does(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.bob.press(card, "Attend")
    await by_post.gm.does("gm adjust", character="Anne", field="crowns", change="=3")
    await by_post.gm.does("gm advance")
    assert "It is off. A dinner costs 20 Crowns" in card.now
    assert by_post.bob.id in pinged_about(by_post, "costs 20 Crowns")
    assert purses(by_post) == [28, 325, 325]


async def test_an_invitation_is_never_part_of_a_standing_order(by_post):
    await by_post.bob.does("hunt")
    await by_post.bob.does("orders repeat", on=True)
    card = await by_post.ann("do", pursuit="dinner", week=1)
    await by_post.ann.does("orders repeat", on=True)
    question = await by_post.bob.press(card, "Attend")
    await question.confirm()
    await by_post.gm.does("gm advance")
    assert booked(by_post, "Anne") == []
    assert booked(by_post, "Basil") == [(1, "hunting")]


async def test_the_rest_of_the_orders_stay_sealed(by_post):
    await by_post.bob.does("hunt", quarry="unicorn")
    card = await by_post.ann("do", pursuit="dinner", week=2)
    await by_post.bob.press(card, "Attend")
    more = await card.tap("More…")
    await more.pick("Turn a guest away", "Basil")
    history = await by_post.ann("character history", character="Basil")
    own_data = await download_own_data(by_post.ann)
    seen = history.text + own_data.decode() + text_of(*by_post.posts(""))
    assert "turned away" in history
    assert "unicorn" not in seen


async def test_a_live_invitation_lapses_with_the_month(trio):
    card = await trio.ann("do", pursuit="dinner")
    await trio.gm.does("gm advance")
    assert "It is off. The month has ended." in card.now
    await trio.gm.does("gm undo")
    assert "Attend" in card.labels


async def test_a_redone_month_has_the_same_company_and_dice(by_post):
    card = await by_post.ann("do", pursuit="meet")
    await by_post.bob.press(card, "Attend")
    await by_post.gm.does("gm advance")
    first = by_post.everything()
    await by_post.gm.does("gm undo")
    for member, label in ((by_post.cat, "Attend"), (by_post.bob, "Leave")):
        assert (await member.press(card, label)).is_refusal("before its end was undone")
    await by_post.gm.does("gm advance")
    assert by_post.everything() == first


async def test_undoing_an_invitation_takes_its_acceptances_with_it(by_post):
    before = by_post.everything()
    card = await by_post.ann("do", pursuit="dinner")
    ((number,),) = by_post.sql("SELECT max(number) FROM action")
    await by_post.bob.press(card, "Attend")
    await by_post.gm.does("gm undo", action=number)
    assert by_post.everything() == before
    assert "gone" in card.now


async def test_an_open_party_survives_a_restart_an_erasure_and_a_move(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.restart()
    await by_post.bob.press(card, "Attend")
    await by_post.ann.does("privacy forget")
    other = await copy_to_another_server(by_post)
    assert other.posts("requests the pleasure")
    await other.gm.does("gm advance")
    assert purses(other) == [305, 320, 325]


async def test_a_change_of_pace_strands_no_party(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.bob.press(card, "Attend")
    await by_post.pace("monthly")
    await by_post.gm.does("gm advance")
    assert "Anne and Basil were there" in card.now


async def test_a_party_that_the_rules_have_lost_is_called_off(by_post):
    card = await by_post.ann("do", pursuit="dinner")
    await by_post.house_rules("[pursuits]\ndinner = false")
    assert "no longer have" in card.now
    await by_post.gm.does("gm advance")
    assert "It is off" in card.now
    assert purses(by_post) == [325, 325, 325]


async def test_open_invitations_are_in_the_panel_and_the_reminder(by_post):
    await by_post.gm.does("campaign schedule", every_days=7)
    await by_post.ann("do", pursuit="dinner")
    panel = await by_post.bob("play")
    assert "A dinner (Anne)" in str(panel.controls)
    await by_post.env.advance_time(6.5 * DAY)
    assert by_post.posts("Still open to an answer: A dinner (Anne)")


async def test_nobody_can_flood_the_channel(trio):
    for _ in range(6):
        card = await trio.ann("do", pursuit="meet")
        more = await card.tap("More…")
        await more.tap("Call it off")
    assert (await trio.ann("do", pursuit="meet")).is_refusal("6 invitations this month")


async def test_a_party_cannot_be_secret(trio):
    assert (await trio.ann("do", pursuit="dinner", secret=True)).is_refusal("it is public")
