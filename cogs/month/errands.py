"""Work that runs beside everything else, so that one slow errand delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

log = logging.getLogger(__name__)

Errand = Callable[[], Awaitable[None]]


class Errands:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._wanted: dict[Hashable, Errand] = {}

    def start(self, key: Hashable, errand: Errand) -> None:
        """Run an errand now, or once more after the one in progress with the same key."""
        self._wanted[key] = errand
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))

    async def stop(self, patience: float) -> None:
        """Drop the errands that wait, and cancel any that still runs after `patience` seconds."""
        self._wanted.clear()
        if running := list(self._running.values()):
            await asyncio.wait(running, timeout=patience)
            for task in running:
                task.cancel()
            await asyncio.wait(running)

    async def _run(self, key: Hashable) -> None:
        try:
            while errand := self._wanted.pop(key, None):
                try:
                    await errand()
                except Exception:
                    log.exception("The errand %s failed", key)
        finally:
            del self._running[key]
