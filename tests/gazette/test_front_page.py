"""What the Gazette leads with, how it ends, and that it repeats nothing."""

import re
from collections import Counter

import pytest

from cogs.gazette import remarks
from tests.club import DAY, markdown_of, text_of
from tests.company.helpers import CHAPTER
from tests.helpers import import_and_confirm

OFFICE = """
[positions.mayor]
name = "Mayor"
seats = 1

[pursuits.stand]
name = "Stand for Mayor"
outcomes = [{ gain = "mayor", lines = ["{name} is chaired."] }]

[fixtures.cup]
name = "The Cup"
months = ["February"]
prize = 50
"""


@pytest.fixture
async def pair(club):
    await club.house_rules(CHAPTER + OFFICE)
    await club.create("Anne", club.ann)
    await club.create("Bertie", club.bob)
    return club


def lead_of(post):
    return post.embeds[0].description.replace("*", "").splitlines()[1:]


async def fight(club, pursuit, *faces):
    card = await club.ann("do", pursuit=pursuit, rival="Bertie")
    club.dice.will_roll(*faces)
    answer = await club.bob.press(card, "Accept")
    if answer.is_question:
        await answer.confirm()


async def test_a_fatal_duel_leads_and_is_told_once(pair):
    await pair.gm.does("ride", character="Anne", dice="6")
    await fight(pair, "duel", 6, 1, 1, 1, 1, 1)
    post = await pair.gazette()
    assert lead_of(post)[0].startswith("A duel: Bertie is dead, at the hand of Anne. Anne was ")
    assert text_of(post).count("A duel") == text_of(post).count("is dead") == 1


async def test_a_death_later_in_the_month_is_not_laid_to_a_duel(pair):
    await fight(pair, "duel", 6, 1, 1, 4, 1)
    await pair.gm.does("gm kill", character="Bertie", cause="a chill")
    lead = lead_of(await pair.gazette())
    assert lead[0] == "Bertie is dead: a chill."
    assert lead[2].startswith("A duel: Anne has beaten Bertie.")


async def test_a_party_is_told_once_with_its_company(pair):
    card = await pair.ann("do", pursuit="dinner")
    await pair.bob.press(card, card.labels[0])
    await pair.ann.press(card, "Begin")
    paper = text_of(await pair.gazette())
    assert "A dinner: Anne entertained Bertie." in paper
    assert paper.count("A dinner") == 1


async def test_an_office_leads_with_the_line_that_won_it(pair):
    await pair.ann.does("do", pursuit="stand")
    post = await pair.gazette()
    assert lead_of(post)[0] == "Mayor goes to Anne. Anne is chaired."
    assert text_of(post).count("Mayor") == 1


async def test_an_upset_leads_and_its_race_is_told_once(club):
    await club.create("Anne", club.ann, equestrian=1)
    await club.create("Bertie", club.bob, equestrian=10)
    await club.ann.does("stable buy", name="Dobbin", quality="inferior")
    await club.bob.does("stable buy", name="Eclipse", quality="purebred")
    await club.gm.does("race open", name="Derby")
    await club.ann.does("race enter")
    await club.bob.does("race enter")
    await club.gm.does("race run", dice="6 6; 1 1")
    post = await club.gazette()
    assert lead_of(post)[0].endswith("The favourite was Bertie.")
    assert text_of(post).count("Derby") == 1


async def test_an_issue_ends_with_what_was_coming_then(pair):
    await pair.gm.does("campaign schedule", every_days=7)
    await pair.env.advance_time(7 * DAY + 60)
    (post,) = pair.posts("📰")
    ((due_at,),) = pair.sql("SELECT due_at FROM campaign")
    assert post.embeds[0].fields[-1].value.splitlines() == [
        "**The Cup** is to be run: free to enter, a prize of 50 Crowns.",
        "**Vacant**: Mayor.",
        f"The deadline for month 2 is <t:{due_at}:F> (<t:{due_at}:R>).",
    ]
    await pair.ann.does("do", pursuit="stand")
    await pair.gm.does("campaign schedule", off=True)
    assert "Vacant" not in text_of(await pair.gazette())
    assert (await pair.ann("gazette", month=1)).text == text_of(post)


