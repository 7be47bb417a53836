"""An order in words: weeks spent on whatever a player writes, of which a GM rules what comes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rules.book.chapters import Commission, Effects
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.losses import Shortfall
from rules.characters.order import Ruling, WordsTerms
from rules.dice import Dice
from rules.frame import Count, Weeks, Words
from rules.obstacles import Obstacle, Obstructed
from rules.pursuits.effects import Applied, apply
from rules.weeks.activity import Activity, Choice, Resolution, SheetChange, Situation
from rules.weeks.spending import spend_weeks


@dataclass(frozen=True)
class Ruled:
    """What came of an order in words. The words themselves are no part of it."""

    week: Count
    weeks: Weeks
    ruling: Ruling | None = None
    unmet: Obstacle | None = None  # why the ruling was skipped
    kind: Literal["ruled"] = "ruled"
    shortfall: Shortfall | None = None
    applied: Applied | None = None


@dataclass(frozen=True)
class Note:
    """A GM's words with a ruling, for the player alone."""

    week: Count
    text: Words
    kind: Literal["note"] = "note"


class OrdersInWords(Activity[WordsTerms, Ruled | Note]):
    key = "words"
    choice_types = ()

    def choices(self, situation: Situation) -> Iterator[Choice]:
        """There are none, as such an order is written in a form."""
        return iter(())

    def subject(self, rulebook: Rulebook, terms: WordsTerms) -> str:
        return "an order in words"

    def title(self, rulebook: Rulebook, terms: WordsTerms) -> str:
        return f"an order in words: {terms.text}"

    def claims(self, rulebook: Rulebook, terms: WordsTerms) -> set[str]:
        return {terms.ruling.gain} if terms.ruling and terms.ruling.gain else set()

    def foresee(self, situation: Situation, terms: WordsTerms, week: int | None) -> Character:
        character, _ = ruled_on(situation, terms, week)
        return replace(character, status=situation.character.status)  # a plan goes on past a death

    def resolve(
        self, situation: Situation, terms: WordsTerms, week: int | None, dice: Dice
    ) -> Resolution[Ruled | Note]:
        character, ruled = ruled_on(situation, terms, week)
        changes: list[SheetChange[Ruled | Note]] = [
            SheetChange(character, ruled, is_private=ruled.unmet is not None)
        ]
        if terms.ruling and terms.ruling.note and not ruled.unmet:
            changes.append(
                SheetChange(character, Note(ruled.week, terms.ruling.note), is_private=True)
            )
        return Resolution(
            summary=f"{character.name} attends to private business",
            changes=changes,
            reveals=terms.ruling is not None,
            epitaph=terms.ruling.line if terms.ruling else "",
        )


def ruled_on(situation: Situation, terms: WordsTerms, week: int | None) -> tuple[Character, Ruled]:
    """The weeks are spent whether or not there is a ruling, and whether or not it can be met."""
    character = spend_weeks(situation.character, terms.weeks, situation.pace)
    ruled = Ruled(week or 1, terms.weeks)
    ruling = terms.ruling
    if ruling is None:
        return character, ruled
    try:
        if _buys_something(ruling):
            character.charged(-ruling.crowns, "The ruling")
        after, applied = apply(
            situation.rulebook, character, _effects(ruling), situation.season, dice=None, by_gm=True
        )
    except Obstructed as refusal:
        return character, replace(ruled, unmet=refusal.obstacle)
    public = replace(ruling, note=None, repeats=None)
    return after, replace(ruled, ruling=public, shortfall=applied.shortfall, applied=applied)


def _buys_something(ruling: Ruling) -> bool:
    gains_a_place = ruling.gain or ruling.branch not in (None, "civilian")
    return ruling.crowns < 0 and bool(ruling.social_points > 0 or gains_a_place)


def _effects(ruling: Ruling) -> Effects:
    """The parts were checked when the ruling was given."""
    commission = None
    if ruling.branch:
        commission = Commission.model_construct(
            branch=ruling.branch, rank=ruling.rank, regiment=ruling.regiment
        )
    return Effects.model_construct(
        crowns=str(ruling.crowns),
        social_points=str(ruling.social_points),
        gain=ruling.gain,
        lose=ruling.lose,
        commission=commission,
        dies=bool(ruling.dies),
    )
