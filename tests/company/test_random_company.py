"""Seeded evenings of nothing but company, in which no Crown may come or go."""

import random

import pytest

from cogs.kit.verbs import Verb
from tests.controls import send_control

NAMES = ["Anne", "Basil", "Cecil", "Dent", "Enid"]
CLOSED_ECONOMY = """
characters.allowance = 0
society = { levels = true, support = 0 }
mounts.normal.price = 0
pursuits.dinner = { guests = 2, per_month = 3 }
pursuits.meet = { guests = 3, check = "hunting", winner = { social_points = "1d6" } }
pursuits.match = { rival = true, check = "equestrian", most_stake = 90 }
pursuits.duel = { rival = true, check = "hunting", most_stake = 90, fatal_margin = 3 }
"""
ON_A_CARD = [*[Verb.ATTEND] * 8, *[Verb.BEGIN] * 2, Verb.EXCUSE, Verb.DECLINE, Verb.DISBAND]


def some_command(club, rng, is_by_post):
    who = {"character": rng.choice(NAMES)}
    week = {"week": rng.randint(1, 4)} if is_by_post else {}
    challenge = {"pursuit": rng.choice(["match", "duel"]), "rival": rng.choice(NAMES), "stake": 90}
    last = club.sql("SELECT max(number) FROM action")[0][0]
    return rng.choice(
        [
            *[("do", who | week | challenge)] * 4,
            *[("do", who | week | {"pursuit": rng.choice(["dinner", "meet"])})] * 4,
            *[("gm advance", {})] * 2,
            ("gm undo", {"action": last - rng.randrange(3)}),
            ("hunt", who),
            ("orders clear", who),
            ("orders repeat", who | {"on": True}),
            ("pay", who | {"to": rng.choice(NAMES), "crowns": 200}),
            ("stable buy", who | {"name": "Bess", "quality": "normal"}),
            ("stable lend", who | {"mount": "Bess", "to": rng.choice(NAMES)}),
            (rng.choice(["stable sell", "stable recall"]), who | {"mount": "Bess"}),
        ]
    )


def assert_in_order(club):
    sheets = club.states("character")
    still_open = [each for each in club.states("gathering") if each.status == "open"]
    coming = [(each, attendee) for each in still_open for attendee in each.company]
    pledged = sum(attendee.pledged for _, attendee in coming)
    assert sum(each.crowns for each in sheets) + pledged == 300 * len(sheets)
    expected = {(attendee.character, each.id, each.week) for each, attendee in coming if each.week}
    orders = [(sheet.id, order) for sheet in sheets for order in sheet.orders if order.gathering]
    assert {(number, order.gathering, order.week) for number, order in orders} == expected


@pytest.mark.parametrize(("seed", "pace"), [(1, "orders"), (3, "monthly")])
async def test_crowns_add_up_and_cards_agree_with_orders(club, seed, pace):
    rng = random.Random(seed)
    await club.house_rules(CLOSED_ECONOMY)
    await club.pace(pace)
    for name in NAMES:
        await club.create(name)
    await club.gazette()  # so that no undo reaches back to the setting up
    for _ in range(3):
        await club.gm.does("gm adjust", character="Anne", field="military", change="+1")
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    for _ in range(90):
        still_open = [each.id for each in club.states("gathering") if each.status == "open"]
        if still_open and rng.random() < 0.5:
            verb = rng.choice(ON_A_CARD)
            guest = rng.randint(1, len(NAMES)) if verb is Verb.ATTEND else None
            values = [rng.choice(still_open), *([""] if guest else [])]
            said = await send_control(club.gm, verb, campaign, *values, choice=guest)
        else:
            command, options = some_command(club, rng, is_by_post=pace == "orders")
            said = await club.gm(command, **options)
        if said.is_question:
            await said.confirm()
        assert_in_order(club)
    assert "held" in {each.status for each in club.states("gathering")}
    await club.assert_can_move()
