"""Play by what is on the screen. A button is one tap, and a menu two."""

import pytest

from tests.club import DAY, Said, text_of
from tests.helpers import tap_on_panel


async def test_a_newcomer_plays_knowing_one_command(club):
    form = await tap_on_panel(club.ann, "Create a character")
    panel = await form.submit(name="Anne")
    assert "go well" in panel
    hunted = await panel.tap("Hunt")
    assert "3 weeks free" in hunted.now
    assert not hunted.last.private
    await club.restart()

    courses = await hunted.tap("Train")
    trained = await courses.pick("Choose a course", "Equestrian lessons, 1 week")

    stable = await trained.tap("Stable")
    form = await stable.tap(next(each for each in stable.labels if "Buy" in str(each)))
    stable = await form.submit(quality=["normal"], name="Bess", species="")

    await club.create("Bertie", club.bob)
    borrowers = await stable.pick("Lend", "Lend Bess")
    lent = await borrowers.last.pick("Choose", "Bertie")
    assert "lent to Bertie" in await club.ann("character sheet")

    panel = await lent.tap("Back")
    form = await panel.tap("Pay")
    await form.submit(payee=["2"], crowns="5", reason="")

    await club.gm.does("race open", name="Derby", rivals=1)
    panel = await club.ann("play")
    opened = await panel.pick("See what is open", "🏇 Derby")
    assert "Anne (" in (await opened.last.tap("Enter")).now
    assert len(club.posts("🏇 Derby")) == 1
    for words in ("goes hunting", "lessons", "buys Bess", "pays Bertie"):
        assert len(club.posts(words)) == 1, words


async def test_a_month_by_post_takes_few_taps(club, robert):
    """Four weeks take few taps, a change three, and the results one."""
    await club.pace("orders")
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.advance_time(6 * DAY + 60)
    screen = await robert.press_under(club.posts("⏳")[0], "Orders")
    for week, choice in enumerate(["Hunt", "Ride", "Hunting lessons, 1 week", "Hunt"], 1):
        if "lessons" in choice:
            screen = await screen.pick(f"Week {week}", "Lessons")
        screen = await screen.pick(f"Week {week}", choice)
    assert "Still free: 0 weeks" in screen
    orders = await tap_on_panel(robert, "Orders")
    changed = await orders.pick("Week 2", "Hunt")
    assert "Week 2 · Hunting\nWeek 3 · Hunting lessons" in changed
    await club.env.advance_time(DAY)
    paper = club.posts("📰")[0]
    assert "🎲" not in text_of(paper)
    mine = await robert.press_under(paper, "My month")
    assert mine.private
    assert "Week 3. 1 week of Hunting lessons cost 10 Crowns" in mine
    assert "were for month 1" in await changed.tap("Week 1")
    orders = await robert.press_under(paper, "Orders")
    again = await orders.tap("Same as last month")
    assert "Still free: 0 weeks" in again


@pytest.fixture
async def second_week_booked(club, robert):
    """The screen of Sir Robert's orders, with a ride in week 2 and nothing before it."""
    await club.pace("orders")
    orders = await tap_on_panel(robert, "Orders")
    return await orders.pick("Week 2", "Ride")


async def test_a_typed_order_fills_the_first_gap(robert, second_week_booked):
    assert "Week 1 · Hunting" in await robert("hunt")


async def test_a_course_says_what_it_replaces(robert, second_week_booked):
    await robert.does("hunt")
    said = await (await second_week_booked.pick("Week 1", "Lessons")).pick(
        "Week 1", "Hunting lessons, 2"
    )
    assert "week 2 (Equestrian on a hired mount) would be cancelled" in said


async def test_twenty_abilities_still_fit_the_menus(club, robert):
    await club.house_rules(
        "".join(f'[abilities.{each * 5}]\nname = "{each * 24}"\n' for each in "abcdefghijklmnopq")
    )
    assert "Another outing…" in str((await robert("play")).controls)
    courses = await tap_on_panel(robert, "Train")
    assert len(courses.controls) > 2
    await club.pace("orders")
    orders = await tap_on_panel(robert, "Orders")
    more = await orders.tap("Next")
    assert "Week 1 · qqqq" in await more.pick("Week 1", "qqqq")


async def test_the_gazette_prints_only_approved_press_as_its_author_sent_it(club, robert):
    await club.create("Bertie", club.bob)
    form = await robert("press")
    await form.submit(text="# Scandal!\n@everyone", anonymous=["yes"])
    await robert.does("press", text="Libel")
    await club.gm.does("press", text="From the editor's chair")
    tray = await tap_on_panel(club.gm, "Read press")
    assert "From Sir Robert, to be printed unsigned" in tray
    next_piece = await tray.tap("Approve")
    await next_piece.tap("Decline")
    assert "1 approved, 1 declined" in await robert("play")
    paper = await club.gazette()
    assert any("> \\# Scandal!" in each.value for each in paper.embeds[0].fields)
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


async def test_a_printed_gazette_is_not_rewritten_by_new_rules(club, robert):
    await club.create("Bertie", club.bob)
    await club.gazette()
    await club.gm.does("hunt", character="Sir Robert", dice="6")
    paper = text_of(await club.gazette())
    assert "Sir Robert takes first place" in paper
    await club.house_rules('abilities.hunting.narration.2 = ["Rewritten"]')
    await club.preset("society")
    assert (await robert("gazette")).text == paper


async def test_a_members_context_menu_has_the_sheet(club, robert):
    result = await club.bob.actor.context_menu(club.channel, "Character sheet", robert.actor)
    said = Said(club.bob, result)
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


async def test_the_sale_of_a_lent_mount_tells_truly_what_follows(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Hero", quality="purebred")
    await robert.does("stable buy", name="Dobbin", quality="inferior")
    await robert.does("stable lend", mount="Hero", to="Dent")
    question = await robert("stable sell", mount="H")
    assert "The loan to Dent ends" in question
    assert "Sir Robert now rides Dobbin (inferior)" in await question.confirm()
    assert "the loan to Dent stands" in await club.gm("gm undo")
    assert "Did you mean" not in await club.bob("ride", mount="Hero")


async def test_the_military_is_not_suggested_for_an_outing(robert):
    assert "Military" not in await robert("check", ability="milling")


async def test_a_secret_roll_warns_that_its_totals_show(robert):
    assert "as private business" in await robert("check", ability="riding", secret=True)


async def test_a_refused_purchase_says_how_much_is_lacking(club):
    await club.create("Dent", club.bob, crowns=1)
    said = await club.bob("stable buy", name="Nag", quality="inferior")
    assert said.is_refusal("49 Crowns short")


async def test_a_transfer_says_which_character_stays_active(club, robert):
    await club.create("Dent", club.bob)
    said = await club.gm("gm transfer", character="Dent", player=robert)
    assert "Sir Robert stays their active" in said


async def test_renaming_to_the_same_name_says_that_nothing_changed(robert):
    assert (await robert("character rename", name="Sir Robert")).is_refusal("nothing has changed")


async def test_a_button_never_advises_an_option_of_a_command(club, robert):
    await club.create("Dent", robert)
    call = await club.gm("gm call", ability="hunting")
    assert "option" not in await club.gm.press(call, "Roll")


async def test_the_panel_tells_of_a_death_and_the_heir_may_pay(club, robert):
    await club.create("Basil", club.bob)
    await club.gm.does("gm kill", character="Sir Robert")
    assert "Sir Robert is dead.\nYou may begin again." in await robert("play")
    await robert.does("character create", name="Young Robert")
    assert "pays Basil" in await robert("pay", to="Basil", crowns=1)
