async def test_a_call_pings_one_player_who_rolls_once(club, robert):
    await club.create("Bertie", club.bob)
    call = await club.gm(
        "gm call", ability="equestrian", character="Sir Robert", reason=f"<@{club.bob.id}>"
    )
    assert [each.id for each in call.message.message.mentions] == [robert.id]
    await club.restart()
    assert (await club.bob.press(call, "Roll")).is_refusal("not your character")
    assert not (await robert.press(call, "Roll")).private
    assert call.labels == []
    assert club.sheet("Sir Robert").weeks == 4


async def test_a_party_names_the_best_of_all_who_rolled(club, robert):
    await club.create("Bertie", club.bob)
    await club.create("Absent", club.join("away"))
    party = await club.gm("gm call", ability="hunting", reason="stag")
    club.dice.will_roll(4, 1)
    assert "Sir Robert goes hunting: stag" in await robert.press(party, "Roll")
    assert (await robert.press(party, "Roll")).is_refusal("rolled already")
    assert (await club.cat.press(party, "Roll")).is_refusal("“Create a character” button")
    club.dice.will_roll(6, 2, 2)
    await club.bob.press(party, "Roll")
    assert "Best so far: Bertie" in party.now

    assert (await robert.press(party, "Roll for… (GM)")).is_refusal("Only a GM")
    menu = await club.gm.press(party, "Roll for… (GM)")
    club.dice.will_roll(6, 6, 6)
    assert "Absent goes hunting: stag" in await club.gm.choose(menu, str(club.sheet("Absent").id))

    assert (await robert.press(party, "Finish (GM)")).is_refusal("Only a GM")
    assert "Best of the day: Absent" in await club.gm.press(party, "Finish (GM)")
    assert "Best at this check: Absent" in party.now
    assert len(club.posts("Best of the day: Absent")) == 1
    assert party.labels == []


async def test_one_answer_can_be_undone_but_not_the_call_beneath_it(club, robert):
    await club.create("Bertie", club.bob)
    party = await club.gm("gm call", ability="hunting")
    await robert.press(party, "Roll")
    await club.bob.press(party, "Roll")
    await club.gm.does("gm undo", action=4)
    assert "Sir Robert" not in party.now
    assert "Action 5" in await club.gm("gm undo", action=3)
    assert not (await robert.press(party, "Roll")).private
