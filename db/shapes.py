"""Reading the types of stored records, to find what their fields are marked as."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rules.frame import Mark


@cache
def options(annotation: Any) -> list[Any]:
    """The plain types that a value may have, None aside."""
    origin = get_origin(annotation)
    inner = get_args(annotation)
    if origin is Annotated:
        return options(inner[0])
    if origin in (Union, UnionType):
        return [option for each in inner for option in options(each)]
    return [] if annotation is NoneType else [annotation]


@cache
def is_marked(annotation: Any, mark: Mark) -> bool:
    origin = get_origin(annotation)
    inner = get_args(annotation)
    if origin is Annotated:
        return mark in inner
    return origin in (Union, UnionType) and any(is_marked(each, mark) for each in inner)


def field_types(shape: Any) -> dict[str, Any]:
    return {each.name: each.type for each in fields(shape)}


def shapes_within(annotation: Any) -> Iterator[Any]:
    """Every dataclass that a value of this type can hold."""
    for option in options(annotation):
        if is_dataclass(option):
            yield option
            inner_types = tuple(field_types(option).values())
        else:
            inner_types = get_args(option)
        for inner in inner_types:
            yield from shapes_within(inner)


def member_fields(*roots: Any) -> set[str]:
    return {
        name
        for root in roots
        for shape in shapes_within(root)
        for name, annotation in field_types(shape).items()
        if is_marked(annotation, Mark.MEMBER)
    }
