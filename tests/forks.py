"""Running `python -m` as a fork of a process that has already imported the program.

Importing is nearly all that a short process costs. A fork is still a process of its own, with its
own signals, limits, locks and exit status. Windows cannot fork.
"""

import asyncio
import multiprocessing
import os
import runpy
import subprocess
import sys
import threading
from multiprocessing.connection import Connection, wait

# Each fork imports the script that started the tests, and so pytest.
_IMPORTED = ["bot.cli", "bot.serve", "pytest", __name__]
_IMPORTED += [
    "charset_normalizer",
    "jinja2",
    "markdown_it",
]  # which the program leaves until a worker needs them

# multiprocessing loses an exit status if two threads ask for it at once.
_asking = threading.Lock()


class Fork:
    """It is used as an `asyncio.subprocess.Process` is. Its three streams must be real files."""

    def __init__(self, module, arguments, *, stdin, stdout, stderr, cwd, env, prelude=""):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        # A Connection is how multiprocessing hands a file descriptor over.
        streams = [Connection(os.dup(each.fileno())) for each in (stdin, stdout, stderr)]
        self._process = context.Process(
            target=_become, args=(module, arguments, streams, cwd, env, prelude)
        )
        with _asking:
            self._process.start()
        for stream in streams:
            stream.close()
        self.pid = self._process.pid

    @property
    def returncode(self):
        with _asking:
            return self._process.exitcode

    def kill(self):
        if self.returncode is None:
            self._process.kill()

    def terminate(self):
        self._process.terminate()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def ends_within(self, seconds):
        return self.returncode is not None or bool(wait([self._process.sentinel], seconds))

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode


class Worker(Fork):
    """It stands for the `subprocess.Popen` of a worker's `python -m` command."""

    def __init__(self, command, *, start_new_session, **options):
        _python, flag, module, *arguments = command
        assert flag == "-m"
        # Its true parent is the fork server, which it would take for the bot having died.
        prelude = f"import os; os.getppid = lambda: {os.getpid()}"
        super().__init__(module, arguments, prelude=prelude, **options)

    def wait(self, timeout=None):
        if not self.ends_within(timeout):
            raise subprocess.TimeoutExpired("worker", timeout)
        with _asking:
            self._process.join()
        return self.returncode


def _become(module, arguments, streams, cwd, env, prelude):
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
        stream.close()
    sys.stdin = os.fdopen(0)
    sys.argv = [module, *arguments]
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    exec(prelude, {})
    runpy.run_module(module, run_name="__main__")
