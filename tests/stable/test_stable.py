async def test_the_first_mount_is_usual_until_another_is_chosen(club, robert):
    assert "On a hired mount (normal)" in await robert("ride")
    receipt = await robert("stable buy", name="Dobbin", quality="inferior", species="donkey")
    assert "1 step worse" in receipt
    await robert.does("stable buy", name="Sultan", quality="purebred")
    assert club.sheet("Sir Robert").crowns == 50
    assert "On Dobbin (inferior)" in await robert("ride")
    await robert.does("stable choose", mount="sul")
    assert "On Sultan (purebred), 1 step better" in await robert("ride")
    assert "On a hired mount" in await robert("ride", mount="hired")


async def test_a_mount_never_changes_a_hunt(club, robert):
    await robert.does("stable buy", name="Sultan", quality="purebred")
    assert "(Result 3 of 6)" in await club.gm("hunt", character="Sir Robert", dice="4")
    assert "(Result 2 of 6)" in await club.gm(
        "check", ability="equestrian", character="Sir Robert", dice="4"
    )


async def test_a_suggestions_label_works_as_its_value(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    (label,) = await robert.suggestions("stable sell", "mount")
    assert label == "Bess · normal horse"
    assert "It fetches 50 Crowns" in await robert("stable sell", mount=label)
    assert club.sheet("Sir Robert").crowns == 250


async def test_buying_is_refused_without_money_or_a_fit_name(club, robert):
    await robert.does("stable buy", name="Bess", quality="purebred")
    assert (await robert("stable buy", name="Two", quality="purebred")).is_refusal("has 100")
    assert (await robert("stable buy", name="bess", quality="inferior")).is_refusal("already has")
    assert (await robert("stable buy", name="Hired", quality="inferior")).is_refusal("hired mount")
    assert len(club.states("mount")) == 1


async def test_a_borrower_may_ride_a_mount_only_while_the_loan_lasts(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    assert (await club.bob("ride", mount="Bess")).is_refusal("no mount of Dent's")
    await robert.does("stable lend", mount="Bess", to="Dent")
    assert "borrowed from Sir Robert" in await club.bob("stable list")
    assert "lent to Dent" in await robert("stable list")
    await club.bob.does("stable choose", mount="Bess")
    assert "On Bess" in await club.bob("ride")
    await robert.does("stable recall", mount="Bess")
    assert "On a hired mount" in await club.bob("ride")


async def test_a_mount_is_lent_only_to_somebody_else(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    assert (await robert("stable lend", mount="Bess", to="Sir Robert")).is_refusal("somebody else")


async def test_a_borrower_may_return_a_mount_but_not_sell_it(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable lend", mount="Bess", to="Dent")
    assert (await club.bob("stable sell", mount="Bess")).is_refusal("only borrowed")
    assert "Dent returns Bess to Sir Robert" in await club.bob("stable recall", mount="Bess")
