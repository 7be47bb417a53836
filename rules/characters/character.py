"""A character's sheet, and how a new one is rolled."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from rules.book.rulebook import Rulebook
from rules.characters.order import Order
from rules.dice import Dice, Die, total
from rules.errors import Refusal
from rules.frame import (
    POINT,
    WEEKS_IN_MONTH,
    Branch,
    Count,
    Mark,
    Name,
    Score,
    Status,
    Total,
    UserId,
    Weeks,
    Words,
    clamp_score,
)
from rules.numbers import crowns_text
from rules.obstacles import Obstructed, ShortOfCrowns

MAX_CHARACTERS = 5000


@dataclass(frozen=True)
class Recurring:
    """An item of each month's accounts, such as an estate or a club's dues."""

    label: Name
    crowns: Total = 0
    social_points: Total = 0


@dataclass(frozen=True)
class ScoreMoved:
    name: Name
    before: Score
    after: Score


@dataclass(frozen=True)
class Character:
    id: Count
    name: Name
    scores: dict[Name, Score]
    crowns: Count
    player: UserId | None = None
    chosen: Count = 0  # a player's active character is the one chosen in the latest action
    status: Status = "alive"
    retired_in: Count | None = None  # or died, at a bravery above 0 that the player chose
    social_points: Total = 0
    month_points: Total = 0
    weeks: Weeks = WEEKS_IN_MONTH
    duty_weeks: Weeks = 0
    branch: Branch = "civilian"
    rank: Name | None = None
    regiment: Name | None = None
    usual_mount: Count | None = None
    orders: tuple[Order, ...] = ()
    repeats_orders: bool = False
    player_name: Annotated[Name | None, Mark.GM_ONLY] = None  # a roster's, until a GM links it
    is_ownerless: Annotated[bool, Mark.GM_ONLY] = False  # its player asked to be forgotten
    replaces_in: Count | None = None  # nothing reads it, but older sheets and ledgers hold it
    level: Count | None = None  # None until Social Levels are on
    mentions: Count = 0
    outings: dict[Name, Count] = field(default_factory=dict)  # this month's, where they are limited
    last_orders: tuple[Order, ...] = ()
    recurring: tuple[Recurring, ...] = ()
    fields: dict[Name, Words] = field(default_factory=dict)
    private_fields: Annotated[dict[Name, Words], Mark.GM_ONLY] = field(default_factory=dict)
    debt: Count = 0
    # The orders that repeat, set aside at this month's first change. If there were none to set
    # aside it is empty, and whatever is booked repeats.
    later_orders: tuple[Order, ...] | None = None
    spare: tuple[Order, ...] = ()  # the order, if there is one, that fills the weeks left over
    positions: dict[Name, Count] = field(default_factory=dict)  # with the months served of a term
    barred: dict[Name, Count] = field(default_factory=dict)  # lost positions, with months to wait
    pursued: dict[Name, Count] = field(default_factory=dict)  # this month's, where they are limited
    # The characters from whom he has had company points this month, and with whom a contest.
    met: tuple[Count, ...] = ()
    contested: tuple[Count, ...] = ()
    ready_in: Count | None = None  # the month for whose end its player has said that he is ready

    @property
    def is_alive(self) -> bool:
        return self.status == "alive"

    def require_alive(self, advice: str = "Choose a living character.") -> Self:
        if not self.is_alive:
            raise Refusal(f"{self.name} is {self.status}, and can do nothing more.", advice)
        return self

    def require_settled(self, what: str) -> None:
        """Refuse a debtor who would pass Crowns on."""
        if self.debt:
            raise Refusal(
                f"{self.name} owes {crowns_text(self.debt)}, and cannot {what} until that is paid.",
                "The debt is the first expense of each month's accounts.",
            )

    def with_score(self, ability: str, score: int) -> Self:
        return self._with(scores={**self.scores, ability: score})

    def with_points(self, gain: int) -> Self:
        return self._with(
            social_points=self.social_points + gain, month_points=self.month_points + gain
        )

    def paid(self, crowns: int) -> Self:
        return self._with(crowns=self.crowns + crowns)

    def with_weeks(self, free: int, duty: int) -> Self:
        return self._with(weeks=free, duty_weeks=duty)

    def with_orders(self, orders: Iterable[Order]) -> Self:
        return self._with(orders=tuple(orders))

    def with_outing(self, ability: str) -> Self:
        return self._with(outings={**self.outings, ability: self.outings.get(ability, 0) + 1})

    def with_pursued(self, key: str) -> Self:
        return self._with(pursued={**self.pursued, key: self.pursued.get(key, 0) + 1})

    def charged(self, price: int, what: str, advice: str = "") -> Self:
        self.require_crowns(price, what, advice)
        return self.paid(-price)

    def require_crowns(self, price: int, what: str, advice: str = "") -> None:
        if price > self.crowns:
            short = ShortOfCrowns(self.name, price, self.crowns)
            advice = advice or f"That is {crowns_text(price - self.crowns)} short."
            raise Obstructed(short, advice, short.words(what))

    def _with(self, **values: object) -> Self:
        """Copy the sheet, for the methods above. Elsewhere use `replace`, which mypy checks.

        `replace` sets every field in turn, and would take half of a month's end.
        """
        sheet = object.__new__(type(self))
        vars(sheet).update(vars(self), **values)
        return sheet


@dataclass(frozen=True)
class StartingScore:
    ability: Name
    name: Name
    dice: tuple[Die, ...]
    bonus: Total
    score: Score
    kind: Literal["starting_score"] = "starting_score"


def starting_score(rulebook: Rulebook, key: str, dice: Dice) -> StartingScore:
    ability = rulebook.abilities[key]
    rolled = dice.roll_many(ability.starting_dice)
    score = clamp_score((total(rolled) + ability.starting_bonus) * POINT)
    return StartingScore(key, ability.name, rolled, ability.starting_bonus, score)


def roll_missing_scores(
    rulebook: Rulebook, character: Character, dice: Dice
) -> tuple[Character, list[StartingScore]]:
    rolled = [
        starting_score(rulebook, key, dice)
        for key in rulebook.abilities
        if key not in character.scores
    ]
    scores = character.scores | {each.ability: each.score for each in rolled}
    return replace(character, scores=scores), rolled


def blank_character(rulebook: Rulebook, number: int, name: str) -> Character:
    level = rulebook.society.starting_level if rulebook.society.levels else None
    return Character(number, name, {}, rulebook.characters.starting_crowns, level=level)


def require_room(rulebook: Rulebook, own: Iterable[Character]) -> None:
    """Hold a player to the limit of living characters."""
    living = [each for each in own if each.is_alive]
    limit = rulebook.characters.per_player
    if not limit:
        raise Refusal("In this campaign a GM creates the characters.", "Ask one for yours.")
    if len(living) >= limit:
        raise Refusal(
            f"You already play {living[0].name}, and the limit here is {limit} at a time.",
            "Use /character retire first, or ask the GM.",
        )


def active_among(played: Iterable[Character]) -> Character | None:
    """A player's active character: the one chosen last, and a living one if there is any."""
    return max(played, key=lambda each: (each.is_alive, each.chosen, each.id), default=None)
