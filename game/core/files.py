"""Files that members upload and download."""

import gzip
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from charset_normalizer import from_bytes

from game.core.outcomes import File
from rules.errors import BadFile, Refusal
from rules.names import fold

KB = 1024
MB = 1024 * KB


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    download: Callable[[], Awaitable[bytes]]

    async def read(self, limit: int) -> bytes:
        if self.size > limit:
            raise BadFile(f"This file has {size_text(self.size)}; the limit is {size_text(limit)}.")
        return await self.download()


def size_text(size: int) -> str:
    return f"{size / MB:,.4g} MB" if size >= MB else f"{size / KB:,.4g} KB"


def decode(content: bytes) -> str:
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise BadFile("This is not text that I can read. Save it as UTF-8, and upload it again.")
    return str(text)


def file_name(title: str, ending: str) -> str:
    words = ["".join(filter(_is_plain, fold(word))) for word in title.split()]
    return f"{'-'.join(filter(None, words)) or 'campaign'}-{ending}"


def fitted(file: File, limit: int) -> File:
    """Compress a file if Discord would refuse it as it is."""
    if len(file.content) > limit:
        file = File(f"{file.name}.gz", gzip.compress(file.content, mtime=0))
    if len(file.content) > limit:
        raise Refusal(
            f"Even compressed, the file passes Discord's limit of {size_text(limit)} here. "
            "Ask whoever hosts the bot for a backup."
        )
    return file


def _is_plain(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()
