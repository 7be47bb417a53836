"""A club whose house rules forbid betting."""


async def test_no_bet_is_offered_or_taken(club, robert):
    earlier = await club.gm.does("race open", name="Derby", rivals=2)
    await club.house_rules("race.betting = false")
    before = club.everything()
    assert (await robert("race bet", runner="Rival 1", crowns=5)).is_refusal("no betting")
    assert (await robert.press(earlier, "Bet")).is_refusal("no betting")
    assert club.everything() == before
    later = await club.gm.does("race open", name="Oaks", rivals=2)
    assert "Bet" not in [each["label"] for each in later.controls if not each.get("disabled")]
