async def test_undoing_walks_back_without_erasing_the_ledger(club, robert):
    start = club.everything()
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("hunt", character="Sir Robert", dice="4 5")
    await robert.does("roll", dice="d20")
    question = await club.gm("gm undo")
    assert "Social Points 5 → 0" in question
    assert "Hunting 5.1 → 5" in question
    await question.confirm()
    assert "Bess: this mount is removed" in await club.gm.does("gm undo")
    assert club.everything() == start
    assert club.sql("SELECT count(*) FROM action") == [(6,)]


async def test_a_later_action_on_the_same_character_is_named(club, robert):
    await club.create("Bertie", club.bob)
    await robert.does("hunt", quarry="fox")
    await club.bob.does("hunt")
    question = await club.gm("gm undo", action=3)
    await robert.does("hunt", quarry="stag")
    assert (await question.confirm()).is_refusal("Action 5 (Sir Robert hunts stag)")
    assert "Action 4 is undone" in await club.gm.does("gm undo", action=4)


async def test_a_later_ride_on_the_same_mount_is_in_the_way(club, robert):
    await club.create("Bertie", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable lend", mount="Bess", to="Bertie")
    await club.bob.does("ride", mount="Bess")
    assert (await club.gm("gm undo", action=3)).is_refusal("Action 5")


async def test_a_new_month_is_in_the_way(club, robert):
    await club.gm.does("race open", name="Derby")
    await club.gm.does("gm advance")
    assert (await club.gm("gm undo", action=2)).is_refusal("Month 1 ends")


async def test_an_undo_that_is_impossible_says_why(club):
    assert (await club.gm("gm undo")).is_refusal("nothing to undo")
    await club.create("Anne")
    await club.gm.does("gm undo")
    for number, words in [
        (1, "undone already"),
        (2, "itself an undo"),
        (-1, "no action"),
        (2**53 - 1, "no action"),
    ]:
        assert (await club.gm("gm undo", action=number)).is_refusal(words)


async def test_an_undo_never_makes_two_of_one_name(club, robert):
    await robert.does("character rename", name="Bob")
    await club.create("Sir Robert")
    assert (await club.gm("gm undo", action=2)).is_refusal("already a Sir Robert")


async def test_the_card_of_an_undone_race_never_serves_a_later_one(club, robert):
    card = await club.gm("race open", name="Derby")
    await club.gm.does("gm undo")
    await club.gm.does("race open", name="Oaks")
    assert "the GM has undone it" in card.now
    assert [race.id for race in club.states("race")] == [2]


async def test_a_month_is_not_undone_beneath_a_newcomer(club):
    await club.gm.does("gm advance")
    await club.ann.does("character create", name="Anne")
    assert (await club.gm("gm undo", action=1)).is_refusal("Anne enters Society")
