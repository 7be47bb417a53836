"""Packing the club's site into a zip, for a GM to download or for the host to write."""

import io
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from pathlib import Path
from stat import S_IFREG
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from db import campaigns, ledger
from db.backups.copying import put_in_place, scratch_beside
from db.campaigns import Campaign
from db.connection import Reader, blaming, reading
from db.errors import UnusableDatabase
from db.migration import is_current
from game.core.engine import Game
from game.core.files import File, file_name, size_text
from game.core.reports import Download
from game.core.request import Request
from game.core.scene import Scene
from game.site import contents
from game.site.contents import Site, without_ids
from rules.errors import BadFile, Refusal

_Typesetter = Callable[[Site], Iterable[File]]  # it goes to another process, so it must have a name

SMALL_MONTHS = 60
_SMALL_LEDGER = 2_000_000  # characters, which take about a second to set
_READABLE_BY_ALL = (S_IFREG | 0o644) << 16  # or a web server could not read what was unpacked


async def export(game: Game, request: Request, typeset: _Typesetter, upload_limit: int) -> Download:
    """A large site is made in another process, since a thread would slow every other command.

    A small one takes less time than that process would take to start.
    """
    campaign, is_small = await game.study(request, _campaign_of_gm)
    database = game.database.path.absolute()
    job = partial(_packed, campaign, request.now, typeset, upload_limit)
    try:
        if is_small:
            content = await game.database.study(job)
        else:
            content = await game.slow_worker.call(partial(_read_apart, database, job))
    except BadFile:
        raise _too_large(campaign, "takes more memory or time than the bot can spare") from None
    return Download(
        f"The site of {campaign.name}. Unpack it and open index.html, or put the folder on any web "
        "host. It holds only what every member may see.",
        File(file_name(without_ids(campaign.name), "site.zip"), content),
    )


def write(database: Path, number: int, target: Path, now: datetime, typeset: _Typesetter) -> str:
    """Write a campaign's site with no limit on its size, and return the campaign's name.

    The zip takes its name only once it is whole, so a failure spares any earlier one.
    """
    if target.suffix.lower() != ".zip" or target.resolve() == database.resolve():
        raise Refusal(f"The site cannot be written to {target}.", "Name a .zip file.")
    if not is_current(database):
        raise UnusableDatabase(
            f"{database} is empty or not yet migrated. Start `equerry run` once."
        )
    with blaming(database), reading(database) as reader:
        campaign = _numbered(number, reader)
        with scratch_beside(target) as unfinished, blaming(target):
            with unfinished.open("wb") as file:
                _pack(campaign, now, typeset, file, reader, limit=None)
            put_in_place(unfinished, target)
    return campaign.name


def _campaign_of_gm(scene: Scene) -> tuple[Campaign, bool]:
    """Return the campaign, and whether its site is a small one."""
    scene.require_gm("export the site")
    campaign = scene.campaign
    is_young = campaign.month <= SMALL_MONTHS
    return campaign, is_young and ledger.size(scene.reader, campaign.id) <= _SMALL_LEDGER


def _numbered(number: int, reader: Reader) -> Campaign:
    known = {each.id: each for each in campaigns.every(reader)}
    if number not in known:
        listed = "".join(f"\n{each.id}: {each.name}" for each in known.values())
        raise Refusal(f"There is no campaign {number}.", f"The database has:{listed or ' none.'}")
    return known[number]


def _read_apart(database: Path, job: Callable[[Reader], bytes]) -> bytes:
    with reading(database) as reader:
        return job(reader)


def _packed(
    campaign: Campaign, now: datetime, typeset: _Typesetter, limit: int, reader: Reader
) -> bytes:
    file = io.BytesIO()
    _pack(campaign, now, typeset, file, reader, limit=limit)
    return file.getvalue()


def _pack(
    campaign: Campaign,
    now: datetime,
    typeset: _Typesetter,
    file: IO[bytes],
    reader: Reader,
    limit: int | None,
) -> None:
    def require_room() -> None:
        if limit is not None and file.tell() > limit:
            raise _too_large(campaign, f"passes the limit of {size_text(limit)} on a file here")

    with ZipFile(file, "w") as archive:
        for page in typeset(contents.read(reader, campaign, now)):
            entry = ZipInfo(page.name, now.timetuple()[:6])
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, page.content, ZIP_DEFLATED)
            require_room()
    require_room()  # with the zip's own list of its files


def _too_large(campaign: Campaign, why: str) -> Refusal:
    return Refusal(
        f"The site of {campaign.name} {why}.",
        "Ask whoever hosts the bot for it. This command writes it at any size, while the bot "
        f"runs: equerry site {campaign.id} site.zip",
    )
