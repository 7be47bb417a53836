"""An event reads the same on every screen that lists it."""

ROLL = "A die of ✍️ 6 gave Result 2 on row 5, which took the score from 5 to"


async def test_a_check_is_explained_in_the_same_words_everywhere(club, robert):
    await club.gm.does("hunt", character="Sir Robert", dice="6 6 6")
    await club.gm.does("gm advance")
    paper = await robert("gazette")
    assert ROLL in await paper.tap("My month")
    assert ROLL in await paper.tap("All rolls")
    assert ROLL in await robert("character history")
    assert ROLL in await club.gm("gm log")


async def test_a_battle_gives_its_row_and_its_result(club, robert):
    await club.gm.does("gm commission", character="Sir Robert", branch="navy")
    await club.gm.does("gm battle", character="Sir Robert", deployment="assault", dice="6 1 1")
    history = await robert("character history")
    assert "The battle die of ✍️ 6 gave Battle Result 2 on row 5" in history


async def test_a_history_holds_a_whole_page_of_months_of_orders(club, robert):
    await club.pace("orders")
    for _ in range(4):
        await robert.does("hunt", quarry="fox")
    await robert.does("orders repeat", on=True)
    for _ in range(8):
        await club.gm.does("gm advance")
    history = await robert("character history")
    assert history.text.count("A die of") == 32
