"""Consistent copies, taken while the bot runs."""

import asyncio
import glob
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from db.connection import blaming, connect
from db.errors import UnusableDatabase

_PARTIAL = ".partial-"


async def back_up(path: Path, target: Path) -> None:
    """The copy takes its name only once it is whole, so a failure spares any earlier one."""
    _require_apart(path, target)
    await remove_partial_copies(target.parent)
    with blaming(target), TemporaryDirectory(dir=target.parent, prefix=_PARTIAL) as folder:
        partial = Path(folder, target.name)
        async with connect(path) as connection:
            await connection.execute_fetchall("VACUUM INTO ?", (str(partial.absolute()),))
        await asyncio.to_thread(_sync, partial, os.O_RDWR)  # SQLite before 3.40 does not
        partial.replace(target)
        if os.name == "posix":  # Windows cannot open a folder
            await asyncio.to_thread(_sync, target.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


async def remove_partial_copies(folder: Path) -> None:
    """A killed backup leaves one. SQLite keeps a lock on one that is still being written."""
    for partial in folder.glob(f"{_PARTIAL}*/"):
        is_being_written = await asyncio.to_thread(any, map(_is_locked, partial.glob("*")))
        if not is_being_written:
            shutil.rmtree(partial, ignore_errors=True)


def _is_locked(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def daily_name(path: Path, day: date) -> str:
    return f"{path.stem}-{day.isoformat()}.db"


async def back_up_daily(path: Path, folder: Path, day: date, keep: int) -> Path | None:
    """Take the day's copy unless it is there, and keep only the latest `keep` copies."""
    target = folder / daily_name(path, day)
    if target.exists():
        return None
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        await back_up(path, target)
        copies = sorted(folder.glob(f"{glob.escape(path.stem)}-????-??-??.db"))
        for old in copies[:-keep]:
            old.unlink()
    return target


def _require_apart(path: Path, target: Path) -> None:
    own_files = [f"{path.resolve()}{suffix}" for suffix in ("", "-wal", "-shm")]
    if str(target.resolve()) in own_files:
        raise UnusableDatabase(f"{target} is the database itself. Name another file.")
