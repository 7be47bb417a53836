"""The features that must hear of a death, a month's end or a change of orders."""

from typing import Any

from game.battle.card_kind import MusterCards
from game.calls.card_kind import CallCards
from game.company.card_kind import GatheringCards
from game.core.cards import CardKind
from game.racing.card_kind import RaceCards

# In the order in which the panel lists their cards.
FEATURES: tuple[CardKind[Any], ...] = (GatheringCards(), RaceCards(), MusterCards(), CallCards())

CARD_KINDS = {kind.name: kind for kind in FEATURES}
