"""In random months by post, a die stays its thrower's, and a card's rows are fought on."""

import random
from collections import defaultdict

import pytest
from pydantic import TypeAdapter

from cogs.kit.verbs import Verb
from db.actions import Change
from rules.battle.battle import Battle
from rules.book.rulebook import rulebook_with
from rules.checks.check import Check, read_table
from rules.company.gathering import Attended
from rules.post.orders import Sealed
from rules.pursuits.pursuit import Pursued
from rules.racing.race import Finish
from tests.controls import send_control
from tests.everywhere.test_random_play import CHAPTER, NAMES, commands

COMPANY = """
[pursuits.meet]
guests = 3
check = "hunting"
outcomes = [{ up_to = 3, crowns = "1d6 + 1d20" }, { social_points = "1d6" }]
winner = { crowns = "2d6" }

[pursuits.bout]
rival = true
check = "hunting"
winner = { social_points = "1d6" }
loser = { social_points = "-1d6" }
"""
ALONE = ["hunt", "ride", "train", "do", "do", "stable buy"]
CHANGE = TypeAdapter(Change)


async def set_up(club):
    club.annexe = club.channel
    await club.pace("orders")
    await club.house_rules(CHAPTER + COMPANY)
    for name in NAMES:
        await club.create(name, crowns=2000)
    for name in NAMES[:2]:
        await club.gm.does("stable buy", character=name, name="Hack", quality="normal")


async def does(club, command, **options):
    if command in ("hunt", "ride", "train", "do"):
        options["book"] = True
    said = await club.gm(command, **options)
    if said.is_question:
        await said.confirm()


async def tap(club, verb, *values, choice):
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    said = await send_control(club.gm, verb, campaign, *values, choice=choice)
    if said.is_question:
        await said.confirm()


async def book_a_month(club, rng):
    """Book a party, a challenge, a battle and a race, amid the random player's orders."""
    host, challenger, rival, soldier = rng.sample(NAMES, 4)
    await does(club, "do", character=host, pursuit="meet", week=3)
    for guest in rng.sample([challenger, rival, soldier], 2):
        party = club.states("gathering")[-1]
        await tap(club, Verb.ATTEND, party.id, "", choice=club.sheet(guest).id)
    await does(club, "do", character=challenger, pursuit="bout", rival=rival, week=4)
    await does(club, "train", character=challenger, ability="hunting", weeks=2)
    await tap(club, Verb.ATTEND, club.states("gathering")[-1].id, "", choice=club.sheet(rival).id)
    await does(club, "do", character=soldier, pursuit="war", bravery=0)
    for name in NAMES[:2]:
        await does(club, "race enter", character=name)
    for command in rng.sample(ALONE, 3):
        await does(club, command, **commands(club, rng)[command])


async def meddle(club, rng):
    """Change who is at the party and in the race, who has a mount, and the Results of the dice."""
    party = next(each for each in club.states("gathering") if each.pursuit == "meet")
    absent = [each.id for each in club.states("character") if not party.attendee(each.id)]
    await tap(club, Verb.ATTEND, party.id, "", choice=absent[0])
    await does(club, "orders clear", character=party.guests[0].name)
    for name in NAMES:
        await does(club, "stable buy", character=name, name="Late", quality="purebred")
        await does(
            club, "gm adjust", character=name, field="hunting", change=f"={rng.randint(1, 9)}"
        )
    for command in ("race withdraw", "race enter"):
        await does(club, command, **commands(club, rng)[command])


def last_month_end(club):
    """Each event of the latest month's end, with its character's id."""
    records = club.sql(
        """SELECT record FROM change
        WHERE action = (SELECT max(number) FROM action WHERE kind = 'advance')"""
    )
    return [
        (change.subject, event.event if isinstance(event, Sealed) else event)
        for change in (CHANGE.validate_json(record) for (record,) in records)
        for event in change.events
    ]


