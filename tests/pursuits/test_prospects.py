"""A pursuit's odds are those of playing it with every throw of the dice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rules.dice import Dice
from rules.pursuits.pursuit import Pursuits, terms_for
from rules.weeks.activity import Situation
from tests.sheets import ANNE, house

OUTCOMES = """outcomes = [
  { up_to = 2, crowns = 7 }, { up_to = 4, crowns = -5, dies = true }, { crowns = 1 },
]"""


@pytest.mark.parametrize(
    ("decider", "sides"),
    [
        ('roll = "2d6 - 3"', [6, 6]),
        ('roll = "(1d20 + level) / 4"', [20]),
        ('check = "hunting"', [6]),
        ('battle = "Siege"\nmodifier = 1', [6, 6, 6]),
    ],
)
def test_the_odds_are_exact(decider, sides):
    rulebook = house(f'[pursuits.venture]\nname = "Venture"\n{decider}\n{OUTCOMES}')
    situation = Situation(rulebook, ANNE, stable=(), pace="monthly")
    terms = replace(terms_for(situation, "venture"), bravery=2)
    throws = list(product(*(range(1, each + 1) for each in sides)))
    chances = Counter()
    deaths = Fraction()
    for faces in throws:
        dice = Dice(lambda sides: 1, entered=" ".join(map(str, faces)), most_sides=20)
        last = Pursuits().resolve(situation, terms, None, dice).changes[-1]
        crowns = last.event.applied.crowns if last.event.applied else 0
        chances[crowns] += Fraction(1, len(throws))
        if not last.character.is_alive:
            deaths += Fraction(1, len(throws))
    prospect = Pursuits().choice(situation, terms).prospect
    assert [chance for _, chance in prospect.outcomes] == [chances[7], chances[-5], chances[1]]
    assert prospect.falls_in_battle == chances[0]
    assert prospect.death == deaths
    assert prospect.crowns == sum(crowns * chance for crowns, chance in chances.items())
