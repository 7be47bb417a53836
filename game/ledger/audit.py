"""Checking a database file, and that every ledger replays to its sheets."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from db import campaigns, integrity, ledger, states
from db.campaigns import Campaign
from db.connection import Reader, blaming, study
from db.kinds import KINDS
from db.migration import require_current
from game.ledger.replay import BrokenLedger, Replay


@dataclass
class Audit:
    faults: list[str] = field(default_factory=list)
    campaigns: int = 0
    actions: int = 0


async def audit(path: Path) -> Audit:
    with blaming(path):
        return await study(path, partial(_audit, path))


async def _audit(path: Path, reader: Reader) -> Audit:
    await require_current(reader, path)
    found = Audit(await integrity.faults(reader))
    for campaign in await campaigns.every(reader):
        replay = Replay()
        try:
            faults = await _disagreements(reader, campaign, replay)
        except (BrokenLedger, ValueError) as error:
            faults = [" ".join(str(error).split())]
        found.faults += [f"{campaign.name} (campaign {campaign.id}): {each}" for each in faults]
        found.campaigns += 1
        found.actions += replay.last_action
    return found


async def _disagreements(reader: Reader, campaign: Campaign, replay: Replay) -> list[str]:
    async for action in ledger.everything(reader, campaign.id):
        replay.apply(action)
    faults = []
    if (campaign.month, campaign.house_rules) != (replay.month, replay.house_rules):
        faults.append("the month or the house rules differ from the ledger's")
    for kind in KINDS:
        faults += replay.disagreements(kind, await states.documents(reader, kind, campaign.id))
    return faults
