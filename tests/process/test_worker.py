import asyncio
import os
import resource
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from game.core.worker import Worker
from rules.errors import BadFile, Refusal
from tests.loopback import ROOT, until

# A job that writes down its process's id, and then hangs.
HANG = "import os, pathlib, signal; pathlib.Path({!r}).write_text(str(os.getpid())); signal.pause()"
PARENT = """
import asyncio, functools, sys
from game.core.worker import Worker
asyncio.run(Worker(600).call(functools.partial(exec, sys.argv[1], {})))
"""


async def pid_in(note):
    await until(lambda: note.exists() and note.read_text())
    return int(note.read_text())


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


async def hanging(worker, folder):
    note = folder / "pid"
    task = asyncio.create_task(worker.call(partial(exec, HANG.format(str(note)), {})))
    return task, await pid_in(note)


@pytest.mark.parametrize("name", ["DISCORD_TOKEN", "RUST_BACKTRACE"])
async def test_a_worker_does_not_inherit_the_hosts_settings(monkeypatch, name):
    monkeypatch.setenv(name, "1")
    assert await Worker(60).call(partial(os.getenv, name)) is None


async def test_a_cancellation_kills_the_worker_and_frees_its_turn(tmp_path):
    worker = Worker(600)
    task, pid = await hanging(worker, tmp_path)
    task.cancel()
    await asyncio.wait([task])
    assert has_ended(pid)
    assert await worker.call(int) == 0


async def test_a_stop_kills_the_worker_and_refuses_those_who_wait(tmp_path):
    worker = Worker(600)
    task, pid = await hanging(worker, tmp_path)
    waiting = asyncio.create_task(worker.call(int))
    worker.stop()
    for outcome in await asyncio.gather(task, waiting, return_exceptions=True):
        assert "restarting" in outcome.cause
    assert has_ended(pid)


async def test_a_worker_dies_with_a_parent_that_is_killed(tmp_path):
    note = tmp_path / "pid"
    command = [sys.executable, "-c", PARENT, HANG.format(str(note))]
    parent = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdin=subprocess.DEVNULL)
    try:
        pid = await pid_in(note)
    finally:
        parent.send_signal(signal.SIGKILL)
    assert await parent.wait() == -signal.SIGKILL
    await until(lambda: has_ended(pid))


async def test_a_worker_is_held_to_its_memory():
    with pytest.raises(BadFile, match="more memory"):
        await Worker(60).call(partial(bytearray, 2**30))


async def test_a_disk_that_fills_under_the_worker_is_explained():
    fill = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1, 1))
    with pytest.raises(Refusal, match="disk may be full"):
        await Worker(60).call(fill)
