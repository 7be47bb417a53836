"""Copies of the database expire by their age."""

import os
from datetime import UTC, date, datetime

import pytest

from bot import chores
from bot.settings import Settings
from db.backup import back_up
from db.database import open_database
from db.retention import expire_copies

TODAY = date(2026, 3, 10)


@pytest.mark.parametrize(
    ("keep", "days", "kept"),
    [
        pytest.param(7, [1, 3, 4, 10], [4, 10], id="by age"),
        pytest.param(2, [1, 10], [10], id="the bot runs rarely"),
        pytest.param(2, [1, 2], [2], id="today's failed"),
        pytest.param(0, [3, 4], [4], id="backups are off"),
        pytest.param(0, [1, 2], [], id="backups have long been off"),
    ],
)
def test_daily_copies_expire(tmp_path, keep, days, kept):
    for day in days:
        (tmp_path / f"equerry-2026-03-{day:02}.db").touch()
    expire_copies(tmp_path / "equerry.db", tmp_path, TODAY, keep)
    assert sorted(int(each.stem[-2:]) for each in tmp_path.iterdir()) == kept


def date_back(path, day):
    moment = datetime(2026, 3, day, tzinfo=UTC).timestamp()
    os.utime(path, (moment, moment))


@pytest.mark.parametrize(("day", "count"), [(3, 0), (4, 2)])
def test_what_an_upgrade_and_a_restore_leave_expires(tmp_path, day, count):
    (tmp_path / "equerry-version-4.db").touch()
    (tmp_path / "equerry-replaced-aB3d").mkdir()
    (tmp_path / "equerry-replaced-aB3d" / "equerry.db").touch()
    for each in tmp_path.iterdir():
        date_back(each, day)
    expire_copies(tmp_path / "equerry.db", tmp_path / "backups", TODAY, keep=0)
    assert len(list(tmp_path.iterdir())) == count


def test_the_hosts_own_files_are_spared(tmp_path):
    for name in ("", "-mine", "-2026-01-01-120000", "-2026-13-01", "-version-old", "2-2026-01-01"):
        (tmp_path / f"equerry{name}.db").touch()
        date_back(tmp_path / f"equerry{name}.db", 1)
    assert expire_copies(tmp_path / "equerry.db", tmp_path, TODAY, keep=0) == []


@pytest.mark.parametrize(("backups", "kept"), [(0, []), (7, ["equerry-2020-01-02.db"])])
async def test_the_chore_expires_copies_though_it_takes_none(tmp_path, backups, kept):
    for day in (1, 2):
        (tmp_path / f"equerry-2020-01-0{day}.db").touch()
    settings = Settings(database=tmp_path / "equerry.db", backup_dir=tmp_path, backups=backups)
    await chores._tend_copies(settings, TODAY)  # there is no database, so a backup fails
    assert [each.name for each in tmp_path.iterdir()] == kept


async def test_a_backup_is_synced_before_it_takes_its_name(tmp_path, monkeypatch):
    target = tmp_path / "copy.db"
    syncs = []
    monkeypatch.setattr(
        os, "fsync", lambda file: syncs.append((os.fstat(file).st_ino, target.exists()))
    )
    async with open_database(tmp_path / "equerry.db") as database:
        await back_up(database.path, target)
    assert syncs[0] == (target.stat().st_ino, False)
    if os.name == "posix":
        assert syncs[1] == (tmp_path.stat().st_ino, True)