async def test_december_crowns_the_year(club):
    await club.admin.does("campaign setup", start="November 1793")
    await club.create("Anne", club.ann)
    await club.create("Bertie", club.bob)
    await club.gm.does("gm adjust", character="Anne", field="social_points", change="+5")
    assert "crown of" not in text_of(await club.gazette())
    await club.gm.does("gm adjust", character="Anne", field="social_points", change="+2")
    paper = text_of(await club.gazette())
    assert "The crown of the year 1793 goes to Anne" in paper
    assert "Most points in the year: Anne, 7 points." in paper


async def test_ten_who_only_ride_and_carouse_read_no_line_twice_in_a_year(club):
    await club.preset("town")
    await club.house_rules("abilities.equestrian.outings_per_month = false")
    names = [f"Rider{number}" for number in range(10)]
    await import_and_confirm(club, "name,crowns\n" + "\n".join(f"{each},900" for each in names))
    await club.pace("orders")
    for name in names:
        for _ in range(3):
            await club.gm.does("ride", character=name, book=True)
        await club.gm.does("do", pursuit="carouse", character=name, book=True)
        await club.gm.does("orders repeat", character=name, on=True)
    printed = Counter()
    for _ in range(12):
        paper = re.sub(r"Rider\d", "", markdown_of([await club.gazette()]))
        printed.update(re.findall(r"### .+|(?<!\*)\*[^*\n]+\*(?!\*)", paper))
    assert len(printed) > 60
    assert max(printed.values()) == 1


def test_the_gazette_has_a_line_of_each_kind_for_every_month():
    asides = [lines for lines in vars(remarks).values() if isinstance(lines, tuple)]
    assert {len(set(lines)) for lines in [*asides, *remarks.HEADLINES.values()]} == {12}


async def test_by_post_a_challenge_and_a_ruled_office_are_each_told_once(pair):
    await pair.pace("orders")
    await fight(pair, "duel", 4, 1, 3, 1)
    await pair.ann.does("orders add", text="Canvass")
    await pair.gm.does("gm ruling", character="Anne", text="Chaired by the mob", position="mayor")
    paper = text_of(await pair.gazette())
    assert "Mayor goes to Anne. Chaired by the mob" in paper
    assert paper.count("A duel") == paper.count("Chaired") == 1


SEASONS = """
[pursuits]
war = { name = "War", needs = { serving = true, months = ["December", "January", "February"] } }
fair = { name = "The Fair", needs = { months = ["November"] } }
"""


async def test_a_season_is_announced_a_month_ahead_and_until_it_ends(club):
    await club.admin.does("campaign setup", start="September 1793")
    await club.house_rules(SEASONS)
    await club.create("Anne", club.ann)
    assert "The season" not in await club.ann("play")
    war = "War: from December to February, for those who serve."
    closing = "War: until the end of February, for those who serve."
    fair = "The Fair: in November."
    for expected in ([fair], [fair, war], [war], [closing], [closing], []):
        for text in (text_of(await club.gazette()), (await club.ann("play")).text):
            assert re.findall(r"(?:War|The Fair): .*", text) == expected


async def test_a_vacancy_is_named_once(pair):
    assert "Vacant: Mayor." in text_of(await pair.gazette())
    assert "Mayor" not in text_of(await pair.gazette())


async def test_an_honour_leads_and_is_told_once(club, robert):
    await club.preset("honours")
    await club.gm.does(
        "gm battle", character="Sir Robert", deployment="siege", dice="1 1 1 6 6 6 6 2 3"
    )
    post = await club.gazette()
    assert lead_of(post)[0] == "Siege: Sir Robert is mentioned in dispatches."
    assert text_of(post).count("dispatches") == 1


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ("6 3; 1 1", "Anne was first away, and was never headed. Bertie had much ado"),
        ("1 6; 6 1", "Bertie made the early running. Anne blundered at the start, and came with"),
        ("4 5; 4 2", "Anne disputed the lead"),
    ],
)
async def test_a_race_is_told_from_its_dice(pair, dice, told):
    await pair.gm.does("race open", name="Derby")
    for member, horse in ((pair.ann, "Bess"), (pair.bob, "Dobbin")):
        await member.does("stable buy", name=horse, quality="normal")
        await member.does("race enter")
    await pair.gm.does("race run", dice=dice)
    assert told in text_of(await pair.gazette())


async def test_a_level_duel_is_said_to_be_decided_by_luck(pair):
    await fight(pair, "duel", 4, 1, 4, 1, 6, 1)
    assert "and only luck parted them." in lead_of(await pair.gazette())[0]
