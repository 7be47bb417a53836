from game.history import dependents
from tests.club import text_of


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
    afresh = await question.confirm()
    assert afresh.is_question
    assert "Action 5 (Sir Robert hunts stag)" in afresh
    assert "Action 4 is undone" in await club.gm.does("gm undo", action=4)


async def test_a_later_ride_on_the_same_mount_is_in_the_way(club, robert):
    await club.create("Bertie", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable lend", mount="Bess", to="Bertie")
    await club.bob.does("ride", mount="Bess")
    assert "Action 5" in await club.gm("gm undo", action=3)


async def test_a_new_month_is_in_the_way(club, robert):
    await club.gm.does("race open", name="Derby")
    await club.gm.does("gm advance")
    assert "Month 1 ends" in await club.gm("gm undo", action=2)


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
    assert "Anne enters Society" in await club.gm("gm undo", action=1)


async def test_what_blocks_a_blocker_goes_too_and_nothing_else(club, robert):
    await club.create("Bertie", club.bob)
    await club.create("Cecil", club.cat)
    start = club.everything()
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("pay", to="Bertie", crowns=5)
    await club.bob.does("hunt", secret=True, quarry="badger")
    await club.cat.does("hunt")
    cecil = club.sheet("Cecil")
    question = await club.gm("gm undo", action=4)
    assert question.labels[0] == "Undo all 3"
    await question.confirm()
    assert club.states("character") == [*start[0][:2], cecil]
    assert club.states("mount") == []
    (notice,) = club.posts("Later actions are undone")
    assert "pays Bertie" in text_of(notice)
    assert not club.posts("badger")


async def test_too_many_later_actions_are_refused(club, robert, monkeypatch):
    monkeypatch.setattr(dependents, "_MAX_DEPENDENTS", 1)
    await robert.does("hunt")
    await robert.does("hunt")
    assert (await club.gm("gm undo", action=1)).is_refusal("More than 1 later")


async def test_one_undo_reopens_two_months(club, robert):
    await club.pace("orders")
    start = club.everything()
    gazettes = []
    for _ in range(2):
        await robert.does("hunt")
        gazettes.append(await club.gazette())
    await club.gm.does("gm undo", action=2)
    assert club.everything() == start
    assert len(club.posts("withdrawn")) == len(gazettes)
    assert club.sql("SELECT month FROM action WHERE undoes ORDER BY number") == [
        (3,),
        (2,),
        (2,),
        (1,),
    ]
    await club.assert_can_move()


async def test_a_name_that_the_same_undo_frees_is_not_in_the_way(club, robert):
    await robert.does("character rename", name="Bob")
    await club.gm.does("gm advance")
    await club.create("Sir Robert")
    await club.gm.does("gm undo", action=2)
    assert [each.name for each in club.states("character")] == ["Sir Robert"]


async def test_a_player_hears_of_an_undone_booking_and_others_learn_nothing_of_it(club, robert):
    await club.pace("orders")
    await robert.does("hunt", quarry="badger")
    await club.gm.does("gm undo")
    (ping,) = club.posts("you had booked")
    assert f"<@{robert.id}>" in ping.content
    assert not club.posts("badger")
