"""What a survivor may bring home: a mention in dispatches, a promotion, and plunder."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.book.tables import HonoursTable
from rules.characters.character import Character
from rules.characters.service import rank_of, riding_shortfall
from rules.dice import Dice, Die, total
from rules.frame import Count, Name, Total
from rules.names import fold

Prize = Literal["mention", "promotion", "plunder"]


@dataclass(frozen=True)
class Honour:
    prize: Prize
    table_number: Total
    modifiers: tuple[tuple[Name, Total], ...]
    roll: tuple[Die, ...] = ()
    worth: tuple[Die, ...] = ()  # the dice for a mention's points, or for plunder
    social_points: Count = 0
    crowns: Count = 0
    rank: Name | None = None

    @property
    def number(self) -> int:
        return self.table_number + sum(value for _, value in self.modifiers)

    @property
    def is_won(self) -> bool:
        return total(self.roll) >= self.number

    @property
    def is_mention(self) -> bool:
        """A promotion that cannot be given is a mention instead."""
        return self.is_won and self.prize != "plunder" and self.rank is None


def on_offer(
    rulebook: Rulebook,
    character: Character,
    table: HonoursTable,
    result: int,
    bravery: int,
    riding: int | None,
) -> list[Honour]:
    """List the honours that a Battle Result allows, unrolled. `riding` is the Equestrian Result."""
    rules = rulebook.battle
    daring = ("bravery", -bravery * rules.honours_bravery)
    seat = ("riding", rules.honours_riding[riding - 1] if riding else 0)
    rank = ("rank", rank_of(rulebook, character).plunder_modifier)
    prizes: list[tuple[Prize, int | None, tuple[str, int]]] = [
        ("mention", table.mention[result - 1], daring),
        ("promotion", table.promotion[result - 1], daring),
        ("plunder", table.plunder[result - 1], rank),
    ]
    offered = []
    for prize, number, modifier in prizes:
        if number is not None:
            modifiers = tuple((name, value) for name, value in (modifier, seat) if value)
            offered.append(Honour(prize, number, modifiers))
    return offered


def next_rank(rulebook: Rulebook, character: Character) -> str | None:
    """Name the rank above, or None if there is none or the character rides too poorly for it."""
    step = fold(rank_of(rulebook, character).promotes_to or "")
    rank = next((name for name in rulebook.ranks_in(character.branch) if fold(name) == step), None)
    if not rank or riding_shortfall(rulebook, replace(character, rank=rank)):
        return None
    return rank


def claim(
    rulebook: Rulebook,
    character: Character,
    table: HonoursTable,
    result: int,
    offered: list[Honour],
    dice: Dice,
) -> tuple[Character, tuple[Honour, ...]]:
    """Every honour is rolled for, and then the worth of those that are won."""
    honours = []
    rolled = [replace(each, roll=dice.roll_many(2, each.prize)) for each in offered]
    for honour in rolled:
        if honour.is_won and honour.prize == "promotion":
            honour = replace(honour, rank=next_rank(rulebook, character))
            character = replace(character, rank=honour.rank or character.rank)
        if honour.is_mention:
            worth = dice.roll_many(rulebook.battle.mention_dice, f"{honour.prize} worth")
            honour = replace(honour, worth=worth, social_points=total(worth))
            character = replace(character, mentions=character.mentions + 1)
        elif honour.is_won and honour.prize == "plunder":
            worth = dice.roll_many(table.plunder_dice[result - 1], "plunder worth")
            crowns = total(worth) * table.plunder_crowns[result - 1]
            honour = replace(honour, worth=worth, crowns=crowns)
        character = character.paid(honour.crowns).with_points(honour.social_points)
        honours.append(honour)
    return character, tuple(honours)
