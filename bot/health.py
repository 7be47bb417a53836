"""The sign of health that the running bot leaves beside its database, for `equerry health`."""

import time
from pathlib import Path

BEAT = 15  # seconds
STALE = 4 * BEAT


def beat_file(database: Path) -> Path:
    """Name the file that is empty while all is well, and otherwise says what is wrong."""
    return database.with_name(f"{database.name}.health")


def trouble(database: Path) -> str:
    file = beat_file(database)
    try:
        age = time.time() - file.stat().st_mtime
        report = file.read_text(encoding="utf-8")
    except OSError:
        return "The bot is not running, or has not yet reached Discord."
    return f"The bot has given no sign for {age:.0f} seconds." if age > STALE else report
