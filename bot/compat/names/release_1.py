"""Names of the first release that the second moved, dropped, or gave other parameters."""

from collections.abc import Sequence
from typing import Any

from bot.compat.names import Form

_ARCHIVE = "bot.compat.adapters.release_1.archive"
_COGS = "bot.compat.adapters.release_1.cogs"
_DB = "bot.compat.adapters.release_1.db"
_GAME = "bot.compat.adapters.release_1.game"
_RECORDS = "bot.compat.adapters.release_1.records"


def _starts_with_a_rulebook(arguments: tuple[Any, ...]) -> bool:
    return bool(arguments) and hasattr(arguments[0], "abilities")


def _ends_with_rows(arguments: tuple[Any, ...]) -> bool:
    return len(arguments) == 2 and isinstance(arguments[1], Sequence)


RETIRED = {
    "cogs.background.poster:Press": f"{_COGS}:Press",
    "cogs.embeds.gazette.columns:diaries": f"{_COGS}:diaries",
    "cogs.embeds.gm.campaign:PINGS_IN_MESSAGE": "cogs.embeds.kit.common:PINGS_IN_MESSAGE",
    "cogs.runtime.buttons:Pressed": f"{_COGS}:Pressed",
    "db.connection:Transaction.catch_up": f"{_DB}:catch_up",
    "db.connection:Write": f"{_DB}:Write",
    "db.connection:snapshot": f"{_DB}:snapshot",
    "db.database:Database.serve": f"{_DB}:serve",
    "db.ledger:latest_touching": f"{_DB}:latest_touching",
    "db.ledger:public_in_month": f"{_DB}:public_in_month",
    "db.ledger:taken_by": f"{_DB}:taken_by",
    "db.openings:ReadAhead": f"{_DB}:ReadAhead",
    "game.admin.dates:read_moment": f"{_GAME}:read_moment",
    "game.admin.dates:set_schedule": f"{_GAME}:set_schedule",
    "game.core.scene:HOW_TO_START": f"{_GAME}:HOW_TO_START",
    "game.ledger.replay:Replay.of_kind": f"{_RECORDS}:of_kind",
    "game.ledger.undo:ask_to_undo": f"{_GAME}:ask_to_undo",
    "game.play.battle:Fought.battle": f"{_RECORDS}:fate_battle",
    "game.play.battle:Fought.character": f"{_RECORDS}:fate_character",
    "game.play.battle:Fought.ended": f"{_RECORDS}:fate_ended",
    "game.play.call:ABSENT_PAGE": f"{_GAME}:ABSENT_PAGE",
    "game.play.character:Sheet.month": f"{_RECORDS}:campaign_month",
    "game.play.character:Sheet.pace": f"{_RECORDS}:campaign_pace",
    "game.play.orders:AllPlans.month": f"{_RECORDS}:campaign_month",
    "game.play.orders:Plan.due_at": f"{_RECORDS}:campaign_due_at",
    "game.play.orders:Plan.month": f"{_RECORDS}:campaign_month",
    "game.play.orders:resolve": f"{_GAME}:resolve",
    "game.play.race:RaceRun": "game.play.running:RaceRun",
    "game.play.race:run": "game.play.running:run",
    "game.reports.gazette:Diary.end": f"{_RECORDS}:diary_end",
    "game.reports.gazette:Gazette.battles": f"{_RECORDS}:battles",
    "game.reports.gazette:Gazette.checks": f"{_RECORDS}:checks",
    "game.reports.gazette:Gazette.title": f"{_RECORDS}:campaign_name",
    "game.reports.gazette:Mover.former_place": f"{_RECORDS}:former_place",
    "game.reports.gazette:Mover.gain": f"{_RECORDS}:gain",
    "game.transfer.archive:CHUNK": "game.transfer.archive_format:CHUNK",
    "game.transfer.archive_format:Archive": f"{_ARCHIVE}:Archive",
    "game.transfer.archive_format:Front.calls": f"{_ARCHIVE}:calls",
    "game.transfer.archive_format:Front.characters": f"{_ARCHIVE}:characters",
    "game.transfer.archive_format:Front.format": "game.transfer.archive_format:FORMAT",
    "game.transfer.archive_format:Front.mounts": f"{_ARCHIVE}:mounts",
    "game.transfer.archive_format:Front.races": f"{_ARCHIVE}:races",
    "game.transfer.archive_format:Front.version": "game.transfer.archive_format:VERSION",
    "game.transfer.archive_format:action_line": f"{_ARCHIVE}:action_line",
    "game.transfer.privacy:export": "game.transfer.personal_data:export",
    "game.transfer.roster:parse": f"{_GAME}:parse",
    "game.transfer.spreadsheet:MAX_SHEETS": f"{_GAME}:MAX_SHEETS",
    "game.transfer.spreadsheet:MAX_UNPACKED": "game.transfer.spreadsheet:MAX_FILE",
    "game.transfer.spreadsheet:to_grid": f"{_GAME}:to_grid",
}

EARLIER_FORMS = {
    "cogs.background.cards:Cards": Form(f"{_COGS}:cards"),
    "cogs.background.cards:Cards.refresh": Form(f"{_COGS}:refresh"),
    "cogs.background.clock:Clock": Form(f"{_COGS}:clock"),
    "cogs.commands.inspection:show": Form(f"{_COGS}:show"),
    "db.campaigns:Campaign": Form(f"{_RECORDS}:campaign"),
    "game.admin.schedule:Reminder": Form(f"{_RECORDS}:reminder"),
    "game.ledger.undo:Undone": Form(f"{_RECORDS}:undone"),
    "game.play.battle:Fought": Form(f"{_RECORDS}:fought"),
    "game.play.orders:require_bookable": Form(
        f"{_GAME}:require_bookable", applies=_starts_with_a_rulebook, was_synchronous=True
    ),
    "game.reports.gazette:Diary": Form(f"{_RECORDS}:diary"),
    "game.reports.history:Career": Form(f"{_RECORDS}:career"),
    "game.reports.history:Milestone": Form(f"{_RECORDS}:milestone"),
    "game.reports.odds:Prospects": Form(f"{_RECORDS}:prospects"),
    "game.transfer.archive_format:Front": Form(f"{_ARCHIVE}:whole_front"),
    "game.transfer.archive_format:read": Form(f"{_ARCHIVE}:read"),
    "game.transfer.archive_format:write": Form(f"{_ARCHIVE}:write"),
    "game.transfer.roster:take_in": Form(f"{_GAME}:take_in", applies=_ends_with_rows),
}
