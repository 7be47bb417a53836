import asyncio
import resource
import sqlite3
from contextlib import closing

from tests.loopback import ADMIN, EPHEMERAL, until


async def together(count, send):
    calls = [await send() for _ in range(count)]
    for call in calls:
        await call.answer()
    return [call.text for call in calls]


async def test_fifty_courses_with_money_for_one_buy_one(machine, bot, sql):
    discord = machine.discord
    await discord.ask("gm adjust", character="Anne", field="crowns", change="=100")
    answers = await together(50, lambda: discord.slash("train", ability="hunting", weeks=4))
    assert sum("takes Hunting lessons" in each for each in answers) == 1
    assert sum("and Anne has 0" in each for each in answers) == 49


async def test_an_interaction_acts_once_even_across_a_restart(machine, bot, sql):
    discord = machine.discord
    call = await discord.slash("hunt")
    await discord.deliver(call.payload)
    await call.answer()
    await discord.ask("help")
    assert call.callbacks == [4]
    bot.kill()
    await machine.start()
    await discord.deliver(call.payload)
    call.answered.clear()
    call.callbacks.clear()
    assert "done already, as action 2" in (await call.answer()).text
    assert sql("SELECT count(*) FROM action WHERE kind = 'check'") == [(1,)]


async def test_simultaneous_taps_of_every_button_act_once(machine, bot, sql):
    discord = machine.discord
    await discord.ask("stable buy", name="Bess", quality="normal")
    card = await discord.ask("race open", name="Derby", fee=10, rivals=1)
    party = await discord.ask("gm call", ability="hunting")
    for message, index in [
        (card, 0),
        (card, 1),
        (card, 0),
        (card, 2),
        (party, 0),
        (party, 3),
    ]:
        await together(10, lambda message=message, index=index: discord.press(message, index))
    question = await discord.ask("gm advance")
    await together(10, lambda: discord.press(question))
    kinds = [kind for (kind,) in sql("SELECT kind FROM action WHERE number > 4")]
    assert kinds == ["enter", "withdraw", "enter", "race", "answer", "close_call", "advance"]


async def test_one_servers_uploads_wait_for_each_other_and_hold_up_nobody_else(machine, bot):
    discord = machine.discord
    roster = ("roster.csv", b"name,hunting\nBob,5")
    discord.trouble("GET", "/files/", "hang")
    stuck = [await discord.slash("campaign import", file=roster) for _ in range(4)]
    await until(lambda: not discord.troubles)
    assert "eq:confirm" in (await discord.ask("campaign import", guild=1, file=roster)).text
    assert not any(each.answered.is_set() for each in stuck)


async def test_a_crowd_of_readers_each_get_their_own_answer(machine, bot):
    discord = machine.discord
    names = {ADMIN + number: f"Reader {number:02}" for number in range(1, 13)}
    for member, name in names.items():
        await discord.ask("character create", member=member, name=name)
    await discord.tap(await discord.ask("gm advance"))
    papers = await asyncio.gather(*(discord.ask("gazette", member=each) for each in names))
    assert all("The Gazette" in each.text for each in papers)
    months = await asyncio.gather(*(discord.tap(papers[0], member=each) for each in names))
    for name, month in zip(names.values(), months, strict=True):
        assert [each for each in names.values() if each in month.text] == [name]


async def test_only_its_asker_answers_a_question(machine, bot):
    question = await machine.discord.ask("character retire")
    for index in (0, 1):
        tap = await machine.discord.tap(question, index, member=700000000000000001)
        assert "Only the member who was asked" in tap.text


async def test_a_locked_database_defers_privately_and_then_answers(machine, bot):
    with closing(sqlite3.connect(machine.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        hunt = await machine.discord.slash("hunt")
        refused = await machine.discord.slash("train", ability="military", weeks=1)
        assert "Anne" in (await machine.discord.ask("character sheet")).text
        await asyncio.sleep(4)
        assert hunt.callbacks == refused.callbacks == [5]
    assert hunt.delay < 3
    placeholder, roll = (await hunt.answer()).messages
    assert placeholder["content"] == "Done."
    assert "goes hunting" in str(roll)
    assert not roll.get("flags", 0) & EPHEMERAL
    assert len((await refused.answer()).messages) == 1


async def test_a_full_disk_is_explained_and_play_resumes(machine, bot, sql):
    # No file of the process may grow, which is how SQLite meets a full disk.
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    for answer in await together(5, lambda: machine.discord.slash("hunt")):
        assert "nothing was rolled, charged or changed" in answer
    upload = await machine.discord.ask("campaign import", file=("r.csv", b"name\nBob"))
    assert "disk may be full" in upload.text
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert "action 2" in (await machine.discord.ask("hunt")).text
    assert (await machine.equerry("check"))[0] == 0


async def test_a_stop_answers_what_has_begun(machine, bot):
    with closing(sqlite3.connect(machine.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        hunt = await machine.discord.slash("hunt")
        await machine.discord.ask("help")
        bot.terminate()
        while "restarting" not in (await machine.discord.ask("help")).text:
            pass
    assert "goes hunting" in (await hunt.answer()).text
    assert await bot.wait() == 0
