"""Dice notation, such as 4d6kh3 or (1d6 + level) * 10, for /roll and the rulebook's amounts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules.dice import DiceSource
from rules.frame import Name, Total
from rules.rolls.notation_odds import Tally, span
from rules.rolls.notation_syntax import (
    MAX_DICE,
    MAX_LENGTH,
    MAX_SIDES,
    OPERATIONS,
    Bracketed,
    Negated,
    Node,
    Operation,
    Pool,
    extent,
    leaves,
    read,
)


@dataclass(frozen=True)
class Thrown:
    """Some like dice as they fell. `dropped` holds the places, from 0, of those not kept."""

    sides: Annotated[int, Field(ge=2, le=MAX_SIDES)]
    faces: Annotated[tuple[int, ...], Field(min_length=1, max_length=MAX_DICE)]
    dropped: Annotated[tuple[int, ...], Field(max_length=MAX_DICE)] = ()

    def __post_init__(self) -> None:
        if not all(1 <= face <= self.sides for face in self.faces):
            raise ValueError("a face is not on its die")
        if not all(0 <= place < len(self.faces) for place in self.dropped):
            raise ValueError("a dropped die was never thrown")

    @property
    def total(self) -> int:
        return sum(face for place, face in enumerate(self.faces) if place not in self.dropped)


@dataclass(frozen=True)
class Named:
    """A name, with the value that it had."""

    name: Name
    value: Total


Part = Literal["+", "-", "*", "/", "(", ")", "negative"] | Total | Named | Thrown


@dataclass(frozen=True)
class Evaluated:
    """What an expression came to, with its parts in the order in which they were written."""

    total: Total
    parts: Annotated[tuple[Part, ...], Field(min_length=1, max_length=MAX_LENGTH)]

    @property
    def faces(self) -> tuple[tuple[int, int], ...]:
        """The sides and face of every die in the order thrown, whether kept or dropped."""
        pools = [part for part in self.parts if isinstance(part, Thrown)]
        return tuple((pool.sides, face) for pool in pools for face in pool.faces)


@dataclass(frozen=True)
class Expression:
    """Text that has been read. Each method needs a value or range for each of its `names`."""

    tree: Node
    names: frozenset[str]
    has_dice: bool

    def evaluate(self, throw: DiceSource, /, **values: int) -> Evaluated:
        """Throw the dice from left to right. Any refusal comes before the first is thrown."""
        self._require_safe(values)
        parts: list[Part] = []
        total = _worked(self.tree, throw, values, parts)
        return Evaluated(total=total, parts=tuple(parts))

    def bounds(self, /, **ranges: tuple[int, int]) -> tuple[int, int]:
        """No total lies outside these. They may be too wide if a name is used twice."""
        return span(self.tree, ranges)

    def distribution(self, /, **values: int) -> dict[int, Fraction]:
        """The exact chance of each total, lowest first. It is refused beyond `MAX_WORK` steps."""
        self._require_safe(values)
        used = frozenset((name, values[name]) for name in self.names)
        return dict(_chances(self.tree, used))

    def mean(self, **values: int) -> Fraction:
        chances = self.distribution(**values)
        return sum((total * chance for total, chance in chances.items()), start=Fraction(0))

    def _require_safe(self, values: Mapping[str, int]) -> None:
        span(self.tree, {name: (value, value) for name, value in values.items()})


def parse_start(text: str, names: Collection[str]) -> tuple[Expression, str]:
    """Read as much of the text as is notation, and return the rest beside it."""
    start = text[: extent(text, tuple(names))].rstrip()
    return parse(start, tuple(names)), text.removeprefix(start)


@lru_cache(maxsize=1024)
def parse(text: str, names: tuple[str, ...] = ()) -> Expression:
    """Read text in which `names` are the only words allowed, or refuse it."""
    tree = read(text, names)
    expression = Expression(
        tree=tree,
        names=frozenset(leaf for leaf in leaves(tree) if isinstance(leaf, str)),
        has_dice=any(isinstance(leaf, Pool) for leaf in leaves(tree)),
    )
    if not expression.names:
        expression.bounds()  # with no values to wait for, unsafe arithmetic is refused at once
    return expression


@lru_cache(maxsize=128)
def _chances(tree: Node, values: frozenset[tuple[str, int]]) -> Mapping[int, Fraction]:
    ways = Tally(dict(values)).ways(tree)
    throws = sum(ways.values())
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}


def _worked(node: Node, throw: DiceSource, values: Mapping[str, int], parts: list[Part]) -> int:
    """Work out a node's value, and add its parts to `parts`."""
    match node:
        case int():
            parts.append(node)
            return node
        case str():
            parts.append(Named(name=node, value=values[node]))
            return values[node]
        case Pool():
            thrown = _thrown(node, throw)
            parts.append(thrown)
            return thrown.total
        case Negated():
            parts.append("negative")
            return -_worked(node.inner, throw, values, parts)
        case Bracketed():
            parts.append("(")
            inner = _worked(node.inner, throw, values, parts)
            parts.append(")")
            return inner
        case Operation():
            left = _worked(node.left, throw, values, parts)
            parts.append(node.symbol)
            right = _worked(node.right, throw, values, parts)
            return OPERATIONS[node.symbol](left, right)


def _thrown(pool: Pool, throw: DiceSource) -> Thrown:
    faces = tuple(throw(pool.sides) for _ in range(pool.count))
    best_first = sorted(range(pool.count), key=faces.__getitem__, reverse=not pool.keeps_lowest)
    return Thrown(sides=pool.sides, faces=faces, dropped=tuple(sorted(best_first[pool.keep :])))