def dice_in(event):
    """An event's dice, in groups. A new event with dice must be added here."""
    match event:
        case Check():
            return {"die": [event.die], "points": event.social_dice}
        case Battle():
            honours = {each.prize: (*each.roll, *each.worth) for each in event.honours}
            riding = dice_in(event.riding) if event.riding else {}
            return {"battle": [event.die], "death": event.death_dice, **riding, **honours}
        case Pursued():
            return {"roll": event.roll.faces if event.roll else (), **amounts_in(event, "own")}
        case Attended():
            return {"roll-off": event.roll_off, **amounts_in(event, event.placing)}
        case Finish(runner=runner):
            ride = dice_in(runner.check) if runner.check else {"die": [runner.riding_die]}
            return {"race": [runner.race_die], "roll-off": runner.roll_off, **ride}
    assert event.kind == "starting_score" or not getattr(event, "dice", ()), event
    return {}


def amounts_in(event, whose):
    rolls = {key: getattr(event.applied, key, None) for key in ("crowns_roll", "points_roll")}
    return {(whose, key): roll.faces for key, roll in rolls.items() if roll}


def published(club):
    """The dice of the latest month's end, by who threw them, when, and for what."""
    dice = defaultdict(tuple)
    for subject, event in last_month_end(club):
        for what, thrown in dice_in(event).items():
            who = (
                (event.runner.key, event.race)
                if isinstance(event, Finish)
                else (subject, event.week)
            )
            if thrown:
                dice[*who, what] += tuple(thrown)
    return dice


def assert_kept(earlier, later):
    shared = earlier.keys() & later.keys()
    assert len(shared) > 5
    for key in shared:
        both = min(len(earlier[key]), len(later[key]))
        assert earlier[key][:both] == later[key][:both], key


async def reopen(club, month):
    sql = "SELECT max(number) FROM action WHERE kind = 'advance' AND month = ?"
    await club.gm.does("gm undo", action=club.sql(sql, month)[0][0])


@pytest.mark.parametrize("seed", range(2))
async def test_dice_stay_with_whoever_threw_them(club, seed):
    rng = random.Random(seed)
    club.dice.random.seed(seed)
    await set_up(club)
    await book_a_month(club, rng)
    await club.gm.does("gm advance")
    first = published(club)
    await reopen(club, month=1)
    await meddle(club, rng)
    await club.gm.does("gm advance")
    assert_kept(first, published(club))
    await club.assert_can_move()


async def test_every_undone_month_keeps_its_dice(club):
    await set_up(club)
    attempts = []
    for _ in range(2):
        await club.gm.does("gm advance")
        await book_a_month(club, random.Random(5))
        await club.gm.does("gm advance")
        attempts.append(published(club))
        await reopen(club, month=1)
    assert attempts[0] == attempts[1]
    assert any(what == "race" for *_, what in attempts[0])


async def test_a_month_that_is_booked_again_cannot_be_played_around(club):
    await set_up(club)
    await club.create("Enid", club.ann)
    await club.ann.does("stable buy", name="Hack", quality="normal")
    await club.gm.does("gm advance")
    await club.ann.does("hunt")
    await club.ann.does("race enter")
    club.dice.will_roll(6)
    await club.gm.does("gm advance")
    await reopen(club, month=1)
    await club.gm.does("gm advance")
    await club.ann.does("race enter")
    assert (await club.ann("race bet", runner="Enid", crowns=5)).is_refusal("takes no bets")
    await club.ann.does("ride")
    club.dice.will_roll(2)
    await club.gm.does("gm advance")
    assert published(club)[club.sheet("Enid").id, 1, "die"][0].face == 2


@pytest.mark.parametrize("seed", [2, 3])
async def test_a_challenge_is_fought_on_the_rows_that_its_card_showed(club, seed):
    rng = random.Random(seed)
    await set_up(club)
    await book_a_month(club, rng)
    (bout,) = (each for each in club.states("gathering") if each.is_accepted)
    (card,) = club.posts("Neither may withdraw alone")
    shown = card.embeds[0].description
    for side, score in zip(bout.company, rng.sample(["=1", "=9"], 2), strict=True):
        await does(club, "gm adjust", character=side.name, field="hunting", change=score)
    assert [each.embeds[0].description for each in club.posts("Neither may withdraw alone")] == [
        shown
    ]
    await club.gm.does("gm advance")
    checks = [
        event
        for subject, event in last_month_end(club)
        if isinstance(event, Check) and event.week == bout.week and bout.attendee(subject)
    ]
    assert len(checks) == 2
    for check in checks:
        assert check.before // 100 != 5
        assert check.result == read_table(rulebook_with("{}"), 500, check.die.face)
    assert "on row 5 as agreed" in await club.gm("gm log", character=bout.host.name)
