"""The bound on heavy work: a few jobs run at once, and servers take turns."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

_server = ContextVar("server", default=0)  # 0 for direct messages and the bot's own chores


@contextmanager
def working_for(server: int) -> Iterator[None]:
    """Count whatever slots this task takes as the server's."""
    token = _server.set(server)
    try:
        yield
    finally:
        _server.reset(token)


class Slots:
    """A server holds one slot at most, and its next job goes behind every server that waits."""

    def __init__(self, count: int) -> None:
        self._free = asyncio.Semaphore(count)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def taken(self) -> AsyncIterator[None]:
        own_queue = self._queues.setdefault(_server.get(), asyncio.Lock())
        async with own_queue, self._free:
            yield
