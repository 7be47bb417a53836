"""Telling a roster from a whole campaign, and reading either outside any transaction."""

from functools import partial

from game.core.engine import Game
from game.core.files import Upload
from game.core.intents import ImportRoster
from game.core.reports import Report
from game.core.request import Request
from game.roster import roster, spreadsheet
from game.transfer import archive
from rules.errors import BadFile, Refusal


async def ask_to_import(
    game: Game, request: Request, upload: Upload, sheet: str | None = None
) -> Report:
    rulebook, fields = await game.look(request, roster.vocabulary_for_gm)
    name = upload.name.lower()
    if name.endswith(".toml"):
        raise BadFile("This looks like house rules. Upload it with /campaign rules.")
    if name.endswith((".json", ".gz")) and not name.endswith(".csv.gz"):
        if sheet:
            raise Refusal("A whole campaign has no sheets.", "Leave the sheet option out.")
        return await archive.ask_to_move_in(game, request, upload)
    parser = partial(spreadsheet.parse, rulebook, fields, sheet)
    parsed = await game.quick_worker.parse(upload, spreadsheet.MAX_FILE, parser)
    return await game.play(request, roster.take_in, ImportRoster(parsed))
