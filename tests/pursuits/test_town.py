"""The preset town, played through real commands."""

from rules.book import house_rules
from rules.book.amounts import figure
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.pursuits.prospects import prospect
from rules.weeks.activity import Situation
from tests.helpers import tap_on_panel


async def test_the_preset_includes_society_and_honours(club):
    await club.preset("town")
    for included in ("society", "honours"):
        assert "nothing changes" in await club.gm("campaign rules", preset=included)


async def test_the_presets_file_can_be_uploaded_as_house_rules(club):
    await club.house_rules(house_rules.preset_text("town"))
    assert "nothing changes" in await club.gm("campaign rules", preset="town")


async def test_the_overview_says_what_the_rules_add(club):
    await club.preset("town")
    assert "House rules, with Social Levels, " in await club.gm("campaign show")


async def test_a_newcomer_learns_what_wins_and_has_one_menu_of_what_can_be_done(club):
    await club.preset("town")
    assert "wins the year" in await club.ann("character create", name="Sir Robert")
    listed = await (await club.ann("play")).tap("Pursuits")
    possible, barred = [each["options"] for each in listed.controls if "options" in each]
    assert not any("🚫" in each["label"] for each in possible)
    assert all("🚫" in each["label"] for each in barred)


async def test_the_preview_says_what_the_preset_is_and_attaches_the_rest(club):
    question = await club.gm("campaign rules", preset="town")
    assert "A year in Town" in question
    assert "The rule of debts comes on." in question
    _, everything = await question.file()
    assert b"Royal Ascot: a race each June" in everything


async def test_a_campaign_keeps_its_rules_when_the_preset_changes(club, monkeypatch):
    await club.preset("town")
    await club.create("Anne", club.ann)
    text = house_rules.preset_text
    monkeypatch.setattr(
        house_rules, "preset_text", lambda name: text(name).replace('cost = "level"', "cost = 99")
    )
    rulebook_with.cache_clear()
    await club.restart()
    await club.ann.does("do", pursuit="Carouse")
    assert club.sheet("Anne").crowns == 297


async def test_the_preset_replaces_a_clubs_pursuit_of_the_same_key_whole(club):
    await club.house_rules('[pursuits.faro]\ncheck = "hunting"\nweeks = 3')
    question = await club.gm("campaign rules", preset="town")
    assert "replaces figures that are in force" in question
    await question.confirm()
    assert "nothing changes" in await club.gm("campaign rules", preset="town")


async def test_a_file_includes_only_presets(club):
    refused = await club.gm("campaign rules", file=("rules.toml", b'include = ["../rulebook"]'))
    assert "allowed: society, honours, town" in refused


async def test_a_soldier_buys_a_commission_and_goes_to_war_with_no_gm(club):
    await club.admin.does("campaign setup", start="June 1793")
    await club.preset("town")
    await club.create("Anne", club.ann)
    assert (await club.ann("do", pursuit="Take the field")).is_refusal("those who serve")
    await club.ann.does("do", pursuit="Buy an ensigncy")
    club.dice.will_roll(6, *[1] * 8)  # a good Battle Result, no wound and no honours
    await club.ann.does("do", pursuit="Take the field", bravery=0)
    anne = club.sheet("Anne")
    assert (anne.rank, anne.crowns, anne.weeks) == ("ensign", 250, 0)
    assert anne.month_points > 0


async def test_an_office_is_won_and_has_one_holder(club):
    await club.preset("town")
    for name, member in (("Anne", club.ann), ("Basil", club.bob)):
        await club.create(name, member)
        club.dice.will_roll(6, 1, 1)
        await member("do", pursuit="Stand for Master of Foxhounds")
    assert list(club.sheet("Anne").positions) == ["master"]
    assert not club.sheet("Basil").positions


def test_no_week_makes_crowns_on_average_but_a_battle_or_selling_out_at_a_loss():
    rulebook = rulebook_with(house_rules.with_preset(house_rules.NO_HOUSE_RULES, "town"))
    anybody = Character(1, "Anybody", dict.fromkeys(rulebook.abilities, 1000), crowns=0, level=1)
    situation = Situation(rulebook, anybody, stable=(), pace="monthly")
    gains = {
        key: prospect(situation, pursuit).crowns - figure(pursuit.cost, anybody.level)
        for key, pursuit in rulebook.pursuits.items()
    }
    assert gains.pop("sell_out") + max(gains["ensigncy"], gains["cornetcy"]) < 0
    assert all(rulebook.pursuits[key].battle for key, gain in gains.items() if gain > 0)


