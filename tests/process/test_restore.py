"""Losing, damaging and restoring the database of the real program."""

import asyncio
import shutil

import pytest

from tests.loopback import until

MEMBER = 500000000000000005


@pytest.fixture
async def backup(machine, bot):
    """A daily backup, 9 days old, of a club in which a member has written about himself."""
    await machine.discord.ask("character create", name="Ben", member=MEMBER)
    await machine.discord.ask("character set", field="about", value="A Quaker", member=MEMBER)
    await health(machine)
    for empty in machine.folder.glob("backups/*.db"):
        empty.unlink()
    assert (await machine.equerry("backup", "backups/equerry-2026-01-01.db"))[0] == 0
    return machine.folder / "backups" / "equerry-2026-01-01.db"


async def health(machine):
    await until((machine.folder / "equerry.db.health").exists)
    return await machine.equerry("health")


async def stop(process):
    process.terminate()
    await process.wait()


@pytest.mark.parametrize("loss", ["deleted", "emptied"])
async def test_a_lost_database_stops_the_start_until_it_is_restored(machine, bot, backup, loss):
    await stop(bot)
    machine.database.unlink()
    if loss == "emptied":
        machine.database.touch()
    for _ in range(2):
        status, output = await machine.equerry("run")
        assert status == 1
        assert "equerry restore" in output
        assert "equerry start-afresh" in output
    assert machine.discord.syncs == 1
    assert backup.name in (await machine.equerry("restore"))[1]
    status, output = await machine.equerry("restore", backup.name)
    assert (status, "1 campaign, 3 actions" in output) == (0, True)
    await machine.start()
    assert "Anne goes hunting" in (await machine.discord.ask("hunt")).text


async def test_a_host_can_start_afresh_on_purpose(machine, bot, backup):
    await stop(bot)
    machine.database.unlink()
    assert (await machine.equerry("start-afresh"))[0] == 0
    await machine.start(EQUERRY_BACKUPS="1")
    assert await health(machine) == (0, "Healthy.\n")
    assert backup.exists()


async def test_one_changed_byte_fails_the_health_check_and_spares_the_backups(machine, bot, backup):
    await stop(bot)
    content = machine.database.read_bytes()
    machine.database.write_bytes(content.replace(b'"crowns":300', b'"crowns":900', 1))
    assert (await machine.equerry("check"))[0] == 1
    await machine.start(EQUERRY_BACKUPS="1")
    status, output = await health(machine)
    assert (status, "The database is damaged" in output) == (1, True)
    assert list(backup.parent.iterdir()) == [backup]


async def test_health_fails_while_backups_do(machine):
    await machine.start(EQUERRY_BACKUP_DIR="sitecustomize.py")
    status, output = await health(machine)
    assert (status, "Backups are failing" in output) == (1, True)


async def test_a_restore_after_a_crash_keeps_the_forgotten_forgotten(machine, bot, backup, sql):
    discord = machine.discord
    question = await discord.ask("privacy forget", member=MEMBER)
    assert "You are forgotten" in (await discord.tap(question, member=MEMBER)).text
    await asyncio.gather(*(discord.ask("hunt") for _ in range(8)))
    bot.kill()
    await bot.wait()
    assert (machine.folder / "equerry.db-wal").stat().st_size

    status, output = await machine.equerry("restore", str(backup))
    assert (status, "Forgot 1 member again" in output) == (0, True)
    assert list(machine.folder.glob("equerry-replaced-*/equerry.db-wal"))
    assert (await machine.equerry("check"))[0] == 0
    assert sql("SELECT player FROM character WHERE name = 'Ben'") == [(None,)]
    assert sql("SELECT name FROM character WHERE state ->> 'is_ownerless'") == [("Ben",)]
    (note,) = backup.parent.glob("*erasure*")
    for file in (machine.database, note):
        assert str(MEMBER).encode() not in file.read_bytes()
        assert b"Quaker" not in file.read_bytes()


async def test_a_member_who_came_back_is_not_forgotten_twice(machine, bot, backup, sql):
    discord = machine.discord
    await discord.tap(await discord.ask("privacy forget", member=MEMBER), member=MEMBER)
    await discord.ask("roll", dice="1d6", member=MEMBER)
    await machine.equerry("backup", "later.db")
    await stop(bot)
    assert "Forgot" not in (await machine.equerry("restore", "later.db"))[1]
    assert sql(f"SELECT kind FROM action WHERE actor = '{MEMBER}'") == [("roll",)]


async def test_a_damaged_backup_is_refused_and_nothing_moves(machine, bot, backup):
    await stop(bot)
    before = machine.database.read_bytes()
    content = backup.read_bytes()
    for wrong in (content.replace(b'"crowns":300', b'"crowns":900', 1), content[:9000], b""):
        backup.write_bytes(wrong)
        status, output = await machine.equerry("restore", backup.name)
        assert (status, backup.name in output, "Traceback" in output) == (1, True, False)
    assert machine.database.read_bytes() == before
    assert not list(machine.folder.glob("*replaced*"))


async def test_only_one_program_has_the_file_and_a_crash_frees_it(machine, bot, backup):
    for command in (["run"], ["restore", backup.name], ["start-afresh"]):
        status, output = await machine.equerry(*command)
        (line,) = output.splitlines()
        assert (status, "already running" in line) == (1, True)
    assert await machine.equerry("health") == (0, "Healthy.\n")
    bot.kill()
    await bot.wait()
    await machine.start()
    assert "Anne goes hunting" in (await machine.discord.ask("hunt")).text


async def test_no_play_is_acknowledged_once_the_file_has_been_moved(machine, bot, backup):
    machine.database.rename(machine.folder / "moved.db")
    shutil.copy(backup, machine.database)
    assert "has been moved" in (await machine.discord.ask("hunt")).text
