"""Consistent copies, taken while the bot runs."""

import glob
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from db.connection import blaming, connect
from db.errors import UnusableDatabase


async def back_up(path: Path, target: Path) -> None:
    """The copy takes its name only once it is whole, so a failure spares any earlier one."""
    _require_apart(path, target)
    with blaming(target), TemporaryDirectory(dir=target.parent, prefix=".partial-") as folder:
        partial = Path(folder, target.name)
        async with connect(path) as connection:
            await connection.execute_fetchall("VACUUM INTO ?", (str(partial.absolute()),))
        partial.replace(target)


def daily_name(path: Path, day: date) -> str:
    return f"{path.stem}-{day.isoformat()}.db"


async def back_up_daily(path: Path, folder: Path, day: date, keep: int) -> Path | None:
    """Take the day's copy unless it is there, and keep only the latest."""
    target = folder / daily_name(path, day)
    if target.exists():
        return None
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        await back_up(path, target)
        for old in sorted(folder.glob(f"{glob.escape(path.stem)}-????-??-??.db"))[:-keep]:
            old.unlink()
    return target


def _require_apart(path: Path, target: Path) -> None:
    if str(target.resolve()) in (f"{path.resolve()}{end}" for end in ("", "-wal", "-shm")):
        raise UnusableDatabase(f"{target} is the database itself. Name another file.")
