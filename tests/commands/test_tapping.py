"""Play by what is on the screen. A button is one tap, and a menu two."""

import pytest

from tests.club import DAY, Said, text_of


async def test_a_newcomer_plays_knowing_one_command(club):
    form = await (await club.ann("play")).tap("Create a character")
    panel = await form.submit(name="Anne")
    assert "go well" in panel
    hunted = await panel.tap("Hunt")
    assert "3 weeks free" in hunted.now
    assert not hunted.last.private
    await club.restart()
    trained = await (await hunted.tap("Train")).pick(
        "Choose a course", "Equestrian lessons, 1 week"
    )
    stable = await (await (await trained.tap("Stable")).pick("Buy", "Normal")).submit(
        name="Bess", species=""
    )
    await club.create("Bertie", club.bob)
    lent = await (await stable.pick("Lend", "Lend Bess")).last.pick("Choose", "Bertie")
    assert "lent to Bertie" in await club.ann("character sheet")
    panel = await lent.tap("Back")
    await (await (await panel.tap("Pay")).pick("Choose", "Bertie")).submit(crowns="5", reason="")
    await club.gm.does("race open", name="Derby", rivals=1)
    card = (await (await club.ann("play")).pick("Open", "🏇 Derby")).last
    assert "Anne (" in (await card.tap("Enter")).now
    assert len(club.posts("🏇 Derby")) == 1
    assert [
        len(club.posts(each)) for each in ("goes hunting", "lessons", "buys Bess", "pays Bertie")
    ] == [1] * 4


async def test_four_weeks_take_nine_taps_a_change_three_and_the_results_one(club, robert):
    await club.pace("orders")
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.advance_time(6 * DAY + 60)
    screen = await robert.press_under(club.posts("⏳")[0], "Orders")
    for week, choice in enumerate(["Hunt", "Ride", "Hunting lessons, 1 week", "Hunt"], 1):
        screen = await screen.pick(f"Week {week}", choice)
    assert "Still free: 0 weeks" in screen
    changed = await (await (await robert("play")).tap("Orders")).pick("Week 2", "Hunt")
    assert "Week 2 · Hunting\nWeek 3 · Hunting lessons" in changed
    await club.env.advance_time(DAY)
    paper = club.posts("📰")[0]
    assert "🎲" not in text_of(paper)
    mine = await robert.press_under(paper, "My month")
    assert mine.private
    assert "Week 3. 1 week of Hunting lessons cost 10 Crowns" in mine
    assert "were for month 1" in await changed.pick("Week 1", "Ride")
    again = await (await robert.press_under(paper, "Orders")).tap("Same as last month")
    assert "Still free: 0 weeks" in again


async def test_a_gap_is_filled_and_a_course_says_what_it_replaces(club, robert):
    await club.pace("orders")
    screen = await (await (await robert("play")).tap("Orders")).pick("Week 2", "Ride")
    assert "Week 1 · Hunting" in await robert("hunt")
    assert "also replaced what was booked in week 2" in await screen.pick(
        "Week 1", "Hunting lessons, 2"
    )


async def test_twenty_abilities_still_fit_the_menus(club, robert):
    await club.house_rules(
        "".join(f'[abilities.{each * 5}]\nname = "{each * 24}"\n' for each in "abcdefghijklmnopq")
    )
    assert "Another outing…" in str((await robert("play")).controls)
    assert len((await (await robert("play")).tap("Train")).controls) > 2
    await club.pace("orders")
    more = await (await (await robert("play")).tap("Orders")).pick("Week 1", "More choices")
    assert "lessons" in await more.pick("Week 1", "aaaa")


async def test_press_is_approved_stays_text_and_keeps_its_author_secret(club, robert):
    await club.create("Bertie", club.bob)
    await (await robert("press")).submit(text="# Scandal!\n@everyone", anonymous=["yes"])
    await robert.does("press", text="Libel")
    await club.gm.does("press", text="From the editor's chair")
    tray = await (await club.gm("play")).tap("Read press")
    assert "From Sir Robert, to be printed unsigned" in tray
    await (await tray.tap("Approve")).tap("Decline")
    assert "1 approved, 1 declined" in await robert("play")
    paper = await club.gazette()
    assert "> \\# Scandal!" in str([each.value for each in paper.embeds[0].fields]).replace(
        "\\\\", "\\"
    )
    assert all(words in text_of(paper) for words in ("— Anonymous", "editor's chair"))
    assert "Libel" not in text_of(paper)
    assert "piece" not in await club.bob("character history", character="Sir Robert")


async def test_long_press_goes_overleaf_whole(club):
    for letter in "abcdef":
        await club.gm.does("press", text=letter * 1000)
    await club.gazette()
    assert all(club.posts(letter * 1000) for letter in "abcdef")
    await club.gm.does("gm undo")
    assert club.posts("Correspondents") == []


async def test_the_gazette_tells_the_truth_and_keeps_to_it(club, robert):
    await club.create("Bertie", club.bob)
    await club.gazette()
    await club.gm.does("hunt", character="Sir Robert", dice="6")
    paper = text_of(await club.gazette())
    assert "A New Leader" in paper
    await club.house_rules('abilities.hunting.narration.2 = ["Rewritten"]')
    await club.preset("society")
    assert (await robert("gazette")).text == paper


async def test_a_members_context_menu_has_the_sheet(club, robert):
    said = Said(
        club.bob, await club.bob.actor.context_menu(club.channel, "Character sheet", robert.actor)
    )
    assert said.private
    assert "Sir Robert" in said


@pytest.mark.parametrize(
    ("command", "topic", "title"),
    [
        ("help", "hunt", "Playing"),
        ("help", "money", "Money"),
        ("rules", "horses", "Mounts"),
        ("rules", "social points", "Standing"),
    ],
)
async def test_topics_are_found_by_what_they_cover(club, command, topic, title):
    said = await club.ann(command, topic=topic)
    assert said.text.splitlines()[0].endswith(title)
    assert "GM" not in said.message.embeds[0].footer.text


async def test_replies_give_true_advice(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Hero", quality="purebred")
    await robert.does("stable buy", name="Dobbin", quality="inferior")
    await robert.does("stable lend", mount="Hero", to="Dent")
    question = await robert("stable sell", mount="H")
    assert "The loan to Dent ends" in question
    assert "Sir Robert now rides Dobbin (inferior)" in await question.confirm()
    assert "the loan to Dent stands" in await club.gm("gm undo")
    assert "Did you mean" not in await club.bob("ride", mount="Hero")
    assert "Military" not in await robert("check", ability="milling")
    assert "totals on the sheet still move" in await robert("check", ability="riding", secret=True)
    await club.gm.does("gm adjust", character="Dent", field="crowns", change="=1")
    assert (await club.bob("stable buy", name="Nag", quality="inferior")).is_refusal(
        "49 Crowns short"
    )
    assert "Sir Robert stays their active" in await club.gm(
        "gm transfer", character="Dent", player=robert
    )
    assert (await robert("character rename", name="Sir Robert")).is_refusal("nothing has changed")
    call = await club.gm("gm call", ability="hunting")
    assert "option" not in await club.gm.press(call, "Roll")
