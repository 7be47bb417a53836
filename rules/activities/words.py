"""An order in words: weeks spent on whatever a player writes, of which a GM rules what comes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rules.activities.activity import Activity, Choice, Effect, Resolution, Situation
from rules.book.rulebook import Rulebook, rulebook_with
from rules.dice import Dice
from rules.frame import Count, Pace, Weeks
from rules.month.calendar import spend_weeks
from rules.month.obstacles import Obstacle, ShortOfCrowns
from rules.sheet.character import Character, Order, Ruling
from rules.sheet.losses import Shortfall, gain_or_lose, is_price


@dataclass(frozen=True)
class Ruled:
    """What came of an order in words. The words themselves are no part of it."""

    week: Count
    weeks: Weeks
    ruling: Ruling | None = None
    unmet: Obstacle | None = None  # why the ruling was skipped
    kind: Literal["ruled"] = "ruled"
    shortfall: Shortfall | None = None


class OrdersInWords(Activity[Ruled]):
    key = "words"
    choice_types = ()

    def choices(self, situation: Situation) -> Iterator[Choice]:
        """There are none, as such an order is written in a form."""
        return iter(())

    def subject(self, rulebook: Rulebook, order: Order) -> str:
        return "an order in words"

    def title(self, rulebook: Rulebook, order: Order) -> str:
        return f"an order in words: {order.text}"

    def foresee(self, situation: Situation, order: Order) -> Character:
        character, _ = carry_out_words(
            situation.character, order, situation.pace, situation.rulebook
        )
        return character

    def resolve(self, situation: Situation, order: Order, dice: Dice) -> Resolution[Ruled]:
        character, ruled = carry_out_words(
            situation.character, order, situation.pace, situation.rulebook
        )
        return Resolution(
            summary=f"{character.name} attends to private business",
            effects=[Effect(character, ruled)],
            reveals=order.ruling is not None,
        )


def carry_out_words(
    character: Character, order: Order, pace: Pace, rulebook: Rulebook | None = None
) -> tuple[Character, Ruled]:
    """The weeks are spent whether or not there is a ruling, and whether or not it can be met."""
    character = spend_weeks(character, order.weeks, pace)
    ruled = Ruled(order.week or 1, order.weeks)
    ruling = order.ruling
    if ruling is None:
        return character, ruled
    if is_price(ruling.crowns, ruling.social_points) and character.crowns < -ruling.crowns:
        short = ShortOfCrowns(character.name, -ruling.crowns, character.crowns)
        return character, replace(ruled, unmet=short)
    character, shortfall = gain_or_lose(rulebook or rulebook_with(), character, ruling.crowns)
    after = character.with_points(ruling.social_points)
    return after, replace(ruled, ruling=ruling, shortfall=shortfall)
