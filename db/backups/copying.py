"""Writing a copy of the database, so that it is either whole or not there."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from db.connection import blaming, opened
from db.errors import UnusableDatabase

_PARTIAL = ".partial-"
_IN_USE = ".in-use"


def companions(path: Path) -> list[Path]:
    """List the database's own files, the main one first."""
    return [Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


@contextmanager
def backing_up(path: Path, target: Path) -> Iterator[Path]:
    """Give a fresh copy to be checked. It takes the target's name only if nothing is raised."""
    if target.resolve() in companions(path):
        raise UnusableDatabase(f"{target} is the database itself. Name another file.")
    with scratch_beside(target) as copy, blaming(target):
        with opened(path) as connection:
            connection.execute("VACUUM INTO ?", (str(copy.absolute()),))
        yield copy
        put_in_place(copy, target)


def copy_exactly(path: Path, target: Path) -> None:
    """Copy page by page, which keeps any damage where a check will find it."""
    with (
        blaming(path),
        opened(path, mode="ro") as source,
        opened(target, mode="rwc") as destination,
    ):
        source.backup(destination)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """Name a file of the target's name and disk, which is deleted unless it is put in place."""
    remove_partial_copies(target.parent)
    with blaming(target):
        scratch = TemporaryDirectory(dir=target.parent, prefix=_PARTIAL)
    with scratch as folder, FileLock(Path(folder, _IN_USE)):
        yield Path(folder, target.name)


def put_in_place(file: Path, target: Path) -> None:
    _sync(file, os.O_RDWR)
    file.replace(target)
    if os.name == "posix":  # Windows cannot open a folder
        _sync(target.parent, os.O_RDONLY)


def remove_partial_copies(folder: Path) -> None:
    """A process that is killed leaves one. One that is still being written is locked."""
    for partial in folder.glob(f"{_PARTIAL}*/"):
        with suppress(OSError):  # which a lock that is held raises too
            FileLock(partial / _IN_USE, blocking=False).acquire().lock.release()
            shutil.rmtree(partial)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
