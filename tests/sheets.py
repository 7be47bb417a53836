"""A sheet, rules and dice for tests of the pure rules."""

from rules.book.house_rules import amend
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.dice import Dice

RULES = rulebook_with()
ANNE = Character(1, "Anne", dict.fromkeys(RULES.abilities, 500), 300, player="1")


def house(toml):
    return rulebook_with(amend("{}", toml))


def entered(faces):
    return Dice(lambda sides: 1, entered=faces)
