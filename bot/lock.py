"""One bot to a file. The system drops the lock when its process ends, however that comes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from db.connection import blaming
from db.errors import UnusableDatabase


@contextmanager
def sole_use_of(database: Path) -> Iterator[None]:
    lock = FileLock(f"{database.resolve()}.lock", blocking=False)
    with blaming(database):
        database.parent.stat()  # the library would make a mistyped folder
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabase(
                f"Equerry is already running on {database}. Stop that one first."
            ) from None
    try:
        yield
    finally:
        lock.release()
