"""Files that members upload and download."""

import gzip
import io
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from rules.errors import BadFile, Refusal
from rules.names import fold

KB = 1024
MB = 1024 * KB
PLAIN_UP_TO = 20 * MB  # a larger file is compressed, whatever the server allows

# With more to choose from, a short Western file is often taken for another.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
_NOT_TEXT = "This is not text that I can read. Save it as UTF-8, and upload it again."


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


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


def encoding_of(content: bytes) -> str:
    """Name the encoding of an upload, or of its first bytes. Whatever can be UTF-8 is that."""
    from charset_normalizer import from_bytes  # only the process that reads uploads needs it

    possible = [each.encoding for each in from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)]
    if not possible:
        raise BadFile(_NOT_TEXT)
    return "utf_8_sig" if "utf_8" in possible else possible[0]


def decode(content: bytes) -> str:
    text = content.decode(encoding_of(content))
    if "\0" in text:
        raise BadFile(_NOT_TEXT)
    return text


def file_name(title: str, ending: str) -> str:
    words = ["".join(filter(_is_plain, fold(word))) for word in title.split()]
    return f"{'-'.join(filter(None, words)) or 'campaign'}-{ending}"


class Packer:
    """Builds a file piece by piece, and compresses it once it outgrows Discord's limit."""

    def __init__(self, name: str, limit: int) -> None:
        self._name = name
        self._limit = limit
        self._content = io.BytesIO()
        self._compressor: gzip.GzipFile | None = None

    def write(self, piece: bytes) -> None:
        is_too_large = self._content.tell() + len(piece) > min(self._limit, PLAIN_UP_TO)
        if is_too_large and self._compressor is None:  # begin again, compressing
            piece = self._content.getvalue() + piece
            self._content = io.BytesIO()
            self._compressor = gzip.GzipFile(
                fileobj=self._content, mode="wb", compresslevel=6, mtime=0
            )
        (self._compressor or self._content).write(piece)
        self._require_room()

    def file(self) -> File:
        if self._compressor:
            self._compressor.close()
            self._require_room()
        name = f"{self._name}.gz" if self._compressor else self._name
        return File(name, self._content.getvalue())

    def _require_room(self) -> None:
        if self._content.tell() > self._limit:
            raise Refusal(
                f"Even compressed, the file passes the limit of {size_text(self._limit)} here.",
                "Ask whoever hosts the bot for a backup.",
            )


def fitted(file: File, limit: int) -> File:
    """Compress a file if Discord would refuse it as it is."""
    packer = Packer(file.name, limit)
    packer.write(file.content)
    return packer.file()


def _is_plain(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()
