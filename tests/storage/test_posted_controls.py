"""The controls that a release had posted in mid-month still do what they did then.

Each `controls.json` lists them, with the kinds of action that the release recorded for a tap.
"""

import json
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from tests.club import FIXTURES, club_from
from tests.controls import notice_in, send_control


def join_as(club, member_id, *roles):
    with patch.object(club.env.backend, "snowflake", return_value=int(member_id)):
        return club.join(f"member{member_id}", *roles)


@pytest.mark.parametrize(
    "listed", sorted(FIXTURES.glob("*/controls.json")), ids=lambda each: each.parent.name
)
async def test_each_control_does_what_it_did(tmp_path, listed):
    posted = json.loads(listed.read_bytes())
    async with club_from(listed.parent, tmp_path) as club:
        await club.env.bot.clock.stop()
        club.sql("UPDATE question SET id = -id, expires_at = 9999999999")
        members = {
            "ann": join_as(club, posted["members"]["ann"]),
            "gm": join_as(club, posted["members"]["gm"], club.gm_role),
        }
        ((last,),) = club.sql("SELECT max(number) FROM action")
        with (
            closing(sqlite3.connect(club.game.database.path)) as live,
            closing(sqlite3.connect(":memory:")) as kept,
        ):
            live.backup(kept)
            for tap in posted["taps"]:
                _, verb, *values = tap["id"].split(":")
                said = await send_control(
                    members[tap["member"]], verb, *values, choice=tap["choice"]
                )
                if tap["actions"] and said.is_question:  # a later release may ask first
                    await said.confirm()
                recorded = club.sql("SELECT kind FROM action WHERE number > ?", last)
                assert [kind for (kind,) in recorded] == tap["actions"], (tap, said)
                if said.text == "Tap to fill in the form.":  # as a menu now leads to one
                    said = await said.tap(said.labels[0])
                is_pay = verb == "others" and values[2] == "0"  # whose menu is now in its form
                assert bool(said.result.modal) == (tap["opens_form"] or is_pay), (tap, said)
                assert tap["actions"] or notice_in(said) is None, (tap, said)
                kept.backup(live)
