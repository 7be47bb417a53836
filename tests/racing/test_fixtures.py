"""Races that the rulebook opens and runs. Months have no names here, so month 2 is February."""

import pytest

from game.racing import race as races
from tests.club import DAY, text_of
from tests.helpers import copy_to_another_server

CUP = """
[fixtures.cup]
name = "The Cup"
about = "Two miles over the heath."
months = ["{month}"]
fee = 10
prize = {prize}
rivals = {rivals}
"""


def cup(month="February", prize=200, rivals=3):
    return CUP.format(month=month, prize=prize, rivals=rivals)


def statuses(club):
    return [(each.name, each.status) for each in club.states("race")]


async def enter(member):
    await member.does("stable buy", name="Bess", quality="inferior")
    await member.does("race enter")


@pytest.mark.parametrize("pace", ["monthly", "free", "orders"])
async def test_a_fixture_opens_with_its_month_and_is_run_at_its_end(club, robert, pace):
    await club.pace(pace)
    await club.house_rules(cup())
    assert statuses(club) == []
    await club.gazette()
    (card,) = club.posts("Two miles over the heath")
    await robert.does("stable buy", name="Bess", quality="inferior")
    await robert.press_under(card, "Enter")
    assert "The Cup" in text_of(await club.gazette())
    assert statuses(club) == [("The Cup", "run")]
    assert len(club.posts("This race has been run")) == 1


async def test_a_scheduled_month_posts_the_card_after_the_gazette_in_its_channel(club):
    news = club.guild.create_text_channel("news")
    await club.admin.does("campaign setup", gazette=news)
    await club.house_rules(cup())
    await club.gm.does("campaign schedule", every_days=1)
    await club.env.advance_time(DAY + 60)
    await club.restart()
    titles = [each.embeds[0].title for each in news.history() if each.embeds]
    assert titles[0].startswith("📰")
    assert titles[1:] == ["🏇 The Cup"]
    assert club.posts("🏇") == []


async def test_a_card_that_was_not_posted_before_a_restart_is_posted_after_it(club):
    await club.house_rules(cup())
    await club.env.bot.clock.stop()
    await club.gm.does("gm advance")
    assert club.posts("🏇 The Cup") == []
    await club.restart()
    assert len(club.posts("🏇 The Cup")) == 1


async def test_a_fixture_with_one_runner_is_called_off_and_all_comes_back(club, robert):
    await club.house_rules(cup("January", rivals=0))
    await enter(robert)
    await robert.does("race bet", runner="Sir Robert", crowns=7)
    before = club.sheet("Sir Robert").crowns
    question = await club.gm("gm advance")
    assert "To be called off for want of runners: The Cup" in question
    await question.confirm()
    allowance = 25
    assert club.sheet("Sir Robert").crowns == before + 10 + 7 + allowance
    assert len(club.posts("This race is called off")) == 1
    own_month = await robert.press_under(club.posts("📰")[-1], "My month")
    assert "The fee back from The Cup" in own_month
    await club.assert_can_move()


async def test_adopting_the_rules_in_its_month_posts_the_card_in_the_gazettes_channel(club):
    news = club.guild.create_text_channel("news")
    await club.admin.does("campaign setup", gazette=news)
    question = await club.gm("campaign rules", file=("r.toml", cup("January").encode()))
    assert "Entries open at once for The Cup" in question
    await question.confirm()
    assert len(club.posts("🏇 The Cup", news)) == 1


async def test_naming_the_month_opens_its_fixture_and_withdraws_another_months(club):
    await club.house_rules(cup("January") + '[fixtures.ascot]\nmonths = "June"')
    await club.gm.does("campaign setup", start="June 1793")
    assert statuses(club) == [("Ascot", "open")]
    assert [each.embeds[0].title for each in club.posts("🏇")] == ["🏇 Ascot"]
    await club.assert_can_move()


async def test_a_cancelled_fixture_does_not_open_again_that_month(club):
    await club.house_rules(cup("January"))
    await club.gm.does("race cancel")
    await club.house_rules(cup("January", prize=5))
    await club.gm.does("campaign setup", start="January 1793")
    assert statuses(club) == [("The Cup", "cancelled")]


async def test_a_card_with_no_entry_follows_a_change_of_the_rules(club):
    await club.house_rules(cup("January"))
    await club.house_rules(cup("January", prize=500))
    (card,) = club.posts("🏇 The Cup")
    assert "500 Crowns" in text_of(card)


async def test_a_card_with_an_entry_is_run_though_its_fixture_is_removed(club, robert):
    await club.house_rules(cup("January"))
    await enter(robert)
    question = await club.gm("campaign rules", reset=True)
    assert "it will be run on the terms of its card" in question
    await question.confirm()
    await club.gazette()
    assert statuses(club) == [("The Cup", "run")]


async def test_a_redone_month_opens_one_race_with_the_same_rivals(club, robert):
    await club.house_rules(cup(rivals=8))
    await club.gazette()
    (first,) = club.states("race")
    await club.gm.does("gm undo")
    assert club.posts("🏇 The Cup") == []
    await club.gazette()
    (second,) = club.states("race")
    assert second.rivals == first.rivals
    assert len(club.posts("🏇 The Cup")) == 1


async def test_a_monthly_fixture_that_is_redone_has_the_same_finish(club, robert):
    await club.house_rules(cup(rivals=8).replace('"February"', '"January", "February"'))
    await enter(robert)
    await club.gazette()
    before = (club.sheet("Sir Robert"), club.states("race")[0])
    await club.gm.does("gm undo")
    assert statuses(club) == [("The Cup", "open")]
    await club.gazette()
    assert (club.sheet("Sir Robert"), club.states("race")[0]) == before
    assert statuses(club) == [("The Cup", "run"), ("The Cup", "open")]


async def test_a_fixture_that_an_undo_leaves_early_waits_for_its_own_month(club):
    await club.gazette()
    await club.house_rules(cup())
    await club.gm.does("gm undo", action=1)
    await club.gazette()
    assert statuses(club) == [("The Cup", "open")]


async def test_neither_the_limit_nor_a_namesake_keeps_a_fixture_shut(club, monkeypatch):
    monkeypatch.setattr(races, "MAX_OPEN_RACES", 1)
    await club.house_rules(cup())
    await club.gm.does("race open", name="The Cup")
    await club.gazette()
    assert statuses(club) == [("The Cup", "open"), ("The Cup (2)", "open")]


async def test_an_imported_fixture_is_not_opened_again(club, robert):
    await club.house_rules(cup("January"))
    await enter(robert)
    other = await copy_to_another_server(club)
    await other.house_rules(cup("January", prize=5))
    await other.gazette()
    assert statuses(other) == [("The Cup", "run")]


async def test_the_rules_list_the_fixtures(club):
    await club.house_rules(cup())
    assert "The Cup: a race each February" in await club.ann("rules", topic="fixtures")


async def test_a_standing_order_takes_a_soldier_to_battle_on_duty_in_its_months_only(club, robert):
    await club.house_rules(
        '[pursuits.campaign]\nbattle = "Siege"\nweeks = 3\nneeds.months = ["June", "July"]'
    )
    await club.gm.does("campaign setup", pace="orders", start="May 1793")
    await club.gm.does("gm commission", character="Sir Robert", branch="infantry", rank="private")
    await club.gazette()
    await robert.does("do", pursuit="campaign", bravery=0)
    await robert.does("orders repeat", on=True)
    fought = []
    for _ in ("June", "July", "August"):
        club.dice.will_roll(3, 1, 1)
        fought.append("Siege" in text_of(await club.gazette()))
    assert fought == [True, True, False]
