"""The schema's version, and the numbered steps that raise it."""

import logging
import sqlite3
from importlib.resources import files
from pathlib import Path

from db.backups.copying import backing_up, copy_exactly
from db.connection import blaming, opened
from db.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"Eqry")

log = logging.getLogger(__name__)


def steps() -> list[str]:
    """The SQL of versions 1, 2, 3 and so on."""
    later = [each for each in files("db").joinpath("migrations").iterdir() if each.is_file()]
    scripts = [files("db").joinpath("schema.sql"), *sorted(later, key=lambda each: each.name)]
    return [each.read_text(encoding="utf-8") for each in scripts if each.name.endswith(".sql")]


def usable_version(connection: sqlite3.Connection, path: Path) -> int:
    """Read the schema's version, which is 0 for an empty file. A refused file stays untouched."""
    if connection.execute("SELECT 1 FROM sqlite_schema").fetchone() is None:
        return 0
    if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise UnusableDatabase(f"{path} is not an Equerry database. Name another file.")
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(steps()):
        raise UnusableDatabase(
            f"{path} has schema version {version}, and this Equerry knows only up to "
            f"{len(steps())}. Upgrade Equerry, or restore an older backup."
        )
    return version


def is_current(path: Path) -> bool:
    with blaming(path), opened(path) as connection:
        return usable_version(connection, path) == len(steps())


def create(path: Path) -> None:
    with blaming(path), opened(path, mode="rwc") as connection:
        _run_steps(connection, path, version=0)


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the live file up to date, after keeping a copy of it as it was."""
    version = usable_version(connection, path)
    is_upgrade = 0 < version < len(steps())
    if is_upgrade:
        copy = path.with_name(f"{path.stem}-version-{version}{path.suffix}")
        with backing_up(path, copy):
            log.info("Migrating %s from version %d; it is copied to %s", path, version, copy)
    _run_steps(connection, path, version)
    if is_upgrade:
        connection.execute("VACUUM")  # gives back the room of rebuilt tables


def copy_up_to_date(path: Path, target: Path) -> None:
    """Copy a file of any version, and migrate the copy."""
    copy_exactly(path, target)
    with blaming(path), opened(target) as connection:
        version = usable_version(connection, path)
        if not version:
            raise UnusableDatabase(f"{path} is empty.")
        # A migration may rebuild a damaged table from what is left of it.
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise UnusableDatabase(f"{path} is damaged: {' '.join(verdict.split())}.")
        _run_steps(connection, path, version)


def _run_steps(connection: sqlite3.Connection, path: Path, version: int) -> None:
    for number, script in enumerate(steps()[version:], version + 1):
        _run_step(path, number, script, connection)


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
