"""Whatever happens to the live file, a good backup survives."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from db.backups import erasure_notes
from db.backups.store import Store
from db.database import open_database
from db.errors import UnusableDatabase
from db.migration import copy_up_to_date
from game.backups import restoring
from game.backups.daily import back_up, tend
from tests.club import FIXTURES

FIRST = date(2026, 3, 1)
NOW = datetime(2026, 3, 20, tzinfo=UTC)
OLD_DATABASE = FIXTURES / "mid-month-in-release-1" / "equerry.sqlite"


@pytest.fixture
def store(tmp_path):
    copy_up_to_date(OLD_DATABASE, tmp_path / "equerry.db")
    return Store(tmp_path / "equerry.db", tmp_path / "backups")


def run_on(store, *days, keep=2):
    """Tend the copies on each day, counted from the first, and return the last trouble."""
    return [tend(store, FIRST + timedelta(days=day), keep).trouble for day in days][-1]


def days_kept(store):
    return [(copy.day - FIRST).days for copy in store.copies() if copy.kind == "daily"]


def damage(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE character SET state = json_set(state, '$.crowns', 9999)")


@pytest.mark.parametrize(
    ("days", "kept"),
    [
        pytest.param([0, 1, 1, 2], [1, 2], id="day by day"),
        pytest.param([0, 1, 90], [1, 90], id="a long stop"),
        pytest.param([0, 1, 400], [1, 400], id="a clock that is ahead"),
        pytest.param([0, 400, 1, 2], [1, 2], id="and is then put right"),
        pytest.param([0, 1, -400], [1, -400], id="a clock that is behind"),
    ],
)
def test_copies_expire_by_the_days_on_which_a_backup_was_taken(store, days, kept):
    assert run_on(store, *days) == ""
    assert days_kept(store) == kept


def test_damage_is_not_backed_up_and_nothing_is_deleted(store):
    run_on(store, 0, 1)
    damage(store.database)
    assert "The database is damaged" in run_on(store, 1)
    run_on(store, 2, 3, 30)
    assert days_kept(store) == [0, 1]
    with pytest.raises(UnusableDatabase, match="fails the check"):
        back_up(store.database, store.copies()[0].path)
    assert not restoring.restore(store, store.copies()[0].path, NOW).contents.faults


def test_a_backup_that_has_rotted_takes_no_good_ones_place(store):
    run_on(store, 0, 1)
    damage(store.copies()[-1].path)
    run_on(store, 2)
    assert days_kept(store) == [0, 1, 2]
    run_on(store, 3)
    assert days_kept(store) == [2, 3]


def test_todays_backup_is_taken_again_if_it_has_rotted(store):
    run_on(store, 0)
    store.copies()[0].path.write_bytes(b"rot" * 2000)
    run_on(store, 0)
    assert store.copies()[-1].path.name == "equerry-2026-03-01.2.db"


def test_a_failing_backup_is_reported(store):
    store.folder.touch()
    assert "Backups are failing" in run_on(store, 0)


def test_another_databases_backups_never_expire(store):
    run_on(store, 0, 1)
    store.database.unlink()
    assert restoring.is_lost(store)
    restoring.start_afresh(store)
    assert not restoring.is_lost(store)
    run_on(store, 1, 2, 3, 4)
    assert days_kept(store) == [0, 1, 3, 4]


def test_starting_afresh_spares_a_database_that_is_there(store):
    with pytest.raises(UnusableDatabase, match="not empty"):
        restoring.start_afresh(store)


def test_an_earlier_releases_copies_are_known_by_their_campaigns(store):
    store.folder.mkdir()
    shutil.copy(OLD_DATABASE, store.folder / "equerry-2026-02-27.db")
    shutil.copy(FIXTURES / "release-2" / "equerry.sqlite", store.folder / "equerry-2026-02-26.db")
    with closing(sqlite3.connect(store.folder / "equerry-2026-02-26.db")) as other, other:
        other.execute("UPDATE action SET at = at + 5")
    run_on(store, 0)
    assert days_kept(store) == [-3, -2, 0]
    run_on(store, 1)
    assert days_kept(store) == [-3, 0, 1]


@pytest.mark.parametrize("wreck", [False, True])
def test_what_a_restore_sets_aside_lasts_as_a_backup_does(store, wreck):
    run_on(store, 0, 1)
    if wreck:
        store.database.write_bytes(b"rot" * 2000)
    folder = restoring.restore(store, store.copies()[0].path, NOW).set_aside
    run_on(store, 2)
    assert folder.exists()
    run_on(store, 3)
    assert not folder.exists()
    assert days_kept(store) == [2, 3]


@pytest.mark.parametrize(("day", "count"), [(6, 2), (7, 0)])
def test_with_backups_off_the_other_copies_go_by_their_age(store, tmp_path, day, count):
    shutil.copy(OLD_DATABASE, tmp_path / "equerry-version-1.db")
    (tmp_path / "equerry-replaced-aB3d").mkdir()
    (tmp_path / "equerry-replaced-aB3d" / "equerry.db").touch()
    moment = datetime(2026, 3, 1, tzinfo=UTC).timestamp()
    for each in tmp_path.iterdir():
        os.utime(each, (moment, moment))
    run_on(store, day, keep=0)
    assert len(store.copies()) == count


def test_the_hosts_own_files_are_spared(store):
    store.folder.mkdir()
    names = ["-mine", "-2026-01-01-120000", "-2026-13-01", "-version-old", "2-2026-01-01"]
    for name in names:
        (store.folder / f"equerry{name}.db").touch()
    run_on(store, 0, 1, 2)
    assert len(list(store.folder.iterdir())) == len(names) + 2


def test_a_note_of_an_erasure_goes_with_the_last_copy_that_needs_it(store):
    run_on(store, 0)
    erasure_notes.write(store, "abc", "100000000000000001")
    with closing(sqlite3.connect(store.database)) as connection, connection:
        connection.execute("INSERT INTO erasure VALUES ('abc')")
    run_on(store, 1)
    assert len(erasure_notes.every(store)) == 1
    run_on(store, 2)
    assert erasure_notes.every(store) == []
    assert restoring.restore(store, OLD_DATABASE, NOW).unrepeatable == 1


async def test_a_backup_is_synced_before_it_takes_its_name(tmp_path, monkeypatch):
    target = tmp_path / "copy.db"
    syncs = []
    monkeypatch.setattr(
        os, "fsync", lambda file: syncs.append((os.fstat(file).st_ino, target.exists()))
    )
    async with open_database(tmp_path / "equerry.db") as database:
        back_up(database.path, target)
    assert syncs[0] == (target.stat().st_ino, False)
    if os.name == "posix":
        assert syncs[1] == (tmp_path.stat().st_ino, True)