async def test_a_party_cannot_begin_without_a_guest(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    card = await club.ann("do", pursuit="A dinner")
    assert "needs at least 1 guest" in card
    assert (await club.ann.press(card, "Begin")).is_refusal("needs at least 1 guest")
    await club.bob.press(card, "Attend")
    assert "Anne and Basil were there" in await club.ann.press(card, "Begin")


async def test_by_post_a_party_with_no_guest_is_off_and_costs_nothing(club):
    await club.pace("orders")
    await club.preset("town")
    await club.create("Anne", club.ann)
    card = await club.ann("do", pursuit="A dinner")
    await club.gazette()
    assert "It is off. A dinner needs at least 1 guest" in card.now
    anne = club.sheet("Anne")
    assert (anne.crowns, anne.social_points) == (300 + 60 - 6, 0)


async def test_a_party_cannot_need_more_guests_than_it_holds(club):
    toml = b"[pursuits.tea]\nguests = 2\nleast_guests = 3"
    assert "Set guests to 3 or more" in await club.gm("campaign rules", file=("rules.toml", toml))


async def test_a_suitor_is_warned_of_a_seat_that_is_taken(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    club.dice.will_roll(6)
    await club.ann.does("do", pursuit="Court the darling of Drury Lane")
    listed = await tap_on_panel(club.bob, "Pursuits")
    shown = await listed.pick("Choose", "⚠️ Court the darling")
    assert "⚠️ The darling of Drury Lane has no seat free." in shown
    assert "Do it" in shown.labels


async def test_the_list_of_positions_says_how_each_is_won(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    listed = await tap_on_panel(club.ann, "Positions")
    assert "It may come of a pursuit: Court the poet of the hour." in listed
    assert "for the asking" not in listed


async def test_only_a_challenge_that_can_kill_speaks_of_death(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    assert "to die" not in await club.ann("do", pursuit="A match over the Downs", rival="Basil")
    assert "0% to die" in await club.bob("do", pursuit="A duel with swords", rival="Anne")


async def test_a_host_sees_the_average_and_a_soldier_what_bravery_is_for(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    listed = await tap_on_panel(club.ann, "Pursuits")
    assert "On average +5.50 points" in await listed.pick("Choose", "A dinner")
    listed = await tap_on_panel(club.ann, "Pursuits")
    barred = await listed.pick("More pursuits", listed.controls[1]["options"][-1]["label"])
    assert "a mention or a promotion" in await barred.pick("Choose", "🚫 Take the field")


async def test_a_single_die_is_not_added_up(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    card = await club.ann("do", pursuit="A dinner")
    await club.bob.press(card, "Attend")
    club.dice.will_roll(4, 4)
    await club.ann.press(card, "Begin")
    assert "The roll was 🎲 4." in await club.ann.press_under(await club.gazette(), "My month")


async def test_a_weeks_menu_warns_of_a_taken_seat_and_cuts_no_figure(club):
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    club.dice.will_roll(6)
    await club.ann.does("do", pursuit="Court the darling of Drury Lane")
    await club.pace("orders")
    planner = await tap_on_panel(club.bob, "Orders")
    listed = await planner.pick("Week 4", "Pursuits")
    details = [each.get("description", "") for each in listed.controls[0]["options"]]
    assert {each[-3:] for each in details if each.endswith("…")} == {"· …"}
    shown = await listed.pick("Choose", "⚠️ Court the darling")
    assert "has no seat free" in shown
    assert not club.sheet("Basil").orders


async def test_a_soldiers_repeating_order_holds_all_summer(club):
    await club.admin.does("campaign setup", start="May 1793")
    await club.preset("town")
    await club.create("Anne", club.ann)
    await club.ann.does("do", pursuit="Buy an ensigncy")
    await club.gazette()
    await club.pace("orders")
    await club.ann.does("do", pursuit="Take the field", bravery=0)
    await club.ann.does("orders repeat", on=True)
    for _ in ("June", "July", "August"):
        club.dice.will_roll(6, *[1] * 8)  # a good Battle Result, no wound and no honours
        paper = await club.gazette()
        assert "Field Operations" in await club.ann.press_under(paper, "My month")
    month = await club.ann.press_under(await club.gazette(), "My month")
    assert "Field Operations" not in month
    assert "Take the field is only in June, July or August" in month
