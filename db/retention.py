"""Deleting old copies of the database, so that what was erased leaves them too."""

import re
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from db.backup import daily_name
from db.connection import blaming

_DAYS_WITH_BACKUPS_OFF = 7


def expire_copies(path: Path, folder: Path, today: date, keep: int) -> list[Path]:
    """Delete the copies that are `keep` days old, and list them.

    While backups are on and today's is missing, the newest backup stays, whatever its age.
    """
    with blaming(folder):
        dated = _daily_copies(path, folder) | _copies_beside(path)
        if keep and not (folder / daily_name(path, today)).exists():
            backups = [copy for copy in dated if copy.is_file()]
            if backups:
                del dated[max(backups, key=dated.__getitem__)]
    days = keep or _DAYS_WITH_BACKUPS_OFF
    expired = sorted(copy for copy, day in dated.items() if (today - day).days >= days)
    for copy in expired:
        with blaming(copy):
            if copy.is_dir():
                shutil.rmtree(copy)
            else:
                copy.unlink()
    return expired


def _daily_copies(path: Path, folder: Path) -> dict[Path, date]:
    pattern = re.compile(rf"{re.escape(path.stem)}-(\d{{4}}-\d\d-\d\d)\.db")
    dated = {}
    for copy in folder.glob("*.db"):
        if match := pattern.fullmatch(copy.name):
            with suppress(ValueError):  # a name with no real date is not one of the bot's
                dated[copy] = date.fromisoformat(match[1])
    return dated


def _copies_beside(path: Path) -> dict[Path, date]:
    """Date the copies made at upgrades, and the folders of files that a restore replaced."""
    pattern = re.compile(
        rf"{re.escape(path.stem)}-(version-\d+{re.escape(path.suffix)}|replaced-\w+)"
    )
    return {
        copy: datetime.fromtimestamp(copy.stat().st_mtime, UTC).date()
        for copy in path.parent.iterdir()
        if pattern.fullmatch(copy.name)
    }
