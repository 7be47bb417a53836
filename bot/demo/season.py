"""A club in mid-season, for the demo's page: a Gazette to read, orders to send and a race."""

from bot.demo.stage import Stage
from bot.demo.tour import Cast


async def play(stage: Stage, cast: Cast) -> None:
    gm = cast.gm
    await stage.type(cast.admin, "campaign setup", pace="orders", start="June 1793")
    for preset in ("society", "honours"):
        await stage.press(gm, await stage.type(gm, "campaign rules", preset=preset), "Adopt")
    await stage.type(gm, "character set", character="Sir Robert", field="Title", value="Baronet")
    await stage.type(
        gm, "gm recurring", character="Sir Robert", label="Estate", crowns=30, social_points=2
    )
    await stage.type(
        gm, "gm recurring", character="Doctor Creed", label="White's", crowns=-5, social_points=3
    )
    await _june(stage, cast)
    await _july(stage, cast)


async def _june(stage: Stage, cast: Cast) -> None:
    gm = cast.gm
    await stage.type(cast.robert, "hunt", quarry="stag")
    await stage.type(cast.robert, "orders add", text="White's, with Creed")
    await stage.type(cast.dent, "train", ability="Equestrian", weeks=3)
    for feat in ("Rotten Row", "a wager over hurdles"):
        await stage.type(cast.creed, "ride", feat=feat)
    line = "Seen at White's, losing with great good humour"
    await stage.type(
        gm, "gm ruling", character="Sir Robert", text=line, crowns=-20, social_points=4
    )
    await stage.type(gm, "gm battle", character="Lord Chesterleigh", deployment="Siege", bravery=2)
    piece = "A certain physician is advised to keep to his gig."
    await stage.type(gm, "press", text=piece, anonymous=True)
    await stage.press(gm, await stage.type(gm, "gm advance"), "End the month")


async def _july(stage: Stage, cast: Cast) -> None:
    await stage.type(cast.dent, "orders add", text="Calls on the editor, with a horsewhip")
    await stage.type(cast.dent, "press", text="Doctor Dent rides as well as he cares to.")
    card = await stage.type(
        cast.gm,
        "race open",
        name="The July Stakes",
        fee=10,
        prize=50,
        rival_names="Lord Foppish; Captain Rook",
        fame=5,
        at_month_end=True,
    )
    for rider in (cast.creed, cast.dent):
        await stage.press(rider, card, "Enter")
    await stage.type(cast.creed, "race bet", runner="Doctor Creed", crowns=20)
    await stage.type(cast.dent, "race bet", runner="Captain Rook", crowns=10)
