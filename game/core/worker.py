"""Running a function in a process of its own, with a cap on its memory and its time.

A small upload can ask a parser for gigabytes in many ways, and this one bound stops them all.
"""

import asyncio
import logging
import pickle
import subprocess
import sys
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar, cast

from game.core.files import Upload
from rules.errors import BadFile, Refusal

T = TypeVar("T")

MEMORY = 256 * 2**20

log = logging.getLogger(__name__)

_RAISED = 3  # the exit status
_MARK = b"\0raised\0"  # parts the exception from any warnings before it
_ROOT = Path(__file__).parents[2]
_TOO_MUCH = (
    "Reading this file takes more memory or time than any real one should. "
    "Save a copy that holds only what the game needs, and upload that."
)


class Worker:
    """It runs one process at a time, so that the caps on memory do not add up."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._turn = asyncio.Lock()

    async def call(self, function: Callable[[], T]) -> T:
        with TemporaryFile() as output:
            async with self._turn:
                await asyncio.to_thread(self._run, partial(_once, function), output)
            return cast("T", next(_unpickled(output)))

    async def parse(self, upload: Upload, limit: int, parser: Callable[[bytes], T]) -> T:
        async with self.stream(upload, limit, partial(_once, parser)) as results:
            return next(results)

    @asynccontextmanager
    async def stream(
        self, upload: Upload, limit: int, parser: Callable[[bytes], Iterator[T]]
    ) -> AsyncIterator[Iterator[T]]:
        """Give all that the parser yields, once it has finished. Until then it is kept on disk."""
        with TemporaryFile() as output:
            async with self._turn:
                content = await upload.read(limit)
                await asyncio.to_thread(self._run, partial(parser, content), output)
            yield _unpickled(output)

    def _run(self, job: Callable[[], object], output: IO[bytes]) -> None:
        try:
            with TemporaryFile() as pickled_job:
                pickle.dump(job, pickled_job)
                pickled_job.seek(0)
                ended = subprocess.run(
                    [sys.executable, "-m", __name__],
                    stdin=pickled_job,
                    stdout=output,
                    stderr=subprocess.PIPE,
                    cwd=_ROOT,
                    timeout=self._seconds,
                )
        except subprocess.TimeoutExpired:
            raise BadFile(_TOO_MUCH) from None
        if ended.returncode == _RAISED:
            raise pickle.loads(ended.stderr.rpartition(_MARK)[2])
        if ended.returncode:  # native code aborts when it is denied memory
            log.warning("A worker process ended with status %d", ended.returncode)
            raise BadFile(_TOO_MUCH)


def _once(function: Callable[..., T], *args: object) -> Iterator[T]:
    yield function(*args)


def _unpickled(file: IO[bytes]) -> Iterator[Any]:
    file.seek(0)
    with suppress(EOFError):
        while True:
            yield pickle.load(file)


def _serve() -> None:
    if sys.platform != "win32":  # there, only the limits on size and time hold
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    try:
        for result in pickle.load(sys.stdin.buffer)():
            pickle.dump(result, sys.stdout.buffer)
    except MemoryError:
        sys.exit(1)
    except Exception as error:
        fault = error if isinstance(error, Refusal) else RuntimeError(traceback.format_exc())
        sys.stderr.buffer.write(_MARK + pickle.dumps(fault))
        sys.exit(_RAISED)


if __name__ == "__main__":
    _serve()
