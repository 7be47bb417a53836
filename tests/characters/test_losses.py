"""A price is paid whole or not at all. A loss takes what the purse has."""

import pytest

from tests.helpers import import_and_confirm

DEBTS = "[characters]\ndebts = true"


async def fine(club, robert, crowns, points):
    """Rule on an order, and let the player empty his purse into a friend's before it falls."""
    await club.create("Bertie", club.bob)
    await club.pace("orders")
    await robert.does("orders add", text="Brawls")
    await club.gm.does("gm ruling", character="Sir Robert", crowns=crowns, social_points=points)
    await robert.does("pay", to="Bertie", crowns=280)
    await club.gm.does("gm advance")
    return club.sheet("Sir Robert")


async def test_an_emptied_purse_does_not_save_a_penaltys_points(club, robert):
    sheet = await fine(club, robert, crowns=-100, points=-6)
    assert (sheet.social_points, sheet.crowns, sheet.debt) == (-6, 25, 0)
    assert "80 is more than the purse had" in await robert("character history")


async def test_a_price_that_cannot_be_paid_buys_nothing(club, robert):
    sheet = await fine(club, robert, crowns=-100, points=6)
    assert (sheet.social_points, sheet.crowns) == (0, 45)


async def test_a_debt_is_the_first_expense_and_bars_paying(club, robert):
    await club.house_rules(DEBTS)
    await club.gm.does(
        "gm recurring", character="Sir Robert", label="Club", crowns=-5, social_points=1
    )
    sheet = await fine(club, robert, crowns=-100, points=-6)
    assert (sheet.social_points, sheet.crowns, sheet.debt) == (-6, 0, 55)
    assert "owes 55" in await robert("character sheet")
    await club.gm.does("gm adjust", character="Sir Robert", field="crowns", change="+£60")
    await club.gm.does("race open", name="Derby", rivals=2)
    assert "owes 55 Crowns" in await robert("pay", to="Bertie", crowns=1)
    assert "owes 55 Crowns" in await robert("race bet", runner="Rival 1", crowns=1)
    await club.gm.does("gm advance")
    sheet = club.sheet("Sir Robert")
    assert (sheet.crowns, sheet.debt) == (60 + 25 - 55 - 5, 0)


@pytest.mark.parametrize(("rules", "debt"), [("", 0), (DEBTS, 75)])
async def test_a_recurring_loss_always_costs_its_points(club, robert, rules, debt):
    if rules:
        await club.house_rules(rules)
    await club.gm.does(
        "gm recurring", character="Sir Robert", label="Scandal", crowns=-400, social_points=-2
    )
    await club.gm.does("gm advance")
    sheet = club.sheet("Sir Robert")
    assert (sheet.social_points, sheet.crowns, sheet.debt) == (-2, 0, debt)


async def test_the_roster_carries_a_debt(club, robert):
    await club.house_rules(DEBTS)
    await import_and_confirm(club, "name,debt\nSir Robert,£1 020")
    assert club.sheet("Sir Robert").debt == 1020
    assert (await club.export("csv")).decode().splitlines()[1].endswith(",1020")


@pytest.mark.parametrize(
    ("typed", "paid"), [("£50", 50), ("50 Crowns", 50), ("1 020", 1020), ("10 20", 0), ("5 0", 0)]
)
async def test_a_form_reads_money_as_people_type_it(club, typed, paid):
    await club.create("Sir Robert", club.ann, crowns=2000)
    await club.create("Bertie")
    panel = await club.ann("play")
    form = await panel.tap("Pay")
    await form.submit(payee=["2"], crowns=typed)
    assert club.sheet("Bertie").crowns == 300 + paid
