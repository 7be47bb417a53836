"""The program, started on a database that release 1 wrote in mid-month."""

import json
import shutil

from tests.club import FIXTURES
from tests.loopback import ADMIN, Call, guild_id

FOLDER = FIXTURES / "mid-month-in-release-1"


async def test_old_buttons_work_and_no_sheet_or_rule_changes(machine, sql):
    shutil.copy(FOLDER / "equerry.sqlite", machine.database)
    # Move it to this Discord's server, admin and present.
    sql(f"UPDATE campaign SET guild_id = {guild_id(0)}")
    sql(f"UPDATE question SET asker = '{ADMIN}', expires_at = 9999999999")
    ((robert,),) = sql("SELECT player FROM character WHERE name = 'Sir Robert'")
    stored = "SELECT state, house_rules FROM character, campaign"
    before = sql(stored)
    discord = machine.discord
    await machine.start()
    await discord.ask("campaign export", format="csv")
    assert discord.last_file[1] == (FOLDER / "roster.csv").read_bytes()
    assert sql(stored) == before

    race, call, question = (
        Call({"guild_id": guild_id(0)}, messages=[{"components": each}])
        for each in json.loads((FOLDER / "buttons.json").read_text())
    )
    for post, index, member, words in [
        (race, 0, int(robert), "enters Derby on Bess"),
        (call, 0, int(robert), "goes hunting"),
        (race, 2, ADMIN, "wins Derby"),
        (question, 0, ADMIN, "allowance of 40 Crowns"),
    ]:
        answer = await discord.tap(post, index, member)
        assert words in answer.text
    plan = await discord.ask("orders show", member=int(robert))
    assert all(words in plan.text for words in ("Hunting: fox", "Weeks 2–3", "repeat every month"))
    assert (await machine.equerry("check"))[0] == 0
