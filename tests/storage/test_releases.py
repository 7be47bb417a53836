"""What each release stored must open whole. Never regenerate the files in tests/fixtures."""

import csv
import json
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime
from typing import Literal, get_args, get_origin

import pytest

from db.kinds import KINDS
from db.shapes import is_marked, options
from game.core.request import Request
from rules.dice import Die
from rules.frame import Mark
from tests.club import FIXTURES, club_from

each_release = pytest.mark.parametrize(
    "release", sorted(FIXTURES.glob("release-*")), ids=lambda each: each.name
)


def assert_same_roster(exported, released):
    """Today's roster may have more columns than the released one."""
    new = list(csv.DictReader(exported.decode().splitlines()))
    old = list(csv.DictReader(released.decode().splitlines()))
    assert [{key: row[key] for key in old[0]} for row in new] == old


async def move_in(club, folder):
    question = await club.import_roster((folder / "campaign.json").read_bytes(), "c.json")
    await question.confirm()


async def assert_whole(club, release):
    assert_same_roster(await club.export("csv"), (release / "roster.csv").read_bytes())
    ledger = json.loads((release / "campaign.json").read_bytes())["ledger"]
    exported = json.loads(await club.export("json"))["ledger"]
    assert [each["summary"] for each in exported] == [each["summary"] for each in ledger]
    assert "Royal Ascot" in await club.ann("gazette")
    assert "Hunting: fox" in await club.gm("gm orders")
    assert "wins The Oaks" in await club.gm("race run", race="The Oaks")
    while club.states("character"):
        await club.gm.does("gm undo")


@each_release
async def test_its_database(tmp_path, release):
    async with club_from(release, tmp_path) as club:
        await assert_whole(club, release)


@each_release
async def test_its_export(club, release):
    await move_in(club, release)
    await assert_whole(club, release)


@each_release
async def test_its_rules_and_roster(club, release):
    await club.house_rules((release / "rules.toml").read_text(encoding="utf-8"))
    roster = (release / "roster.csv").read_bytes()
    question = await club.import_roster(roster)
    if keep := [label for label in question.labels if label and label.startswith("Keep")]:
        question = await question.tap(*keep)
    await question.confirm()
    assert_same_roster(await club.export("csv"), roster)


def samples(annotation):
    """Some valid values of a stored type."""
    shape = options(annotation)[0]
    origin = get_origin(shape)
    inner = get_args(shape)
    if is_marked(annotation, Mark.HUNDREDTHS):
        return [150, 250]
    if origin is Literal:
        return inner
    if origin is tuple:
        return [(), (samples(inner[0])[0],)]
    if origin is dict:
        return [{"1": samples(inner[1])[-1]}, {"2": samples(inner[1])[0]}]
    if is_dataclass(shape):
        return [
            shape(**{each.name: samples(each.type)[end] for each in fields(shape)})
            for end in (0, -1)
        ]
    dice = [Die(1, entered=False), Die(2, entered=True)]
    return {bool: [False, True], int: [3, 2, 1], str: ["1", "2"], Die: dice}[shape]


def change_field(turn, entity, field):
    old = getattr(entity, field.name)
    taken = getattr(entity, "owner", None)
    new = next(each for each in samples(field.type) if each not in (old, taken))
    new = old | new if isinstance(new, dict) else new
    turn.draft.update(entity, replace(entity, **{field.name: new}))
    turn.record("adjust", f"{field.name} changes")


@each_release
async def test_every_field_of_its_records_can_change(tmp_path, release):
    async with club_from(release, tmp_path) as club:
        request = Request(None, datetime.now(UTC), club.guild.id)
        before = club.everything()
        for kind in KINDS:
            for entity in club.states(kind.name)[:1]:
                for field in fields(entity)[1:]:
                    await club.game.play(request, change_field, entity, field)
                    assert club.everything() != before, field.name
                    await club.gm.does("gm undo")
        assert club.everything() == before
        await club.gm.does("gm undo")  # one of the release's own actions
        await club.assert_can_move()


async def test_what_an_erasure_broke_in_release_1_is_whole(tmp_path):
    folder = FIXTURES / "erased-in-release-1"
    async with club_from(folder, tmp_path) as club:
        await club.assert_can_move()
        other = await club.elsewhere()
        await move_in(other, folder)
        assert other.everything() == club.everything()
        await other.gm.does("gm undo")
        assert other.sheet("Sir Robert").orders[0].terms.reason == "fox"


async def whole_history(member, character):
    page = await member("character history", character=character)
    text = page.text
    while any(each.get("label") == "Older" and not each.get("disabled") for each in page.controls):
        page = await page.tap("Older")
        text += page.text
    return text


async def test_an_old_secret_roll_is_seen_only_by_its_roller_and_the_gms(tmp_path):
    """Releases 1 to 3 stored it as an ordinary action, marked secret."""
    async with club_from(FIXTURES / "release-2", tmp_path) as club:
        club.sql("UPDATE action SET actor = ? WHERE secret AND kind = 'check'", str(club.ann.id))
        roller, gm, other = [
            await whole_history(each, "Sir Robert") for each in (club.ann, club.gm, club.bob)
        ]
        for secret in ("takes the floor", "lost 12 Social Points"):
            assert secret in roller
            assert secret in gm
            assert secret not in other
        for secret in ("private business", "Mistress", "Calls out Sir Norman"):
            assert secret not in other
        assert "enters Society" in other
