"""What a tree of dice notation can come to, and in how many ways."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from math import comb

from rules.errors import Refusal
from rules.frame import MAX_AMOUNT
from rules.numbers import whole_text
from rules.rolls.notation_syntax import OPERATIONS, Bracketed, Negated, Node, Operation, Pool

_MAX_WORK = 200_000  # steps of arithmetic for one distribution


def span(node: Node, ranges: Mapping[str, tuple[int, int]]) -> tuple[int, int]:
    """Find a lowest and highest value that no throw passes, and refuse unsafe arithmetic."""
    match node:
        case int():
            ends = [node]
        case str():
            ends = list(ranges[node])
        case Pool():
            ends = [node.keep, node.keep * node.sides]
        case Bracketed():
            ends = list(span(node.inner, ranges))
        case Negated():
            ends = [-end for end in span(node.inner, ranges)]
        case Operation():
            left = span(node.left, ranges)
            right = span(node.right, ranges)
            if node.symbol == "/":
                _require_divisor(*right)
            ends = [OPERATIONS[node.symbol](*pair) for pair in product(left, right)]
    if max(map(abs, ends)) > MAX_AMOUNT:
        raise Refusal(
            "That could come to too large a number.",
            f"Keep every step within {MAX_AMOUNT:,} of zero.",
        )
    return min(ends), max(ends)


def _require_divisor(lowest: int, highest: int) -> None:
    advice = "Divide by something that is always above zero, or always below it."
    if lowest == highest == 0:
        raise Refusal("That would divide by zero.", advice)
    if lowest <= 0 <= highest:
        reach = f"{whole_text(lowest)} to {whole_text(highest)}"
        raise Refusal(f"That could divide by zero, as its divisor runs from {reach}.", advice)


class Tally:
    """Counts the throws that give each total. Each stage is charged for before it is begun."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = values
        self._work = 0

    def ways(self, node: Node) -> Mapping[int, int]:
        match node:
            case int():
                return {node: 1}
            case str():
                return {self._values[node]: 1}
            case Pool():
                return self._summed(node) if node.keep == node.count else self._kept(node)
            case Bracketed():
                return self.ways(node.inner)
            case Negated():
                return {-total: ways for total, ways in self.ways(node.inner).items()}
            case Operation():
                return self._combined(node)

    def _charge(self, steps: int) -> None:
        self._work += steps
        if self._work > _MAX_WORK:
            raise Refusal(
                f"The exact odds of that would take over {_MAX_WORK:,} steps to work out.",
                "Use fewer dice, or dice of fewer sides.",
            )

    def _combined(self, node: Operation) -> Mapping[int, int]:
        left = self.ways(node.left)
        right = self.ways(node.right)
        self._charge(len(left) * len(right))
        operation = OPERATIONS[node.symbol]
        ways: Counter[int] = Counter()
        for first, second in product(left, right):
            ways[operation(first, second)] += left[first] * right[second]
        return ways

    def _summed(self, pool: Pool) -> Mapping[int, int]:
        self._charge(comb(pool.count + 1, 2) * pool.sides)
        ways = {0: 1}
        for thrown in range(1, pool.count + 1):
            before = ways
            ways = {}
            window = 0  # the ways to all the earlier totals that are within one die of this one
            for total in range(thrown, thrown * pool.sides + 1):
                window += before.get(total - 1, 0) - before.get(total - 1 - pool.sides, 0)
                ways[total] = window
        return ways

    def _kept(self, pool: Pool) -> Mapping[int, int]:
        """Deal out the faces from the highest down, until as many dice have one as are kept."""
        steps_per_face = pool.keep * (comb(pool.keep, 2) * pool.sides + pool.count)
        self._charge(pool.sides * steps_per_face)
        ways: Counter[int] = Counter()
        unfinished: dict[int, Counter[int]] = {0: Counter({0: 1})}  # by how many dice have a face
        for face in range(pool.sides, 0, -1):
            following: dict[int, Counter[int]] = {dealt: Counter() for dealt in range(pool.keep)}
            for dealt, totals in unfinished.items():
                free = pool.count - dealt
                wanted = pool.keep - dealt
                endings = sum(
                    comb(free, showing) * (face - 1) ** (free - showing)
                    for showing in range(wanted, free + 1)
                )
                for total, count in totals.items():
                    ways[total + wanted * face] += count * endings
                    for showing in range(wanted):
                        choices = count * comb(free, showing)
                        following[dealt + showing][total + showing * face] += choices
            unfinished = following
        if pool.keeps_lowest:  # which is to keep the highest of dice that are numbered backwards
            return {pool.keep * (pool.sides + 1) - total: count for total, count in ways.items()}
        return ways
