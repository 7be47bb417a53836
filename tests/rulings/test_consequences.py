"""A ruling's positions, commissions, deaths and notes, and rulings that stand."""

import json

import pytest

from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.controls import everything_in, send_control
from tests.helpers import download_own_data, open_rulings, tap_on_panel

CLUBS = "".join(f'[positions.club_{n}]\nname = "Club {n:03}"\nseats = 1\n' for n in range(200))


@pytest.fixture(autouse=True)
async def by_post(club, robert):
    await club.pace("orders")
    await club.create("Bertie", club.bob)
    await robert.does("orders add", text="Dines")


def ruling_of(club, name="Sir Robert"):
    return club.sheet(name).orders[0].ruling


async def rule(club, character="Sir Robert", **parts):
    return await club.gm("gm ruling", character=character, **parts)


async def open_screen(club):
    docket = await open_rulings(club)
    return await docket.pick("Position, commission", "Sir Robert")


async def test_a_note_is_for_its_player_and_the_gms_alone(club, robert):
    await club.bob.does("orders add", text="Prays")
    await rule(club, "Sir Robert; Bertie", text="Seen about")
    await rule(club, note="Kitty waits")
    assert "Kitty" not in await robert("character history")
    assert b"Kitty" not in await download_own_data(robert)
    await club.gazette()
    await club.gm.does("gm undo")
    paper = await club.gazette()
    assert "Kitty" in await robert.press_under(paper, "My month")
    for member in (robert, club.gm):
        history = await member("character history", character="Sir Robert")
        assert history.private
        assert "Kitty" in history
    assert "Kitty" not in await club.bob("character history", character="Sir Robert")
    for label in ("My month", "All rolls"):
        assert "Kitty" not in await club.bob.press_under(paper, label)
    assert b"Kitty" not in await download_own_data(club.bob)
    assert club.posts("Kitty") == []
    other = await club.elsewhere()
    await (await other.import_roster(await club.export("json"), "c.json")).confirm()
    assert "Kitty" in await other.gm("character history", character="Sir Robert")


async def test_a_death_in_week_two_ends_the_month_there_and_can_be_undone(club, robert):
    await robert.does("orders add", text="Duels")
    await robert.does("hunt")
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("race open", name="Derby", rivals=2)
    await robert.does("race enter")
    await rule(club, week=2, text="Shot at dawn", dies=True)
    before = club.sheet("Sir Robert")
    races = club.states("race")
    paper = await club.gazette()
    after = club.sheet("Sir Robert")
    assert (after.status, after.scores, after.crowns) == ("dead", before.scores, before.crowns)
    assert "Shot at dawn" in text_of(paper)
    assert club.states("race") != races
    await club.gm.does("gm undo")
    assert (club.sheet("Sir Robert"), club.states("race")) == (before, races)


@pytest.mark.parametrize(("clears", "rank", "crowns"), [(True, None, 325), (False, "captain", 225)])
async def test_a_commission_comes_with_its_price_or_not_at_all(club, robert, clears, rank, crowns):
    await rule(club, branch="infantry", rank="capt", crowns=-100)
    if clears:
        await robert.does("orders clear")
    await club.gazette()
    assert club.sheet("Sir Robert").rank == rank
    assert club.sheet("Sir Robert").crowns == crowns


async def test_several_are_ruled_on_together_or_not_at_all(club):
    assert (await rule(club, "Sir Robert; Bertie", crowns=5)).is_refusal("Bertie has no order")
    assert ruling_of(club) is None
    await club.bob.does("orders add", text="Prays")
    await rule(club, "Sir Robert; Bertie", crowns=5)
    assert ruling_of(club, "Bertie").crowns == 5
    await club.gm.does("gm undo")
    assert ruling_of(club) is ruling_of(club, "Bertie") is None


async def test_parts_are_checked_kept_and_removed(club):
    assert (await rule(club, position="Boodle's")).is_refusal("position")
    assert (await rule(club, branch="navy", rank="wizard")).is_refusal("no navy rank")
    await rule(club, branch="infantry", note="Well done")
    assert (await rule(club, standing=True)).is_refusal("only once")
    await rule(club, remove="commission", standing=True)
    assert (ruling_of(club).branch, ruling_of(club).note) == (None, "Well done")
    await rule(club, remove="ruling")
    assert ruling_of(club) is None


