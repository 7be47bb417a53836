"""Checking a database file, and that every ledger replays to its sheets."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from db import campaigns, integrity, ledger, states
from db.campaigns import Campaign
from db.connection import Reader, blaming, snapshot
from db.migration import require_current
from game.ledger.replay import BrokenLedger, Replay
from rules.patches import Document, difference, leaves, patched


@dataclass
class Audit:
    faults: list[str] = field(default_factory=list)
    campaigns: int = 0
    actions: int = 0


async def audit(path: Path) -> Audit:
    with blaming(path):
        async with snapshot(path) as reader:
            await require_current(reader, path)
            found = Audit(await integrity.faults(reader))
            for campaign in await campaigns.every(reader):
                replay = Replay()
                try:
                    faults = await _disagreements(reader, campaign, replay)
                except (BrokenLedger, ValueError) as error:
                    faults = [" ".join(str(error).split())]
                where = f"{campaign.name} (campaign {campaign.id})"
                found.faults += [f"{where}: {fault}" for fault in faults]
                found.campaigns += 1
                found.actions += replay.last_action
            return found


async def _disagreements(reader: Reader, campaign: Campaign, replay: Replay) -> list[str]:
    async for action in ledger.everything(reader, campaign.id):
        replay.apply(action)
    faults = []
    if (campaign.month, campaign.house_rules) != (replay.month, replay.house_rules):
        faults.append("the month or the house rules differ from the ledger's")
    for kind in states.KINDS.values():
        stored, replayed = await states.documents(reader, kind, campaign.id), replay.of_kind(kind)
        for number in sorted(stored.keys() | replayed.keys()):
            faults += [
                f"{kind} {number} {fault}"
                for fault in _compare(stored.get(number), replayed.get(number))
            ]
    return faults


def _compare(stored: Document | None, replayed: Document | None) -> Iterator[str]:
    if stored is None or replayed is None:
        yield "is missing" if stored is None else "is not in the ledger"
        return
    # Patching an empty document drops the nulls that an erasure leaves.
    for path, value in leaves(difference(patched({}, stored), replayed)):
        yield f"({replayed['name']}) should have {'.'.join(path)} = {value}, by the ledger"
