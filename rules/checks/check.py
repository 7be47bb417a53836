"""The one check that hunting, riding and every house-ruled ability share."""

from dataclasses import dataclass
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.service import riding_shortfall
from rules.dice import Dice, Die, total
from rules.frame import (
    EQUESTRIAN,
    RESULTS,
    Count,
    Name,
    Result,
    Score,
    Total,
    Words,
    clamp_score,
    row_of,
)
from rules.stable.mounts import Ridden

Difficulty = Literal["easy", "ordinary", "hard"]

DIFFICULTY_STEPS: dict[Difficulty, int] = {"easy": 1, "ordinary": 0, "hard": -1}


@dataclass(frozen=True)
class Check:
    ability: Name
    name: Name
    die: Die
    table_result: Result
    result: Result
    before: Score
    after: Score
    social_dice: tuple[Die, ...]
    points: Total
    points_after: Total
    mount: Ridden | None = None
    reason: Words = ""
    riding_shortfall: Score | None = None
    kind: Literal["check"] = "check"
    price: Count | None = None
    week: Count | None = None  # of an order
    kept: Count | None = None  # how many of its dice an undone month's end had rolled already
    difficulty: Literal["easy", "hard"] | None = None  # which a GM may give to a call
    agreed: Score | None = None  # the score on which a challenge was accepted, if it has moved

    @property
    def row(self) -> int:
        return row_of(self.agreed or self.before)

    @property
    def dice(self) -> tuple[Die, ...]:
        return (self.die, *self.social_dice)


def read_table(rulebook: Rulebook, score: int, face: int, steps: int = 0) -> int:
    """The Result, moved toward 1 by the `steps` of a mount and of an easy task."""
    result = rulebook.check.table[row_of(score)][face - 1] - steps
    return max(RESULTS[0], min(RESULTS[-1], result))


def score_after(rulebook: Rulebook, score: int, result: int) -> int:
    return clamp_score(score + rulebook.check.score_change[result - 1])


def make_check(
    rulebook: Rulebook,
    character: Character,
    ability: str,
    die: Die,
    dice: Dice,
    mount: Ridden | None = None,
    reason: str = "",
    difficulty: Difficulty = "ordinary",
    agreed: int | None = None,
) -> tuple[Character, Check]:
    """The table `die` comes apart from the Social Point `dice`: a battle rolls others between."""
    before = character.scores[ability]
    steps = (mount.steps if mount else 0) + DIFFICULTY_STEPS[difficulty]
    result = read_table(rulebook, agreed or before, die.face, steps)
    after = score_after(rulebook, before, result)
    count = rulebook.check.social_dice[result - 1]
    social_dice = dice.roll_many(abs(count), "social")
    points = total(social_dice) if count > 0 else -total(social_dice)
    character = character.with_score(ability, after).with_points(points)
    return character, Check(
        ability=ability,
        name=rulebook.abilities[ability].name,
        die=die,
        table_result=read_table(rulebook, agreed or before, die.face),
        result=result,
        before=before,
        after=after,
        social_dice=social_dice,
        points=points,
        points_after=character.social_points,
        mount=mount,
        reason=reason,
        agreed=None if agreed == before else agreed,
        difficulty=None if difficulty == "ordinary" else difficulty,
        riding_shortfall=riding_shortfall(rulebook, character) if ability == EQUESTRIAN else None,
    )
