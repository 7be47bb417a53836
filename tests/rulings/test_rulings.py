"""Orders in words, and the GM's control of the month."""

import pytest

from tests.club import DAY, text_of
from tests.helpers import download_own_data, open_rulings, tap_on_panel


@pytest.fixture(autouse=True)
async def by_post(club, robert):
    await club.pace("orders")
    await club.create("Bertie", club.bob)


async def test_an_order_in_words_is_published_only_in_the_gms_words(club, robert):
    assert (await robert("orders add", text="White's, with Creed", weeks=2)).private
    assert "await a ruling" in await club.gm("gm advance")
    docket = await open_rulings(club)
    form = await docket.tap("Rule on Sir Robert, weeks 1–2")
    assert "Every order has its ruling" in await form.submit(
        line="Seen at cards", crowns="-10", points="3"
    )
    assert "cards" not in await robert("orders show")
    assert b"cards" not in await download_own_data(robert)
    paper = await club.gazette()
    assert "Sir Robert: Seen at cards (−10 Crowns and +3 Social Points)" in text_of(paper)
    assert (club.sheet("Sir Robert").crowns, club.sheet("Sir Robert").social_points) == (315, 3)
    for said in (
        await club.bob.press_under(paper, "All rolls"),
        await club.bob("character history", character="Sir R"),
    ):
        assert "Creed" not in said
    assert club.posts("Creed") == []


async def test_changing_an_order_voids_its_ruling(club, robert):
    await robert.does("orders add", text="Gambles")
    docket = await open_rulings(club)
    stale = await docket.tap("Rule on Sir Robert, week 1")
    await club.gm.does("gm ruling", character="Sir Robert", social_points=50)
    orders = await tap_on_panel(robert, "Orders")
    form = await (await orders.tap("1")).tap("In words…")
    await form.submit(text="Prays", weeks=["1"])
    assert club.sheet("Sir Robert").orders[0].ruling is None
    assert "has changed" in await stale.submit(line="Loses", crowns="", points="")


async def test_a_ruling_that_cannot_be_paid_is_skipped_whole(club, robert):
    await robert.does("orders add", text="Prays")
    await robert.does("orders repeat", on=True)
    given = await club.gm(
        "gm ruling", character="Sir Robert", text="Ruined", crowns=-301, social_points=9
    )
    assert "would be skipped" in given
    paper = await club.gazette()
    assert "Ruined" not in text_of(paper)
    assert "The ruling on week 1 was skipped" in await robert.press_under(paper, "My month")
    assert (club.sheet("Sir Robert").crowns, club.sheet("Sir Robert").social_points) == (325, 0)
    assert "Awaiting a ruling: 1" in await club.gm("gm orders")


async def test_with_review_the_deadline_hands_the_month_to_the_gms(club, robert):
    await club.gm.does("campaign schedule", every_days=7, review=True)
    await club.env.advance_time(7 * DAY + 60)
    await club.restart()
    (call,) = club.posts("are closed")
    assert [each.id for each in call.role_mentions] == [club.gm_role.id]
    assert (await robert("hunt")).is_refusal("have closed")
    await club.gm.does("hunt", character="Sir Robert", book=True)
    assert (await robert.press_under(call, "End the month (GM)")).is_refusal("Only a GM")
    assert "Month 2 begins" in await club.gm.press_under(call, "End the month (GM)")
    assert (await club.gm.press_under(call, "End the month (GM)")).is_refusal("no longer month 1")
    await robert.does("hunt")


async def test_a_late_order_rerolls_nobody(club, robert):
    await robert.does("hunt")
    await robert.does("ride", secret=True)
    await club.gazette()
    rolled = club.sheet("Sir Robert")
    dice = (await robert("fairness", character="Sir R")).text
    await robert.does("train", ability="hunting", weeks=1)
    question = await club.gm(
        "gm undo", action=club.sql("SELECT number FROM action WHERE kind = 'advance'")[0][0]
    )
    assert "What was booked for month 2 goes too, for Sir Robert" in question
    undone = await question.confirm()
    assert [each.id for each in undone.last.message.message.mentions] == [robert.id]
    assert "withdrawn" in text_of(*club.posts("📰"))
    assert (await robert("orders clear")).is_refusal("only a GM may do that")
    await club.bob.does("hunt")
    await club.gazette()
    assert club.sheet("Sir Robert") == rolled
    assert (await robert("fairness", character="Sir R")).text == dice


