"""What a forgotten member's character lets go of, so that it cannot be left behind as a favour.

Each is an ordinary action, which gives no reason, and on which an undo can build.
"""

from dataclasses import replace

from db import states
from game.company import invitations
from game.core.turn import Turn
from game.racing.race import scratch
from rules.characters.character import Character
from rules.company.gathering import Gathering
from rules.stable.mounts import Mount


def let_go(turn: Turn, character: Character) -> None:
    for mount in turn.stable(character):
        if mount.borrower:
            _end_loan(turn, mount)
    for gathering in _open_gatherings(turn):
        if not gathering.rival and any(each.character == character.id for each in gathering.guests):
            invitations.leave(turn, gathering.id, character.id)


def _end_loan(turn: Turn, mount: Mount) -> None:
    """Whatever the mount was to be ridden in goes with it, as it does at its owner's death."""
    for race in states.open_races(turn.reader, turn.campaign.id):
        for entry in race.entries:
            if entry.mount == mount.id:
                scratch(turn, race, entry)
    summary = f"The loan of {mount.name} ends"
    for gathering in _open_gatherings(turn):
        if gathering.rival and any(each.mount == mount.id for each in gathering.company):
            invitations.end(turn, gathering, f"{summary}.")
    turn.draft.update(mount, replace(mount, borrower=None))
    turn.draft.touch(turn.character(mount.owner), turn.character(mount.borrower))
    turn.record("recall", summary)


def _open_gatherings(turn: Turn) -> list[Gathering]:
    return states.with_status(turn.reader, Gathering, turn.campaign.id, "open")
