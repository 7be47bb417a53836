"""Documents kept in a temporary file, where there are too many to hold in memory."""

import errno
import sqlite3
from collections.abc import Hashable, Iterator, MutableMapping
from itertools import count
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from db.errors import StorageTrouble, translated
from rules.patches import Document

_K = TypeVar("_K", bound=Hashable)


class Shelf(MutableMapping[_K, Document]):
    """Only its keys are in memory, and each look-up gives a fresh copy."""

    def __init__(self) -> None:
        self._rows: dict[_K, int] = {}
        self._unused_rows = count()
        # With no name, SQLite makes a file that goes when it is closed or the process ends.
        self._connection = sqlite3.connect("")
        self._execute("PRAGMA journal_mode = OFF")
        self._execute("CREATE TABLE shelf (id INTEGER PRIMARY KEY, document BLOB)")

    def __getitem__(self, key: _K) -> Document:
        rows = self._execute("SELECT document FROM shelf WHERE id = ?", self._rows[key])
        document: Document = from_json(rows[0][0])
        return document

    def __setitem__(self, key: _K, document: Document) -> None:
        row = self._rows.setdefault(key, next(self._unused_rows))
        self._execute("REPLACE INTO shelf VALUES (?, ?)", row, to_json(document))

    def __delitem__(self, key: _K) -> None:
        self._execute("DELETE FROM shelf WHERE id = ?", self._rows.pop(key))

    def __iter__(self) -> Iterator[_K]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def close(self) -> None:
        self._connection.close()

    def _execute(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            if isinstance(translated(error), StorageTrouble):  # but not of the bot's database
                raise OSError(errno.ENOSPC, str(error)) from error
            raise
