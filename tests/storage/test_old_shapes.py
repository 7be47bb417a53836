"""Records of earlier releases take today's shape as they are read."""

import json

import pytest
from pydantic import TypeAdapter

from cogs.kit.events import skipped_line
from cogs.kit.notation import roll_lines
from db import old_shapes, states
from db.actions import Change
from rules.characters.character import Character
from rules.characters.order import (
    CompanyTerms,
    LessonsTerms,
    Order,
    OutingTerms,
    PursuitTerms,
    Ruling,
    WordsTerms,
)
from rules.rolls.roll import roll


def orders_of(*stored):
    sheet = {"id": 1, "name": "Anne", "scores": {}, "crowns": 0, "orders": stored}
    return states.from_document(Character, sheet).orders


def event_of(stored):
    record = json.dumps({"kind": "character", "subject": 1, "name": "Anne", "events": [stored]})
    return old_shapes.load(TypeAdapter(Change), record, old_shapes.upgrade_change).events[0]


@pytest.mark.parametrize(
    ("stored", "terms"),
    [
        (
            {"ability": "equestrian", "reason": "air", "mount": 7, "mount_name": "Bess"},
            OutingTerms("equestrian", "air", mount=7, mount_name="Bess"),
        ),
        (
            {"ability": "hunting", "lessons": 2, "accepts_waste": True},
            LessonsTerms("hunting", 2, accepts_waste=True),
        ),
        (
            {"ability": "siege", "activity": "pursuit", "lasts": 3, "bravery": 0},
            PursuitTerms("siege", 3, bravery=0),
        ),
        (
            {"ability": "ride", "activity": "company", "gathering": 4, "part": "sworn", "mount": 0},
            CompanyTerms("ride", 4, "sworn", mount=0),
        ),
        (
            {"ability": "-", "text": "Dine", "text_weeks": 2, "ruling": {"crowns": -5}},
            WordsTerms("Dine", 2, Ruling(crowns=-5)),
        ),
    ],
)
def test_an_order_keeps_all_that_it_said(stored, terms):
    (order,) = orders_of({"lessons": 0, "week": 2, "secret": True, "booked_by": "12", **stored})
    assert order == Order(terms, week=2, secret=True, booked_by="12")


def test_an_order_without_a_week_follows_the_one_before():
    hunt = {"ability": "hunting"}
    orders = orders_of(hunt, {**hunt, "lessons": 2, "week": 3}, hunt)
    assert [each.week for each in orders] == [1, 3, 5]


@pytest.mark.parametrize(
    ("notation", "sign", "bonus", "shown"),
    [("2d6-1", 1, -1, "🎲 3 4 − 1"), ("-2d6+9", -1, 9, "− 🎲 3 4 + 9"), ("2d6", 1, 0, "🎲 3 4")],
)
def test_a_plain_sum_is_shown_as_in_earlier_releases(notation, sign, bonus, shown):
    terms = [{"sign": sign, "sides": 6, "faces": [3, 4]}]
    old = event_of({"kind": "roll", "notation": notation, "terms": terms, "bonus": bonus})
    faces = [4, 3]
    assert roll(notation, "", lambda sides: faces.pop(), {}) == (old, None)
    assert roll_lines(old)[0].startswith(f"{shown} = ")


def test_a_skipped_order_keeps_its_sentence():
    skipped = {"kind": "skipped", "ability": "hunting", "why": "No weeks are left"}
    sealed = event_of({"kind": "sealed", "event": skipped})
    assert skipped_line(sealed.event) == "⚠️ Order skipped (Hunting): No weeks are left"


async def test_a_question_about_lessons_outlives_the_upgrade(club, robert):
    await club.gm.does("gm adjust", character="Sir R", field="hunting", change="=5.9", reason="x")
    before = club.sheet("Sir Robert")
    question = await robert("train", ability="hunting", weeks=4)
    order = json.dumps({"ability": "hunting", "lessons": 4, "accepts_waste": True})
    club.sql(
        "UPDATE question SET intent = json_set(json_remove(intent, '$.terms'), '$.order', json(?))",
        order,
    )
    await question.confirm()
    assert club.sheet("Sir Robert").weeks == before.weeks - 4


def test_a_host_keeps_only_his_own_of_the_dice_that_release_3_listed_for_a_party():
    check = {"kind": "check", "ability": "hunting", "name": "Hunting", "week": 2}
    check |= {"die": [6, False], "social_dice": [[3, False]], "points": 3, "points_after": 3}
    check |= {"table_result": 2, "result": 2, "before": 500, "after": 510}
    throws = [{"week": 2, "faces": [6, 3, 1, 4], "kept": 1, "is_secret": False}]
    record = {"kind": "character", "subject": 1, "name": "Anne", "events": [check]}
    stored = json.dumps(record | {"throws": throws})
    (throw,) = old_shapes.load(TypeAdapter(Change), stored, old_shapes.upgrade_change).throws
    assert throw.falls == {"outcome": ((6, 6),), "social": ((6, 3),)}
    assert throw.fresh == (3, 1, 4)
