"""Who gets in: each interaction once, and each member at a civil rate."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from db.slots import Slots
from rules.errors import Refusal
from rules.numbers import counted

HEAVY = 5  # a chart or a file counts as this many commands
REMEMBERED = 4096  # interactions; the ledger refuses a repeat of any older action
MINUTE = 60
_BETWEEN_PINGS = 60 * MINUTE


class Gate:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._seen: OrderedDict[int, None] = OrderedDict()
        # When each member's allowance will be whole again, the least recent caller first.
        self._rested_at: OrderedDict[int, float] = OrderedDict()
        self._at_heavy_work: set[int] = set()  # members whose chart or file is being made
        self._pinged_at: dict[tuple[int, int], float] = {}  # by campaign and month
        self.in_flight: set[asyncio.Task[object]] = set()
        self.charts = Slots(1)  # they are drawn on one thread
        self.is_shut = False

    @contextmanager
    def tracking(self) -> Iterator[None]:
        """Note the running task, so that a shutdown can wait for it."""
        task = asyncio.current_task()
        assert task
        self.in_flight.add(task)
        try:
            yield
        finally:
            self.in_flight.remove(task)

    def is_repeat(self, interaction: int) -> bool:
        """Note an interaction, and tell whether it has come before."""
        if interaction in self._seen:
            return True
        self._seen[interaction] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def is_new_to(self, guild: int, member: int) -> bool:
        """Note a member, and tell whether this is their first visit to the server.

        A visit is forgotten once many others have come, or the bot restarts.
        """
        return not self.is_repeat(hash((guild, member)))

    def admit_ping(self, campaign: int, month: int, now: float) -> None:
        """Let the GMs ping a month's players, or refuse if they have lately. A restart forgets."""
        recent = {key: at for key, at in self._pinged_at.items() if now - at < _BETWEEN_PINGS}
        if (campaign, month) in recent:
            minutes = math.ceil((recent[campaign, month] + _BETWEEN_PINGS - now) / MINUTE)
            raise Refusal(
                "The players have been pinged within the hour.",
                f"Try again in {counted(minutes, 'minute')}.",
            )
        self._pinged_at = recent | {(campaign, month): now}

    @contextmanager
    def admit(self, member: int, now: float, *, heavy: bool) -> Iterator[None]:
        """Let a member's command run, or refuse it. A rate of 0 sets no limits."""
        if self.is_shut:
            raise Refusal("The bot is restarting, and nothing was done.", "Try again in a minute.")
        if not self._per_minute:
            yield
            return
        if heavy and member in self._at_heavy_work:
            raise Refusal(
                "Your last chart or file is still in hand.", "Please ask again in a moment."
            )
        self._charge(member, now, HEAVY if heavy else 1)
        if not heavy:
            yield
            return
        self._at_heavy_work.add(member)
        try:
            yield
        finally:
            self._at_heavy_work.discard(member)

    def _charge(self, member: int, now: float, commands: int) -> None:
        """Take seconds from a member's allowance, which holds a minute and refills with time."""
        cost = min(MINUTE, commands * MINUTE / self._per_minute)
        rested_at = max(now, self._rested_at.get(member, now)) + cost
        wait = round(rested_at - now - MINUTE, 3)
        if wait > 0:
            raise Refusal(
                "Gently, if you please: that is more than the bot takes from one member in a "
                "minute.",
                f"Try again in {counted(math.ceil(wait), 'second')}.",
            )
        self._rested_at[member] = rested_at
        self._rested_at.move_to_end(member)
        # A member whose allowance is whole again need not be remembered.
        while next(iter(self._rested_at.values())) < now:
            self._rested_at.popitem(last=False)
