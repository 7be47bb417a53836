"""A new campaign's set-up, and a GM's ping. The clock starts on Thursday 1 January 2026."""

import discord
import pytest

from cogs.kit import common
from cogs.kit.verbs import Verb
from tests.club import Club, text_of
from tests.controls import notice_in, send_control
from tests.helpers import tap_on_panel

FRIDAY_8PM_IN_PARIS = "<t:1767380400:F>"


def settings(club):
    return club.sql("SELECT * FROM campaign WHERE guild_id = ?", club.guild.id)


def setting(club, column):
    return club.sql(f"SELECT {column} FROM campaign WHERE guild_id = ?", club.guild.id)[0][0]


async def walk(member, *steps):
    """Open /play, and tap each label or pick each role or channel. A pick counts as two taps."""
    said = await member("play")
    taps = 0
    for step in steps:
        if isinstance(step, str):
            said = await said.tap(step)
            taps += 1
        else:
            said = await member.choose(said, step)
            taps += 2
    return said, taps


async def gms_form(club, pace="By post", rules="The rulebook alone"):
    form, _ = await walk(club.gm, "Set up", pace, rules, "Begin…")
    return form


async def test_an_untouched_server_is_set_up_in_eight_taps_and_one_form(club):
    new = Club(club.env, club.game, "A New Club")
    news = new.guild.create_text_channel("news")
    form, taps = await walk(new.admin, "Set up", "By post", "Town", new.gm_role, news, "Begin…")
    done = await form.submit(month="January 1793", days="7", deadline="friday 8pm", zone="Paris")
    assert taps == 8
    assert f"The welcome is posted in <#{news.id}>" in done.markdown
    (welcome,) = new.posts("Welcome to A New Club", news)
    assert FRIDAY_8PM_IN_PARIS in welcome.embeds[0].description
    assert setting(new, "pace") == "orders"
    assert "Social Level" in await new.ann("rules", topic="standing")
    panel = await new.gm("play")
    assert "January 1793" in panel
    assert "End the month…" in panel.labels
    assert "Set up" not in panel.labels


async def test_a_player_goes_from_the_welcome_to_a_panel(club):
    await (await gms_form(club)).submit(days="7")
    (welcome,) = club.posts("Welcome to")
    form = await club.ann.press_under(welcome, "Create a character")
    created = await form.submit(name="Sir Robert")
    assert not created.private
    assert created.last.private
    assert "Orders" in created.last.labels


async def test_live_play_by_the_rulebook_alone_changes_no_rule_and_is_offered_once(club):
    await (await gms_form(club, pace="Live")).submit(month="", days="")
    assert setting(club, "house_rules") == "{}"
    assert setting(club, "due_at") is None
    assert "Nothing waits" in await club.gm("play")


async def test_town_names_the_months_and_posts_its_fixture_under_the_welcome(club):
    form = await gms_form(club, rules="Town")
    await form.submit(month="June 1793", days="")
    titles = [each.embeds[0].title for each in club.posts("") if each.embeds]
    assert titles[:2] == ["🎩 Welcome to The Club", "🏇 Royal Ascot"]


async def test_town_starts_in_january_if_no_month_is_given(club):
    await (await gms_form(club, rules="Town")).submit(month="", days="")
    assert "January 1793" in await club.ann("play")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"days": "7", "deadline": "whenever"}, "cannot read"),
        ({"days": "7", "zone": "Lundon"}, "Did you mean Europe/London"),
        ({"days": "", "deadline": "friday 8pm"}, "needs the number of days"),
        ({"days": "week", "deadline": "friday 8pm GMT"}, "UK or UTC"),
        ({"days": "7d", "deadline": "friday 11:59"}, "11:59pm"),
        ({"days": "60 weeks"}, "from 1 to 365"),
        ({"days": "0"}, "from 1 to 365"),
        ({"days": "7", "month": "Spring"}, "a month and a year"),
    ],
)
async def test_a_refused_form_saves_nothing(club, typed, words):
    form = await gms_form(club)
    before = settings(club)
    assert words in await form.submit(**typed)
    assert settings(club) == before
    assert club.posts("Welcome") == []


