"""Checking a database file, and that every ledger replays to its sheets."""

from dataclasses import dataclass, field
from pathlib import Path

from db import campaigns, integrity, ledger, states
from db.backups.copying import scratch_beside
from db.campaigns import Campaign
from db.connection import Reader, blaming, reading
from db.errors import UnusableDatabase
from db.kinds import KINDS
from db.migration import copy_up_to_date, is_current
from game.ledger.replay import BrokenLedger, Replay


@dataclass
class Audit:
    faults: list[str] = field(default_factory=list)
    campaigns: int = 0
    actions: int = 0
    last_played: int = 0  # in Unix seconds


def audit(path: Path) -> Audit:
    """Check a file of any version. An earlier one is read through a migrated copy."""
    if is_current(path):
        return _audit_current(path)
    with scratch_beside(path) as copy:
        copy_up_to_date(path, copy)
        return _audit_current(copy)


def require_sound(path: Path, known_as: str | None = None) -> Audit:
    found = audit(path)
    if found.faults:
        first = " ".join(found.faults[0].split())
        raise UnusableDatabase(f"{known_as or path} fails the check: {first}.")
    return found


def _audit_current(path: Path) -> Audit:
    with blaming(path), reading(path) as reader:
        try:
            return _audit(reader)
        except ValueError as error:  # a campaign's own row is past reading
            return Audit([" ".join(str(error).split())])


def _audit(reader: Reader) -> Audit:
    found = Audit(integrity.faults(reader))
    for campaign in campaigns.every(reader):
        replay = Replay()
        try:
            faults = _disagreements(reader, campaign, replay)
        except (BrokenLedger, ValueError) as error:
            faults = [" ".join(str(error).split())]
        found.faults += [f"{campaign.name} (campaign {campaign.id}): {each}" for each in faults]
        found.campaigns += 1
        found.actions += replay.last_action
    found.last_played = integrity.last_played(reader)
    return found


def _disagreements(reader: Reader, campaign: Campaign, replay: Replay) -> list[str]:
    for action in ledger.everything(reader, campaign.id):
        replay.apply(action)
    faults = []
    if (campaign.month, campaign.house_rules) != (replay.month, replay.house_rules):
        faults.append("the month or the house rules differ from the ledger's")
    for kind in KINDS:
        faults += replay.disagreements(kind, states.documents(reader, kind, campaign.id))
    return faults
