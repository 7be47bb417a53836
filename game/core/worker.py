"""Running a function in a process of its own, with a cap on its memory and its time.

A small upload can ask a parser for gigabytes in many ways, and this one bound stops them all.
"""

import asyncio
import errno
import gc
import logging
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar, cast

from db.slots import Slots
from game.core.files import Upload
from rules.errors import BadFile, Refusal

T = TypeVar("T")

MEMORY = 256 * 2**20  # besides the upload itself

log = logging.getLogger(__name__)

# Exit statuses
_RAISED = 3
_NO_ROOM = 4

_MARK = b"\0raised\0"  # parts the exception from any warnings before it
_ROOT = Path(__file__).parents[2]
_DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}
_PR_SET_PDEATHSIG = 1
# What Python needs to start and to find its packages and a temporary folder. The rest holds
# secrets, and switches such as RUST_BACKTRACE, with which a parser hangs when denied memory.
_INHERITED = (
    "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONTZPATH", "PYTHONUTF8",
    "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
    "HOME", "APPDATA", "SYSTEMROOT", "LANG", "LC_ALL", "LC_CTYPE",
    "TMPDIR", "TEMP", "TMP", "SQLITE_TMPDIR",
)  # fmt: skip
_TOO_MUCH = (
    "Reading this file takes more memory or time than any real one should. "
    "Save a copy that holds only what the game needs, and upload that."
)


class Worker:
    """It runs only so many processes at a time, since their caps on memory add up."""

    def __init__(self, seconds: int, *, processes: int = 1) -> None:
        self._seconds = seconds
        self._slots = Slots(processes)
        self._running: set[subprocess.Popen[bytes]] = set()
        self._is_stopped = False

    def stop(self) -> None:
        """Kill the processes, and refuse their jobs and every later one."""
        self._is_stopped = True
        for process in self._running:
            process.kill()

    async def call(self, function: Callable[[], T]) -> T:
        with _temporary_file() as output:
            async with self._slots.taken():
                await self._run(partial(_once, function), output)
            return cast("T", next(_unpickled(output)))

    async def parse(self, upload: Upload, limit: int, parser: Callable[[bytes], T]) -> T:
        async with self.stream(upload, limit, partial(_once, parser)) as results:
            return next(results)

    @asynccontextmanager
    async def stream(
        self, upload: Upload, limit: int, parser: Callable[[bytes], Iterator[T]]
    ) -> AsyncIterator[Iterator[T]]:
        """Give all that the parser yields, once it has finished. Until then it is kept on disk."""
        with _temporary_file() as output:
            async with self._slots.taken():
                await self._run(partial(parser, await upload.read(limit)), output)
            yield _unpickled(output)

    async def _run(self, job: Callable[[], object], output: IO[bytes]) -> None:
        with _temporary_file() as pickled_job, _temporary_file() as errors:
            await asyncio.to_thread(_pickle, job, pickled_job)
            status = await self._exit_status(pickled_job, output, errors)
            if status == _RAISED:
                errors.seek(0)
                raise pickle.loads(errors.read().rpartition(_MARK)[2])
        if status == _NO_ROOM:
            raise _no_room()
        if status and (self._is_stopped or status == -signal.SIGTERM):  # systemd signals both
            raise _stopping()
        if status:  # native code aborts when it is denied memory
            log.warning("A worker process ended with status %d", status)
            raise BadFile(_TOO_MUCH)

    async def _exit_status(self, job: IO[bytes], output: IO[bytes], errors: IO[bytes]) -> int:
        if self._is_stopped:
            raise _stopping()
        # It starts on the loop's thread, since Linux ties it to the thread that started it.
        process = subprocess.Popen(  # noqa: ASYNC220
            [sys.executable, "-m", __name__, str(os.getpid()), str(self._seconds)],
            stdin=job,
            stdout=output,
            stderr=errors,
            cwd=_ROOT,
            env={name: os.environ[name] for name in _INHERITED if name in os.environ},
            start_new_session=True,  # so that Ctrl-C is the bot's to handle
        )
        self._running.add(process)
        try:
            return await asyncio.to_thread(process.wait, self._seconds)
        except subprocess.TimeoutExpired:
            raise BadFile(_TOO_MUCH) from None
        finally:
            self._running.remove(process)
            process.kill()
            process.wait()


def _stopping() -> Refusal:
    return Refusal("The bot is restarting, and had to leave this unfinished.", "Try again shortly.")


def _no_room() -> Refusal:
    log.warning("Temporary files cannot be written. Is their disk full?")
    return Refusal(
        "The bot cannot write a temporary file for this, as its disk may be full.",
        "Try again shortly, and tell whoever hosts the bot if it goes on.",
    )


@contextmanager
def _temporary_file() -> Iterator[IO[bytes]]:
    is_open = False
    try:
        with TemporaryFile() as file:
            is_open = True
            yield file
    except OSError as error:
        if is_open and error.errno not in _DISK_ERRORS:
            raise
        raise _no_room() from error


def _pickle(job: Callable[[], object], file: IO[bytes]) -> None:
    pickle.dump(job, file)
    file.seek(0)


def _once(function: Callable[..., T], *args: object) -> Iterator[T]:
    yield function(*args)


def _unpickled(file: IO[bytes]) -> Iterator[Any]:
    file.seek(0)
    with suppress(EOFError):
        while True:
            yield pickle.load(file)


def _confine(parent: int, seconds: int) -> None:
    """Cap this process's memory, and see that it does not outlive the bot."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
        if os.getppid() != parent:  # it has died already
            sys.exit(1)
    if sys.platform != "win32":  # there, only the limits on size and time hold
        import resource

        signal.alarm(seconds)  # ends an orphan on systems other than Linux
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        memory = MEMORY + os.fstat(sys.stdin.fileno()).st_size
        with suppress(ValueError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


def _serve() -> int:
    """Do the job, and return the exit status."""
    try:
        # Buffered whatever Python's options, since a bare write may stop short in silence.
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            for result in pickle.load(sys.stdin.buffer)():
                pickle.dump(result, output)
                del result  # or it would take up room while the next is made
    except MemoryError:
        return 1
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
            return _NO_ROOM
        fault = error if isinstance(error, Refusal) else RuntimeError(traceback.format_exc())
        try:
            sys.stderr.buffer.write(_MARK + pickle.dumps(fault))
            sys.stderr.buffer.flush()
        except OSError:
            return _NO_ROOM
        return _RAISED
    return 0


if __name__ == "__main__":
    gc.set_threshold(20_000)  # most of what a job loads is no garbage
    _confine(parent=int(sys.argv[1]), seconds=int(sys.argv[2]))
    os._exit(_serve())  # a plain exit would flush again, and on a full disk change the status
