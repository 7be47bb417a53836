import pytest

from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.controls import send_control
from tests.helpers import download_own_data


@pytest.fixture
async def hunt(club, robert):
    """A Result 3, worth 5 Social Points."""
    return await club.gm("hunt", character="Sir Robert", quarry="spies", dice="4 5", secret=True)


async def tap(club, verb, *values):
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    return await send_control(club.gm, verb, campaign, *values)


async def all_that_is_seen(club, player):
    sheet = await player("character sheet")
    history = await player("character history")
    return sheet.text, history.text, await download_own_data(player), await club.export("csv")


async def test_nothing_that_a_player_can_see_changes(club, robert):
    before = await all_that_is_seen(club, robert)
    hunt = await club.gm("hunt", character="Sir Robert", quarry="spies", secret=True)
    await club.gm.does(
        "gm battle", character="Sir Robert", deployment="assault", bravery=20, secret=True
    )
    assert hunt.private
    assert "counts for nothing until" in hunt
    assert await all_that_is_seen(club, robert) == before
    paper = text_of(await club.gazette())
    assert "spies" not in paper
    assert "Assault" not in paper
    assert "falls in battle" in await tap(club, Verb.SECRETS)
    await club.assert_can_move()


async def test_a_reveal_posts_it_and_counts_once_on_the_sheet_as_it_stands(club, robert, hunt):
    await club.gm.does("hunt", character="Sir Robert", dice="4 2")
    await club.gm.press(hunt, "Reveal")
    assert len(club.posts("hunts spies")) == 1
    assert "revealed already" in await tap(club, Verb.REVEAL, 1)
    assert (club.sheet("Sir Robert").social_points, club.sheet("Sir Robert").weeks) == (7, 2)
    assert "spies" in await robert("character history")
    await club.gm.does("gm undo")
    assert club.sheet("Sir Robert").social_points == 2
    assert "hunts spies" in await tap(club, Verb.SECRETS)


async def test_a_reveal_asks_first_if_the_dice_now_give_another_result(club, hunt):
    await club.gm.does("gm adjust", character="Sir R", field="hunting", change="=10", reason="x")
    question = await tap(club, Verb.REVEAL, 1)
    assert "It was Result 3" in question
    assert club.sheet("Sir Robert").social_points == 0
    await send_control(club.gm, Verb.CONFIRM, 0, club.sql("SELECT id FROM question")[0][0])
    assert club.posts("hunts spies")
    assert club.sheet("Sir Robert").social_points >= 5


async def test_a_revealed_battle_has_its_own_dice(club, robert):
    await club.preset("honours")
    dice = "1 1 1 6 6 6 6 2 3"
    await club.gm.does("gm battle", character="Sir R", deployment="siege", dice=dice, secret=True)
    await tap(club, Verb.REVEAL, 1)
    assert (club.sheet("Sir Robert").mentions, club.sheet("Sir Robert").social_points) == (2, 5)


async def test_a_revealed_death_leaves_other_secrets_to_be_discarded(club, hunt):
    await club.gm.does(
        "gm battle", character="Sir Robert", deployment="assault", bravery=20, secret=True
    )
    await tap(club, Verb.REVEAL, 2)
    assert club.sheet("Sir Robert").status == "dead"
    assert "Discard the secret" in await tap(club, Verb.REVEAL, 1)
    await club.gm.press(hunt, "Discard")
    assert "None is waiting" in await tap(club, Verb.SECRETS)
    assert club.posts("spies") == []


@pytest.mark.parametrize(
    ("contest", "dice"), [('check = "hunting"', "4 5 2"), ('battle = "Siege"', "3 1 1 2")]
)
async def test_a_pursuit_waits_with_its_cost_and_its_outcome(club, robert, contest, dice):
    await club.house_rules(
        f'[pursuits.spy]\ncost = 9\n{contest}\noutcomes = [{{ crowns = "1d6" }}]'
    )
    await club.gm.does("gm commission", character="Sir Robert", branch="infantry", force=True)
    before = await all_that_is_seen(club, robert)
    withheld = await club.gm("do", pursuit="spy", character="Sir Robert", dice=dice, secret=True)
    assert "counts for nothing until" in withheld
    assert await all_that_is_seen(club, robert) == before
    await club.assert_can_move()
    await club.gm.press(withheld, "Reveal")
    assert club.posts("Spy")
    assert club.sheet("Sir Robert").crowns == 300 - 9 + 2
