"""What `equerry restore` says."""

from datetime import UTC, datetime
from pathlib import Path

from db.backups.store import Store, lineage_of
from game.backups.restoring import Restored
from rules.numbers import counted

_KINDS = {"daily": "daily", "upgrade": "before an upgrade", "replaced": "set aside by a restore"}


def listing(store: Store) -> str:
    copies = [copy for copy in reversed(store.copies()) if copy.path.is_file()]
    if not copies:
        return f"There are no backups in {store.folder}."
    live = lineage_of(store.database)
    lines = ["Backups, the newest first:"]
    for copy in copies:
        facts = [_KINDS[copy.kind], str(copy.day), f"{copy.path.stat().st_size / 2**20:,.1f} MB"]
        if copy.lineage.is_foreign_to(live):
            facts.append("of another database, so it never expires")
        if not copy.lineage.is_readable:
            facts.append("damaged")
        lines.append(f"  {copy.path}  ({', '.join(facts)})")
    return "\n".join([*lines, "Stop the bot, and then: equerry restore BACKUP"])


def account(backup: Path, restored: Restored) -> str:
    contents = restored.contents
    lines = [
        f"Restored {backup}: {counted(contents.campaigns, 'campaign')}, "
        f"{counted(contents.actions, 'action')}."
    ]
    if contents.last_played:
        moment = datetime.fromtimestamp(contents.last_played, UTC)
        lines.append(f"Its last action was on {moment:%Y-%m-%d at %H:%M} UTC.")
    if restored.forgotten_again:
        lines.append(f"Forgot {counted(restored.forgotten_again, 'member')} again.")
    if restored.unrepeatable:
        lines.append(
            f"It is older than the bot's notes of {counted(restored.unrepeatable, 'erasure')}, "
            "which could not be repeated. Tell your members to use /privacy forget again."
        )
    if restored.set_aside:
        lines.append(f"The old files are in {restored.set_aside}.")
    return "\n".join([*lines, "Start the bot when you are ready."])