async def test_a_refused_form_reopens_with_its_text_and_its_choices(club):
    refusal = await (await gms_form(club)).submit(days="3", deadline="whenever")
    await club.restart()
    again = await refusal.tap("Reopen the form")
    assert "whenever" in again
    await again.submit(days="3", deadline="friday 8pm")
    assert setting(club, "pace") == "orders"


async def test_a_gm_who_is_no_admin_is_told_what_needs_one(club):
    summary, _ = await walk(club.gm, "Set up", "Live", "Town")
    assert "Only an admin" in summary


async def test_a_gm_who_is_no_admin_cannot_name_the_role(club):
    values = ("orders", "standard", club.guild.id)
    said = await send_control(club.gm, Verb.LAUNCH, setting(club, "id"), *values, form={"days": 7})
    assert "Only an admin may" in notice_in(said)
    assert setting(club, "pace") == "monthly"


async def test_another_servers_channel_is_refused(club):
    other = await club.elsewhere()
    values = ("orders", "standard", 0, other.channel.id)
    campaign = setting(club, "id")
    said = await send_control(club.admin, Verb.LAUNCH, campaign, *values, form={"days": 7})
    assert "cannot see that channel" in notice_in(said)


async def test_a_stale_form_does_not_set_the_campaign_up_again(club):
    stale = await gms_form(club, pace="Live")
    await (await gms_form(club)).submit(days="7")
    assert "set up already" in await stale.submit(days="")
    assert setting(club, "pace") == "orders"


async def test_a_welcome_that_its_channel_refuses_is_posted_where_the_admin_is(club):
    shut = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = club.guild.create_text_channel("news", overwrites=shut)
    steps = ("Set up", "Live", "The rulebook alone", "Keep that role", news, "Begin…")
    form, _ = await walk(club.admin, *steps)
    done = await form.submit(days="")
    assert "could not be posted" in done
    assert "lacks Send Messages" in done
    assert len(club.posts("Welcome to")) == 1


async def test_a_player_is_offered_no_set_up(club):
    assert "Set up" not in (await club.ann("play")).labels


async def test_a_ping_calls_only_those_without_orders_in_the_gazettes_channel(club, robert):
    news = club.guild.create_text_channel("news")
    await club.admin.does("campaign setup", pace="orders", gazette=news)
    await club.create("Bertie", club.bob)
    await robert.does("hunt")
    await tap_on_panel(club.gm, "Ping the missing")
    (ping,) = news.history()
    assert [each.id for each in ping.mentions] == [club.bob.id]
    assert "Robert" not in text_of(ping)


async def test_the_gms_have_one_ping_an_hour(club, robert):
    await club.pace("orders")
    await tap_on_panel(club.gm, "Ping the missing")
    assert "within the hour" in await tap_on_panel(club.admin, "Ping the missing")
    await club.env.advance_time(3600)
    await tap_on_panel(club.gm, "Ping the missing")
    assert len(club.posts("No orders have come")) == 2


async def test_a_ping_from_a_stale_panel_calls_nobody(club, robert):
    await club.pace("orders")
    panel = await club.gm("play")
    await robert.does("hunt")
    assert "Every player has sent orders" in await panel.tap("Ping the missing")


async def test_more_players_than_a_message_can_ping_take_several(club, robert, monkeypatch):
    monkeypatch.setattr(common, "PINGS_IN_MESSAGE", 1)
    await club.create("Bertie", club.bob)
    await club.pace("orders")
    await tap_on_panel(club.gm, "Ping the missing")
    pinged = [[each.id for each in post.mentions] for post in club.posts("No orders have come")]
    assert pinged == [[club.ann.id], [club.bob.id]]


async def test_one_evening_begins_in_two_taps(club):
    table, taps = await walk(club.gm, "Set up", "One evening")
    assert (taps, setting(club, "pace")) == (2, "free")
    assert table.private
    assert "Set up" not in table.labels
    (welcome,) = club.posts("Welcome to")
    assert "as often as you like" in text_of(welcome)
