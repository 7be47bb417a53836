"""Differences between JSON documents, as merge patches (RFC 7396): null removes a key."""

from collections.abc import Iterator
from typing import Any

Document = dict[str, Any]


def difference(old: Document, new: Document) -> Document:
    """The patch that turns `old` into `new`."""
    patch: Document = {key: None for key in old if key not in new}
    for key, value in new.items():
        was = old.get(key)
        if value is not was and (value != was or not _same_kinds(value, was)):
            nested = isinstance(value, dict) and isinstance(was, dict)
            patch[key] = difference(old[key], value) if nested else value
    return patch


def _same_kinds(first: Any, second: Any) -> bool:
    """Tell whether two equal values are alike in type too, since Python takes 0 for false."""
    if isinstance(first, dict):
        return all(_same_kinds(value, second[key]) for key, value in first.items())
    if isinstance(first, list):
        return all(map(_same_kinds, first, second))
    return isinstance(first, bool) == isinstance(second, bool)


def patched(document: Document, patch: Document) -> Document:
    result = dict(document)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            was = result.get(key)
            result[key] = patched(was if isinstance(was, dict) else {}, value)
        else:
            result[key] = value
    return result


def leaves(document: Document, *path: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Every plain value, with the keys that lead to it."""
    for key, value in document.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, *path, key)
        else:
            yield (*path, key), value


def value_at(document: Any, path: tuple[str, ...], otherwise: Any = None) -> Any:
    for key in path:
        document = document.get(key) if isinstance(document, dict) else None
    return otherwise if document is None else document
