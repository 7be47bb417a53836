"""What a pursuit or a position asks of a character."""

from collections.abc import Iterator

from rules.book.amounts import HIGHEST_LEVEL
from rules.book.chapters import Needs
from rules.book.rulebook import Rulebook
from rules.calendar import MONTHS, Season
from rules.characters.character import Character
from rules.characters.society import level_of
from rules.names import either, fold
from rules.numbers import score_text
from rules.obstacles import Hindered, Obstructed


def level_in_amounts(rulebook: Rulebook, character: Character) -> int:
    """What `level` stands for. Where levels are off, that is the starting level."""
    if not rulebook.society.levels:
        return rulebook.society.starting_level
    return min(level_of(rulebook, character), HIGHEST_LEVEL)


def positions_named(rulebook: Rulebook, key_or_group: str) -> list[str]:
    return [key for key, each in rulebook.positions.items() if key_or_group in (key, each.group)]


def require_needs(
    rulebook: Rulebook, character: Character, needs: Needs, season: Season, subject: str
) -> None:
    for need, is_met in _each_need(rulebook, needs, character, season):
        if not is_met:
            raise Obstructed(Hindered(f"{subject} is only {need}."), "Choose something else.")


def needs_text(rulebook: Rulebook, needs: Needs) -> str:
    """Such as "for Social Level 5 or higher and in June". It is empty if nothing is asked."""
    anybody = Character(0, "Anybody", dict.fromkeys(rulebook.abilities, 0), 0)
    return either([need for need, _ in _each_need(rulebook, needs, anybody, Season())], "and")


def _each_need(
    rulebook: Rulebook, needs: Needs, character: Character, season: Season
) -> Iterator[tuple[str, bool]]:
    if needs.months:
        is_in_season = season.month_of_year in (None, *needs.months)
        yield f"in {either([MONTHS[each - 1] for each in needs.months])}", is_in_season
    if needs.level:
        is_high_enough = level_in_amounts(rulebook, character) >= needs.level
        yield f"for Social Level {needs.level} or higher", is_high_enough
    for key, least in needs.scores.items():
        name = rulebook.abilities[key].name
        yield f"for {name} {score_text(least)} or higher", character.scores[key] >= least
    if needs.position:
        keys = positions_named(rulebook, needs.position)
        yield _holders_of(rulebook, needs.position), any(key in character.positions for key in keys)
    if needs.serving is not None:
        is_serving = character.branch != "civilian"
        who = "for those who serve" if needs.serving else "for civilians"
        yield who, is_serving == needs.serving
    if needs.rank:
        has_rank = fold(character.rank or "") in map(fold, needs.rank)
        yield f"for the rank of {either(needs.rank)}", has_rank


def _holders_of(rulebook: Rulebook, key_or_group: str) -> str:
    if positions_named(rulebook, key_or_group) == [key_or_group]:
        return f"for those who have {rulebook.positions[key_or_group].name}"
    group = key_or_group.replace("_", " ")
    return f"for those who have {'an' if group[0] in 'aeiou' else 'a'} {group}"
