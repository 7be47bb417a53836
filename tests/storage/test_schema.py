import dataclasses
import shutil
import sqlite3
import typing
from contextlib import closing

import pytest

from db import migration, states
from db.actions import Action
from db.database import open_database
from db.errors import UnusableDatabase
from db.shapes import shapes_within
from tests.club import FIXTURES


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


async def open_and_close(path):
    async with open_database(path):
        pass


@pytest.fixture
async def path(tmp_path):
    await open_and_close(tmp_path / "equerry.db")
    return tmp_path / "equerry.db"


@pytest.mark.parametrize(
    ("pragma", "value"),
    [
        ("synchronous", 2),
        ("journal_mode", "wal"),
        ("foreign_keys", 1),
        ("fullfsync", 1),
        ("checkpoint_fullfsync", 1),
    ],
)
async def test_commits_are_durable(path, pragma, value):
    async with open_database(path) as database:
        assert await database.transact(lambda work: work.value(f"PRAGMA {pragma}")) == value


async def test_a_migration_runs_after_a_backup(path, monkeypatch):
    steps = migration.steps()
    monkeypatch.setattr(migration, "steps", lambda: [*steps, "CREATE TABLE extra (x)"])
    await open_and_close(path)
    assert sql(path, "PRAGMA user_version") == [(len(steps) + 1,)]
    (copy,) = path.parent.glob("equerry-version-*.db")
    assert sql(copy, "PRAGMA user_version") == [(len(steps),)]


async def test_a_failed_migration_leaves_no_trace(path, monkeypatch):
    steps = migration.steps()
    monkeypatch.setattr(migration, "steps", lambda: [*steps, "CREATE TABLE extra (x); NONSENSE"])
    with pytest.raises(UnusableDatabase):
        await open_and_close(path)
    assert sql(path, "PRAGMA user_version") == [(len(steps),)]
    assert sql(path, "SELECT * FROM sqlite_schema WHERE name = 'extra'") == []


@pytest.mark.parametrize(
    ("pragma", "words"),
    [("user_version = 99", "Upgrade"), ("application_id = 0", "not an Equerry")],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, pragma, words):
    sql(path, "PRAGMA journal_mode = DELETE")
    sql(path, f"PRAGMA {pragma}")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=words):
        await open_and_close(path)
    assert path.read_bytes() == before


REBUILD = """
    CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, {columns}, UNIQUE (guild_id, place_id));
    INSERT INTO rebuilt SELECT * FROM campaign WHERE {kept};
    DROP TABLE campaign;
    ALTER TABLE rebuilt RENAME TO campaign"""


async def plan_rebuild(path, monkeypatch, kept):
    """Add a migration that rebuilds a table of campaigns, keeping the rows that meet `kept`."""
    shutil.copy(FIXTURES / "release-1" / "equerry.sqlite", path)
    await open_and_close(path)
    columns = ", ".join(each[1] for each in sql(path, "PRAGMA table_info(campaign)")[1:])
    steps = [*migration.steps(), REBUILD.format(columns=columns, kept=kept)]
    monkeypatch.setattr(migration, "steps", lambda: steps)


async def test_a_referenced_table_can_be_rebuilt(path, monkeypatch):
    version = len(migration.steps())
    await plan_rebuild(path, monkeypatch, kept="TRUE")
    before = sql(path, "SELECT * FROM campaign")
    await open_and_close(path)
    assert sql(path, "PRAGMA user_version") == [(version + 1,)]
    assert sql(path, "SELECT * FROM campaign") == before


async def test_a_rebuild_that_breaks_a_reference_is_refused(path, monkeypatch):
    version = len(migration.steps())
    await plan_rebuild(path, monkeypatch, kept="FALSE")
    before = sql(path, "SELECT * FROM campaign")
    with pytest.raises(UnusableDatabase, match="missing campaign"):
        await open_and_close(path)
    assert sql(path, "PRAGMA user_version") == [(version,)]
    assert sql(path, "SELECT * FROM campaign") == before


def test_whatever_may_be_none_is_none_by_default():
    """None is left out of stored JSON, so any other default would be read back wrong."""
    shapes = {shape for root in (Action, *states.KINDS) for shape in shapes_within(root)}
    assert len(shapes) > 15
    for shape in shapes:
        for field in dataclasses.fields(shape):
            if type(None) in typing.get_args(field.type):
                assert field.default is None, f"{shape.__name__}.{field.name}"


async def test_an_old_sqlite_is_named_in_one_sentence(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UnusableDatabase, match=r"needs SQLite 3\.37"):
        await open_and_close(path)
