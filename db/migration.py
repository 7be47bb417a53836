"""The schema's version, and the numbered steps that raise it."""

import logging
import sqlite3
from functools import partial
from importlib.resources import files
from pathlib import Path

from db.backup import back_up
from db.connection import Connection, Reader
from db.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"Eqry")

log = logging.getLogger(__name__)


def steps() -> list[str]:
    """The SQL of versions 1, 2, 3 and so on."""
    later = [each for each in files("db").joinpath("migrations").iterdir() if each.is_file()]
    scripts = [files("db").joinpath("schema.sql"), *sorted(later, key=lambda each: each.name)]
    return [each.read_text(encoding="utf-8") for each in scripts if each.name.endswith(".sql")]


async def usable_version(reader: Reader, path: Path) -> int:
    """Read the schema's version, which is 0 for an empty file. A refused file stays untouched."""
    if not await reader.value("SELECT count(*) FROM sqlite_schema"):
        return 0
    if await reader.value("PRAGMA application_id") != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is not an Equerry database. Name another file.")
    version: int = await reader.value("PRAGMA user_version")
    if version > len(steps()):
        raise UnusableDatabase(
            f"{path} has schema version {version}, and this Equerry knows only up to "
            f"{len(steps())}. Upgrade Equerry, or restore an older backup."
        )
    return version


async def require_current(reader: Reader, path: Path) -> None:
    if await usable_version(reader, path) < len(steps()):
        raise UnusableDatabase(f"{path} is empty or not yet migrated. Start `equerry run` once.")


async def migrate(connection: Connection, path: Path, version: int) -> None:
    pending = steps()[version:]
    is_upgrade = version != 0 and bool(pending)
    if is_upgrade:
        copy = path.with_name(f"{path.stem}-version-{version}{path.suffix}")
        await back_up(path, copy)
        log.info("Migrating %s from version %d; it was copied to %s", path, version, copy)
    for number, script in enumerate(pending, version + 1):
        await connection.call(partial(_run_step, path, number, script))
    if is_upgrade:
        await connection.executescript("VACUUM")  # gives back the room of rebuilt tables


def _run_step(path: Path, number: int, script: str, connection: sqlite3.Connection) -> None:
    """Rebuilding a table that others refer to needs foreign keys off, so they are checked last."""
    connection.execute("PRAGMA foreign_keys = OFF")
    with connection:  # commits, or rolls back
        # executescript commits whatever is open, so the transaction begins inside the script.
        connection.executescript(f"""
            BEGIN IMMEDIATE;
            {script};
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {number};
        """)
        if orphans := connection.execute("PRAGMA foreign_key_check").fetchall():
            table, _, parent, _ = orphans[0]
            raise UnusableDatabase(
                f"{path} stays at version {number - 1}: migrating it would leave a row of {table} "
                f"naming a missing {parent}."
            )
