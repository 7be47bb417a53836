"""Which campaign answers: where Gazettes are posted, and under the posts of a deleted one."""

import pytest

from tests.club import text_of


@pytest.fixture
async def side(club):
    """The channel of a second campaign, called Side."""
    channel = club.guild.create_text_channel("side")
    await club.admin.does("campaign create", name="Side", place=channel)
    return channel


async def in_force(club, channel):
    return (await club.ann.at(channel)("campaign show")).text


async def delete(club):
    """Delete the default campaign, and return its last export."""
    question = await club.admin("campaign delete")
    await question.confirm()
    return await question.file()


async def test_a_gazette_channel_and_its_threads_answer_for_their_campaign(club, side):
    category = club.guild.create_category("games")
    news = club.guild.create_text_channel("news", category=category)
    await club.admin.does("campaign create", name="Wide", place=category)
    await club.admin.at(side).does("campaign setup", gazette=news)
    assert (await in_force(club, news)).startswith("Side")
    assert (await in_force(club, club.thread_in(news))).startswith("Side")


async def test_a_channels_own_campaign_comes_before_one_that_posts_there(club, side):
    await club.admin.does("campaign setup", gazette=side)
    assert (await in_force(club, side)).startswith("Side")


async def test_the_thread_of_a_schedule_answers_for_its_campaign(club, side):
    thread = club.thread_in(club.channel)
    await club.admin.at(side)("campaign schedule", every_days=7)
    club.sql("UPDATE campaign SET schedule_channel_id = ? WHERE name = 'Side'", thread.id)
    assert (await in_force(club, thread)).startswith("Side")
    assert (await in_force(club, club.channel)).startswith("The Club")


async def test_a_shared_gazette_channel_names_its_campaigns_and_guesses_none(club, side):
    news = club.guild.create_text_channel("news")
    for channel in (club.channel, side):
        await club.admin.at(channel).does("campaign setup", gazette=news)
    said = await club.ann.at(news)("character create", name="Anne")
    assert said.is_refusal("Several campaigns post here")
    assert f"Side in <#{side.id}>" in said.markdown
    assert club.sql("SELECT * FROM character") == []
    assert "Equerry: Start" in await club.ann.at(news)("help")


async def test_a_paused_schedule_still_counts_in_a_shared_channel(club, side):
    news = club.guild.create_text_channel("news")
    await club.admin.does("campaign setup", gazette=news)
    await club.admin.at(side)("campaign schedule", every_days=7)
    await club.admin.at(side)("campaign schedule", off=True)
    club.sql("UPDATE campaign SET schedule_channel_id = ? WHERE name = 'Side'", news.id)
    assert f"Side in <#{side.id}>" in (await club.ann.at(news)("play")).markdown


async def test_an_old_gazette_outlives_an_erasure_and_two_imports(club, robert):
    await club.create("Bertie", club.bob)
    await club.bob.does("hunt", quarry=f"<@{club.bob.id}>")
    await robert.does("hunt")
    gazette = await club.gazette()
    for _ in range(2):
        await club.admin.does("campaign import", file=await delete(club))
        await robert.does("hunt")
    await club.bob.does("privacy forget")
    for label in ("My month", "All rolls", "Play"):
        assert "Sir Robert" in await robert.press_under(gazette, label)


async def test_an_old_card_works_after_an_import(club, robert):
    card = await club.gm("gm call", ability="hunting")
    await club.admin.does("campaign import", file=await delete(club))
    assert "Sir Robert" in await robert.press(card, "Roll")
    assert "Sir Robert" in text_of(club.posts("A hunting party")[-1])


async def test_the_gazette_of_a_campaign_that_an_import_replaced_leads_to_the_panel(club):
    other = await club.elsewhere()
    await other.create("Anne")
    gazette = await club.gazette()
    await club.admin.does("campaign import", file=("other.json", await other.export("json")))
    said = await club.bob.press_under(gazette, "All rolls")
    assert said.is_refusal("deleted or replaced")
    assert "Welcome to Another Club" in await said.tap("Panel")


async def test_an_old_card_never_reaches_what_an_earlier_export_went_on_to_make(club, robert):
    earlier = await club.export("json")
    card = await club.gm("gm call", ability="hunting")
    await delete(club)
    await club.admin.does("campaign import", file=("earlier.json", earlier))
    await club.admin("gm call", ability="equestrian")
    club.sql("UPDATE action SET at = at + 60 WHERE kind = 'call'")
    before = club.everything()
    said = await robert.press(card, "Roll")
    assert said.is_refusal("deleted or replaced")
    assert "Sir Robert" in await said.tap("Panel")
    assert club.everything() == before


async def test_a_copy_in_another_server_is_no_successor(club, robert):
    gazette = await club.gazette()
    other = await club.elsewhere()
    await other.admin.does("campaign import", file=await delete(club))
    assert (await robert.press_under(gazette, "All rolls")).is_refusal("deleted or replaced")


async def test_neither_of_two_copies_is_guessed_at(club, robert, side):
    gazette = await club.gazette()
    export = await delete(club)
    for channel in (club.channel, side):
        await club.admin.at(channel).does("campaign import", file=export)
    assert (await robert.press_under(gazette, "All rolls")).is_refusal("several copies")


@pytest.mark.parametrize("posts_there", [False, True])
async def test_a_campaign_keeps_the_channel_where_it_is_played(club, robert, side, posts_there):
    if posts_there:
        await club.admin.does("campaign setup", gazette=club.channel)
    said = await club.admin.at(side)("campaign setup", gazette=club.channel)
    assert "Sir Robert" in await robert("hunt")
    assert "still go to The Club" in said
    news = club.guild.create_text_channel("news")
    assert "still go" not in await club.admin.at(side)("campaign setup", gazette=news)
    assert (await in_force(club, news)).startswith("Side")


async def test_an_old_invitation_shows_its_new_guests_after_an_import(club, robert):
    await club.house_rules('[pursuits.dinner]\nname = "A dinner"\nguests = 3')
    await club.create("Bertie", club.bob)
    await club.create("Clive", club.cat)
    card = await robert("do", pursuit="dinner")
    await club.admin.does("campaign import", file=await delete(club))
    await club.bob.press(card, "Attend")
    await club.cat.press(card, "Attend")
    lists = [text_of(each) for each in club.posts("💌")]
    assert len(lists) == 2
    assert all("Bertie" in each and "Clive" in each for each in lists)
