"""Pearson's chi-square test of a d6."""

import math
from dataclasses import dataclass

FEWEST_DICE = 30  # the test wants five of each face expected
SUSPICIOUS = 0.01


@dataclass(frozen=True)
class Fairness:
    counts: tuple[int, ...]  # of faces 1 to 6

    @property
    def rolled(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.rolled / len(self.counts)

    @property
    def is_too_few(self) -> bool:
        return self.rolled < FEWEST_DICE

    @property
    def chi_square(self) -> float:
        return sum((count - self.expected) ** 2 for count in self.counts) / self.expected

    @property
    def p_value(self) -> float:
        """How often fair dice stray at least this far; the closed form for five degrees."""
        x = self.chi_square
        tail = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
        return math.erfc(math.sqrt(x / 2)) + tail

    @property
    def is_suspicious(self) -> bool:
        return not self.is_too_few and self.p_value < SUSPICIOUS
