"""Consistent copies, taken while the bot runs."""

import asyncio
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from db.connection import blaming, connect
from db.errors import UnusableDatabase


async def back_up(path: Path, target: Path) -> None:
    """The copy takes its name only once it is whole, so a failure spares any earlier one."""
    await asyncio.to_thread(_require_apart, path, target)
    with blaming(target), TemporaryDirectory(dir=target.parent, prefix=".partial-") as folder:
        partial = Path(folder, target.name)
        async with connect(path) as connection:
            await connection.execute_fetchall("VACUUM INTO ?", (str(partial.absolute()),))
        await asyncio.to_thread(partial.replace, target)


def daily_name(path: Path, day: date) -> str:
    return f"{path.stem}-{day.isoformat()}.db"


async def back_up_daily(path: Path, folder: Path, day: date, keep: int) -> Path | None:
    """Take the day's copy unless it is there, and keep only the latest."""
    target = folder / daily_name(path, day)
    if await asyncio.to_thread(target.exists):
        return None
    with blaming(folder):
        await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
        await back_up(path, target)
        await asyncio.to_thread(_prune, folder, f"{path.stem}-????-??-??.db", keep)
    return target


def _prune(folder: Path, pattern: str, keep: int) -> None:
    for old in sorted(folder.glob(pattern))[:-keep]:
        old.unlink()


def _require_apart(path: Path, target: Path) -> None:
    if str(target.resolve()) in (f"{path.resolve()}{end}" for end in ("", "-wal", "-shm")):
        raise UnusableDatabase(f"{target} is the database itself. Name another file.")
