"""The grammar of dice notation, which reads text into a tree. Nothing is ever run as code."""

import operator
import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from rules.errors import Refusal
from rules.names import either, spelt_like

MAX_DICE = 100
MAX_SIDES = 1000
MAX_TERMS = 10  # numbers, names and pools of dice
_MAX_NESTING = 5
MAX_LENGTH = 200

_Operator = Literal["+", "-", "*", "/"]
OPERATIONS: dict[_Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}

_SPELLINGS = str.maketrans("−–—×÷İ", "---*/i")  # the small İ would be two characters
# After a space, a bare d begins more dice, unless it is d1, which no die is.
_CHOICE = r"\s*(?:k[hl]?|[dp][hl])(?![^\W\dx])|d(?=\d)|\s+d(?=1\b)"
_POOL = rf"(?:(?P<count>\d+)\s*)?d\s*(?P<sides>\d+|%)(?:(?P<choice>{_CHOICE})(?P<chosen>\d*))?"
_LETTER = r"[^\W\d]"


@dataclass(frozen=True)
class Pool:
    """Some like dice, of which the highest or lowest `keep` are added up."""

    count: int
    sides: int
    keep: int
    keeps_lowest: bool


@dataclass(frozen=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True)
class Bracketed:
    inner: "Node"


@dataclass(frozen=True)
class Operation:
    left: "Node"
    symbol: _Operator
    right: "Node"


_Leaf = int | str | Pool  # a string is a name
Node = _Leaf | Negated | Bracketed | Operation


def extent(text: str, names: tuple[str, ...]) -> int:
    """How many characters at the start of the text are notation."""
    return _Reader(text, names).extent()


def read(text: str, names: tuple[str, ...]) -> Node:
    tree = _Reader(text, names).whole()
    terms = list(leaves(tree))
    pools = [term for term in terms if isinstance(term, Pool)]
    if len(terms) > MAX_TERMS:
        raise Refusal(f"“{text}” has {len(terms)} terms.", f"Use at most {MAX_TERMS} terms.")
    if sum(pool.count for pool in pools) > MAX_DICE or not all(
        pool.count >= 1 and 2 <= pool.sides <= MAX_SIDES for pool in pools
    ):
        raise Refusal(f"Roll 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES:,} sides.")
    for pool in pools:
        if not 1 <= pool.keep <= pool.count:
            raise Refusal(
                f"{pool.count}d{pool.sides} cannot keep {max(pool.keep, 0)} of its dice.",
                "Keep at least one, and no more than are thrown.",
            )
    return tree


def leaves(node: Node) -> Iterator[_Leaf]:
    match node:
        case Operation():
            yield from leaves(node.left)
            yield from leaves(node.right)
        case Negated() | Bracketed():
            yield from leaves(node.inner)
        case _:
            yield node


def tidied(text: str) -> str:
    return "".join(plain(text).split())


def plain(text: str) -> str:
    """The text in lower case and with a keyboard's signs, each character in its place."""
    return text.translate(_SPELLINGS).lower()


class _Reader:
    """Reads by recursive descent, with a method for each level of precedence."""

    def __init__(self, text: str, names: tuple[str, ...]) -> None:
        if len(text) > MAX_LENGTH:
            raise Refusal(f"That is longer than {MAX_LENGTH} characters.", "Write it more briefly.")
        self._text = text
        self._names = {plain(name): name for name in names}
        name = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)"
        # An x multiplies unless it is part of a word, so "2xlevel" is read and "xp" is not.
        times = rf"x(?=(?!{_LETTER})|d\s*[\d%]|{name})"
        token = (
            rf"{_POOL}|(?P<number>\d+)|(?P<name>{name})(?=(?!{_LETTER})|{times})"
            rf"|(?P<times>{times})|(?P<word>{_LETTER}+)|\S"
        )
        self._tokens = deque(re.finditer(token, plain(text)))
        self._depth = 0

    def whole(self) -> Node:
        tree = self._sum()
        if self._tokens:
            raise self._unexpected("+, -, * or /")
        return tree

    def extent(self) -> int:
        self._sum()
        return self._tokens[0].start() if self._tokens else len(self._text)

    def _sum(self) -> Node:
        tree = self._product()
        while symbol := self._take_operator("+", "-"):
            tree = Operation(tree, symbol, self._product())
        return tree

    def _product(self) -> Node:
        tree = self._signed()
        while symbol := self._take_operator("*", "/"):
            tree = Operation(tree, symbol, self._signed())
        return tree

    def _signed(self) -> Node:
        is_negative = False
        while symbol := self._take_operator("+", "-"):
            if symbol == "-":
                is_negative = not is_negative
        inner = self._bracketed() if self._take("(") else self._leaf()
        return Negated(inner) if is_negative else inner

    def _bracketed(self) -> Node:
        self._depth += 1
        if self._depth > _MAX_NESTING:
            raise self._unreadable(f"brackets go at most {_MAX_NESTING} deep")
        inner = self._sum()
        if not self._take(")"):
            raise self._unexpected("a closing bracket")
        self._depth -= 1
        return Bracketed(inner)

    def _leaf(self) -> _Leaf:
        if not self._tokens or not any(self._tokens[0].group("sides", "number", "name")):
            raise self._unexpected("a number or dice")
        token = self._tokens.popleft()
        if token["name"]:
            return self._names[token["name"]]
        if token["number"]:
            return int(token["number"])
        count = int(token["count"] or 1)
        choice = (token["choice"] or "").strip()
        chosen = int(token["chosen"] or 1) if choice else 0
        return Pool(
            count=count,
            sides=100 if token["sides"] == "%" else int(token["sides"]),
            keep=chosen if choice.startswith("k") else count - chosen,
            keeps_lowest=choice in ("kl", "dh", "ph"),
        )

    def _take(self, symbol: str) -> bool:
        if not self._tokens:
            return False
        token = self._tokens[0]
        if symbol != ("*" if token["times"] else token[0]):
            return False
        self._tokens.popleft()
        return True

    def _take_operator(self, *symbols: _Operator) -> _Operator | None:
        return next((symbol for symbol in symbols if self._take(symbol)), None)

    def _unexpected(self, wanted: str) -> Refusal:
        if not self._tokens:
            return self._unreadable(f"it needs {wanted} at the end")
        token = self._tokens[0]
        if token["word"]:
            return self._unknown(token["word"])
        if token[0] == ")" and not self._depth:
            return self._unreadable("a bracket is closed that was never opened")
        if token["sides"] or token["number"] or token["name"] or token[0] in "+-*/()x":
            return self._unreadable(f"it needs {wanted} before “{token[0]}”")
        return self._unreadable(f"“{token[0]}” has no meaning here")

    def _unknown(self, word: str) -> Refusal:
        advice = ""
        if near := spelt_like(word, self._names, likeness=60):
            advice = f"Did you mean “{near[0]}”?"
        elif self._names:
            advice = f"Use numbers, dice like 2d6+1, or {either(sorted(self._names))}."
        return self._unreadable(f"the word “{word}” has no meaning here", advice)

    def _unreadable(self, why: str, advice: str = "") -> Refusal:
        return Refusal(
            f"I cannot read “{self._text}”: {why}.",
            advice or "Write it like 2d6+1, 4d6kh3 or (1d6+2)*10.",
        )
