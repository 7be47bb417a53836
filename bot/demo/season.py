"""A club that plays Town by post, for the demo's page: a Gazette, a race and an invitation."""

from bot.demo.stage import Stage
from bot.demo.tour import Troupe


async def play(stage: Stage, cast: Troupe) -> None:
    await stage.type(cast.admin, "campaign setup", pace="orders", start="April 1793")
    question = await stage.type(cast.gm, "campaign rules", preset="town")
    await stage.press(cast.gm, question, "Adopt")
    await _april(stage, cast)
    await _may(stage, cast)
    await _june(stage, cast)


async def _april(stage: Stage, cast: Troupe) -> None:
    await stage.type(cast.robert, "position", position="The Cocoa Tree")
    await stage.type(cast.creed, "position", position="The Cocoa Tree")
    await stage.type(cast.robert, "hunt", quarry="stag")
    await stage.type(cast.robert, "do", pursuit="Play faro")
    await stage.type(cast.dent, "do", pursuit="Buy an ensigncy in the Foot")
    await stage.type(cast.creed, "ride", feat="Rotten Row")
    await stage.type(cast.creed, "race enter")
    await stage.end_month(cast.gm)


async def _may(stage: Stage, cast: Troupe) -> None:
    supper = await stage.type(cast.robert, "do", pursuit="Supper at the club", week=1)
    for guest in (cast.creed, cast.dent):
        await stage.press(guest, supper, "Attend")
    match = await stage.type(
        cast.dent, "do", pursuit="A match over the Downs", rival="Doctor Creed", stake=10, week=2
    )
    await stage.press(cast.creed, match, "Accept")
    await stage.type(cast.robert, "do", pursuit="Stand for Master of Foxhounds")
    await stage.type(cast.creed, "do", pursuit="Court the darling of Drury Lane")
    piece = "A certain ensign is advised to keep to his gig."
    await stage.type(cast.gm, "press", text=piece, anonymous=True)
    await stage.end_month(cast.gm)


async def _june(stage: Stage, cast: Troupe) -> None:
    """Royal Ascot has opened by itself, and the dinner has places left."""
    for rider in (cast.creed, cast.dent):
        await stage.type(rider, "race enter")
    await stage.type(cast.creed, "race bet", runner="Doctor Creed", crowns=20)
    await stage.type(cast.dent, "orders add", text="Calls on the editor, with a horsewhip")
    await stage.type(cast.dent, "press", text="Doctor Dent rides as well as he cares to.")
    dinner = await stage.type(cast.robert, "do", pursuit="A dinner", week=2)
    await stage.press(cast.creed, dinner, "Attend")