async def test_a_standing_ruling_holds_until_the_words_change(club, robert):
    await robert.does("orders repeat", on=True)
    await rule(club, text="At table", social_points=2, standing=True)
    await club.gazette()
    assert "Awaiting" not in await club.gm("gm orders")
    assert "Standing: 1" in await open_rulings(club)
    await club.gazette()
    assert club.sheet("Sir Robert").social_points == 4
    form = await (await (await tap_on_panel(robert, "Orders")).tap("1")).tap("In words…")
    await form.submit(text="Prays", weeks=["1"])
    assert ruling_of(club) is None


async def test_same_as_last_month_brings_back_only_the_latest_ruling_unseen(club, robert):
    async def again():
        return await (await tap_on_panel(robert, "Orders")).tap("Same as last month")

    await rule(club, social_points=9, standing=True)
    await club.gazette()
    await again()
    assert ruling_of(club).social_points == 9
    await rule(club, text="Snubbed", social_points=1)
    await robert.does("orders clear")
    assert "Snubbed" not in everything_in(await again())
    assert b"Snubbed" not in await download_own_data(robert)
    assert ruling_of(club).social_points == 1
    await rule(club, standing=False)
    await robert.does("orders clear")
    await again()
    assert ruling_of(club) is None


async def test_a_whole_ruling_is_given_and_shared_by_tapping(club):
    await club.house_rules(CLUBS)
    await club.bob.does("orders add", text="dines.")
    screen = await (await open_screen(club)).tap("Gain a position…")
    screen = await (await screen.tap("Next")).pick("A position to gain", "Club 030")
    screen = await (await screen.tap("Commission…")).pick("Branch", "Infantry")
    screen = await (await screen.pick("Rank", "Captain")).tap("Back to this ruling")
    screen = await (await screen.tap("Dies")).tap("Does not die")
    screen = await (await screen.tap("Line, amounts and note…")).submit(note="Welcome")
    assert "gains Club 030 · commission: infantry, captain · note: “Welcome”" in screen
    screen = await (await screen.tap("More for Sir Robert, week 1")).tap("Same for others…")
    assert "1 seat free" in await screen.tap("Give it to all in the same words (1)")
    assert ruling_of(club, "Bertie") == ruling_of(club)
    await club.gazette()
    assert sorted(str(each.rank) for each in club.states("character")) == ["None", "captain"]


async def test_a_ruling_is_shared_with_one_chosen_order(club):
    await club.bob.does("orders add", text="Prays")
    screen = await (await open_screen(club)).tap("Make it standing")
    await (await screen.tap("Same for others…")).pick("Give the same", "Bertie")
    assert ruling_of(club, "Bertie").repeats


async def test_the_screen_cannot_rule_on_words_that_have_changed(club, robert):
    screen = await open_screen(club)
    await robert.does("orders clear")
    await robert.does("orders add", text="Prays")
    assert "has changed" in await screen.tap("Dies")
    assert ruling_of(club) is None


async def test_only_a_gm_may_use_the_controls(club, robert):
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    for verb, *values in [
        (Verb.CONSEQUENCES, "1/1"),
        (Verb.DECREE, "1/1", 0, "dies", "yes"),
        (Verb.DECREE, "1/1", 0, "alike", "all"),
        (Verb.BY_WEEK, 1),
    ]:
        assert "Only a GM" in await send_control(robert, verb, campaign, *values)


async def test_a_week_shows_like_orders_together(club):
    await club.bob.does("orders add", text="dines.")
    week = await (await club.gm("gm orders")).tap("By week")
    assert "“Dines” (2): Sir Robert 🖋️, Bertie 🖋️" in week
    assert "Nothing booked (2)" in await week.tap("Week 2")


async def test_a_week_of_three_hundred_leaves_nobody_out(club):
    names = [f"The Honourable Member {n:03}" for n in range(300)]
    await (await club.import_roster("\n".join(["name", *names]))).confirm()
    kept = club.sql("SELECT state, id FROM character")
    club.sql(
        """UPDATE character SET state = json_set(state, '$.orders',
        json((SELECT json_extract(state, '$.orders') FROM character WHERE id = 1)))"""
    )
    page = await (await club.gm("gm orders")).tap("By week")
    read = page.text
    while not page.controls[-1].get("disabled"):
        page = await page.tap("Next")
        read += page.text
    club.sql(
        "UPDATE character SET state = json_extract(?, '$.' || id)",
        json.dumps({number: state for state, number in kept}),
    )
    assert all(name in read for name in names)