async def test_plans_flag_a_recalled_mount(club, robert):
    await club.bob.does("stable buy", name="Bess", quality="normal")
    await club.bob.does("stable lend", mount="Bess", to="Sir Robert")
    await robert.does("ride", mount="Bess")
    await club.bob.does("stable recall", mount="Bess")
    for member, command in [
        (robert, "orders show"),
        (club.gm, "gm orders"),
        (club.gm, "gm advance"),
    ]:
        assert "Bess is no longer there" in await member(command)


async def test_a_repeating_course_that_turns_wasteful_is_skipped_after_a_warning(club):
    await club.gm.does("gm adjust", character="Bertie", field="hunting", change="=5.3")
    await club.bob.does("train", ability="hunting", weeks=3)
    await club.bob.does("orders repeat", on=True)
    await club.gazette()
    assert "would pay for more" in await club.bob("orders show")
    paper = await club.gazette()
    assert "skipped (3 weeks of Hunting lessons)" in await club.bob.press_under(paper, "My month")
    assert club.sheet("Bertie").scores["hunting"] == 580


async def test_six_eventful_months_run_by_post(club, robert):
    await club.preset("society")
    await club.gm.does("campaign setup", start="June 1793")
    await club.gm.does("campaign schedule", every_days=7)
    await club.gm.does("character set", character="Bertie", field="Title", value="Baronet")
    await club.gm.does("gm recurring", character="Bertie", label="Baronetcy", social_points=4)
    await club.gm.does("gm recurring", character="Sir Robert", label="White's dues", crowns=-20)
    for member in (robert, club.bob):
        await member.does("hunt")
        await member.does("orders repeat", on=True)
    await club.env.advance_time(21 * DAY + 60)
    await robert.does("orders add", text="Calls Bertie out")
    await club.gm.does("gm ruling", character="Sir Robert", text="Pistols at dawn", social_points=5)
    await club.gm.does("gm kill", character="Bertie", cause="Shot on the heath")
    await club.bob.does("character create", name="Bertie's Heir")
    await club.env.advance_time(21 * DAY)
    papers = [text_of(each) for each in club.posts("📰")]
    assert len(papers) == 6
    assert all(
        words in papers[3] for words in ("September 1793", "Pistols at dawn", "Shot on the heath")
    )
    assert "December 1793" in await robert("character sheet")
    await club.assert_can_move()


async def test_what_was_seen_before_an_undo_cannot_be_dodged(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("ride", mount="Bess")
    await club.bob.does("orders add", text="Gambles")
    await club.gm.does("gm ruling", character="Bertie", crowns=-100)
    orders = await tap_on_panel(club.bob, "Orders")
    form = await orders.tap("In words…")
    await form.submit(text="Gambles", weeks=["1"])
    assert club.sheet("Bertie").orders[0].ruling.crowns == -100
    await club.gazette()
    copy = await robert("gazette")
    await club.gm.does("gm undo")
    assert "withdrawn" in copy.now
    assert (await robert("stable sell", mount="Bess")).is_refusal("only a GM")
    assert (await club.bob("orders clear")).is_refusal("only a GM")
    assert (await club.bob("pay", to="Sir Robert", crowns=300)).is_refusal("only a GM")


async def test_closed_orders_stay_closed_through_an_undo_until_review_is_turned_off(club, robert):
    await club.gm.does("campaign schedule", every_days=7, review=True)
    await club.env.advance_time(7 * DAY + 60)
    await club.gazette()
    await club.gm.does("gm undo")
    assert (await robert("hunt")).is_refusal("have closed")
    await club.gm.does("campaign schedule", review=False)
    assert "Month 2" in await robert("character sheet")


async def test_an_amended_ruling_keeps_what_was_left_out(club, robert):
    await robert.does("orders add", text="Gambles")
    await club.admin.does("gm ruling", character="Sir Robert", text="Seen at faro", crowns=-10)
    said = await club.gm("gm ruling", character="Sir Robert", social_points=2)
    assert "Seen at faro (−10 Crowns and +2 Social Points)" in said
    assert "It replaces the ruling of admin" in said


async def test_a_rulings_form_reads_crowns_by_name(club, robert):
    await robert.does("orders add", text="Gambles")
    docket = await open_rulings(club)
    form = await docket.tap(docket.labels[0])
    await form.submit(crowns="-10 Crowns")
    assert club.sheet("Sir Robert").orders[0].ruling.crowns == -10


async def test_a_kill_says_that_it_would_drop_a_ruling(club, robert):
    await robert.does("orders add", text="Calls Bertie out")
    await club.gm.does("gm ruling", character="Sir Robert", text="Fell at dawn", social_points=2)
    question = await club.gm("gm kill", character="Sir Robert")
    assert "The ruling on week 1 would lapse" in question
    obituary = await question.confirm()
    assert "awaited the month's end lapses" in obituary
    assert "Fell at dawn" not in obituary
