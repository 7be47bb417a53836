"""The Award button of the GM's table."""

from cogs.kit.verbs import Verb
from tests.club import Said
from tests.controls import send_control


async def award_screen(club):
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    return await send_control(club.gm, Verb.AWARD, campaign)


def purses(club):
    return [each.crowns for each in club.states("character")]


async def test_one_tap_rewards_the_party_in_one_action(trio):
    await trio.create("A Footman")
    before = purses(trio)
    said = await (await award_screen(trio)).tap("+25 Crowns")
    assert not said.last.private
    assert purses(trio) == [325, 325, 325, 300]
    await trio.gm.does("gm undo")
    assert purses(trio) == before


async def test_several_are_given_any_amount_for_a_reason(trio):
    screen = await award_screen(trio)
    menu = screen.controls[0]["custom_id"]
    chosen = Said(trio.gm, await trio.gm.actor.select(screen.message, ["1", "3"], custom_id=menu))
    form = await chosen.tap("Other…")
    assert "(Gallantry)" in await form.submit(prize=["crowns"], amount="7", reason="Gallantry")
    assert purses(trio) == [307, 300, 307]


async def test_nobody_pays_unless_all_can(trio):
    await trio.gm.does("gm adjust", character="Cecil", field="crowns", change="=1")
    form = await (await award_screen(trio)).tap("Other…")
    assert "Cecil's Crowns" in await form.submit(prize=["crowns"], amount="-5")
    assert purses(trio) == [300, 300, 1]
