"""The way into the game: find the campaign, and run one function on it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

from db import campaigns, openings, successors
from db.backups.store import Store
from db.campaigns import DEFAULT_PLACE, Campaign
from db.connection import Reader, Transaction
from db.database import Database
from db.openings import Caller, Opening
from db.slots import Slots
from game.core import foretelling, questions
from game.core.reports import Stamp
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Feature, Rehearse, Turn
from game.core.worker import Worker
from rules.dice import DiceSource
from rules.errors import Refusal
from rules.names import MAX_NAME, channel_mark, one_line, some_of

P = ParamSpec("P")
T = TypeVar("T")


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class CampaignGone(Refusal):
    """A control names a campaign that the server does not have."""


class SharedChannel(Refusal):
    """Several campaigns post in the channel, so a command there could mean any of them."""


class _NoCampaign(Exception):
    pass


class Game:
    """The functions that it is given are ordinary ones, and run on the database's threads."""

    def __init__(
        self,
        database: Database,
        features: Sequence[Feature],
        *,
        rehearse: Rehearse | None = None,
        source: DiceSource = system_dice,
        store: Store | None = None,
    ) -> None:
        self.database = database
        self.features = features
        self.rehearse = rehearse  # without it, booked weeks take a second question
        self.source = source
        self.store = store  # of backups, beside which an erasure is noted
        # Two, so that nobody's roster waits for another server's whole campaign.
        self.quick_worker = Worker(seconds=60, processes=2)
        self.slow_worker = Worker(seconds=600)
        self.erasing_worker = Worker(seconds=300)  # apart, so as not to wait for an import
        self.staging = Slots(1)  # or a command could wait for a part of every import at once
        self._handing_out = Slots(1)
        self._waiting_studies: dict[Hashable, asyncio.Task[Any]] = {}

    async def play(
        self,
        request: Request,
        act: Callable[Concatenate[Turn, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Act in one transaction, and return once it is committed.

        Raise `Unforetold`, with nothing done, if the member has yet to hear what weeks it upsets.
        """

        def work(transaction: Transaction) -> tuple[T, list[Stamp]]:
            opening = _opening(transaction, request)
            if opening.applied_as:
                raise Refusal(f"That was done already, as action {opening.applied_as}.")
            turn = Turn(transaction, request, opening, self.source, self.features, self.rehearse)
            if request.answering:
                turn.answered = questions.take(transaction, request, request.answering)
            report = act(turn, *args, **kwargs)
            foretelling.require_foretold(turn)
            turn.tell_of_weeks()
            return report, turn.stamps

        report, stamps = await self._with_campaign(request, lambda: self.database.transact(work))
        request.committed.extend(stamps)
        return report

    async def look(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a little, without waiting for writers."""
        work = _in_scene(request, lambda scene: read(scene, *args, **kwargs))
        return await self._with_campaign(request, lambda: self.database.look(work))

    async def study(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a lot, without holding up those who only look."""
        work = _in_scene(request, lambda scene: read(scene, *args, **kwargs))
        return await self._with_campaign(request, lambda: self.database.study(work))

    async def study_together(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Study what is the same for every member, once for all who are waiting for it.

        Nobody joins a study that has begun, so nobody is shown what was undone before they asked.
        """
        where = (request.guild, request.campaign, request.channel, request.is_tap)
        key = (where, read, args, tuple(kwargs.items()))
        work = _in_scene(request, lambda scene: read(scene, *args, **kwargs))

        def close_to_others() -> None:
            if self._waiting_studies.get(key) is task:
                del self._waiting_studies[key]

        def begin(reader: Reader) -> T:
            close_to_others()
            return work(reader)

        task: asyncio.Task[T] | None = self._waiting_studies.get(key)
        if task is None:
            studying = self._with_campaign(request, lambda: self.database.study(begin))
            task = self._waiting_studies[key] = asyncio.create_task(studying)
            task.add_done_callback(lambda _: close_to_others())  # it may fail before it begins
        result = await asyncio.shield(task)
        async with self._handing_out.taken():  # or all their replies would be worded in one go
            await asyncio.sleep(0)
        return result

    async def _with_campaign(self, request: Request, work: Callable[[], Awaitable[T]]) -> T:
        """A server's default campaign appears on first use."""
        while True:
            try:
                return await work()
            except _NoCampaign:
                name = one_line(request.guild_name)[:MAX_NAME] or "The Season"
                await self.database.transact(campaigns.found, request.guild, DEFAULT_PLACE, name)


def _caller(request: Request) -> Caller:
    if not request.guild:
        raise Refusal("The game is played in a server.", "Use this command in one of its channels.")
    channel, category = request.places
    return Caller(
        member=request.member,
        interaction=request.interaction,
        guild=request.guild,
        campaign=request.campaign,
        channel=channel,
        category=category,
        thread=None if request.channel == channel else request.channel,
    )


def _in_scene(request: Request, read: Callable[[Scene], T]) -> Callable[[Reader], T]:
    def work(reader: Reader) -> T:
        return read(Scene(reader, request, _opening(reader, request)))

    return work


def _opening(reader: Reader, request: Request) -> Opening:
    caller = _caller(request)
    if opening := openings.read(reader, caller):
        return opening
    if request.campaign:
        return _successors_opening(reader, caller, request.campaign)
    if sharing := openings.posting(reader, caller):
        raise _shared_by(sharing)
    raise _NoCampaign


def _successors_opening(reader: Reader, caller: Caller, former: int) -> Opening:
    """Follow a member's control to the import of its campaign. The bot's own work ends with it."""
    found = successors.find(reader, caller.guild, former) if caller.member else []
    if len(found) == 1:
        opening = openings.read(reader, caller._replace(campaign=found[0]))
        if opening:
            return opening
    doubt = "I cannot tell that any campaign here is the same one"
    if found:
        doubt = "this server has several copies of it"
    raise CampaignGone(
        f"That campaign has been deleted or replaced, and {doubt}.",
        "Use /play for the campaign that is played here now.",
    )


def _shared_by(sharing: list[Campaign]) -> SharedChannel:
    places = [
        f"{each.name} in {channel_mark(each.place_id)}"
        if each.place_id
        else f"{each.name} in any channel that no other campaign uses"
        for each in sharing
    ]
    return SharedChannel(
        "Several campaigns post here, and I cannot tell which you mean.",
        "Tap a button under its Gazette or reminder, or type the command where it is played: "
        f"{some_of(places)}.",
    )
