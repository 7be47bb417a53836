"""Looking for what SQLite has left in a file's free space."""

import mmap
from pathlib import Path


def is_in_file(path: Path, member: str) -> bool:
    """SQLite can leave a copy of a row in a page's free space, even with secure_delete.

    Call this in another process: closing the file in this one would drop SQLite's locks on it.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(member.encode()) >= 0
