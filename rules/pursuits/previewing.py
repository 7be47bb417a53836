"""Pursuits and positions in sentences, for a reader who has no character in mind."""

from collections.abc import Iterator

from rules.book.amounts import NOTHING, figure
from rules.book.chapters import Needs, Outcome, Position, Pursuit
from rules.book.fixtures import fixture_terms
from rules.book.rulebook import Rulebook, rulebook_with
from rules.characters.character import Character
from rules.frame import EQUESTRIAN, MILITARY, POINT
from rules.names import either
from rules.numbers import counted, percent, score_text
from rules.positions.needs import level_in_amounts, needs_text
from rules.pursuits.describing import amount_text, effects_text, mean_gain, terms
from rules.pursuits.prospects import prospect
from rules.weeks.activity import Situation

_TYPICAL_SCORE = 4 * POINT


def preview(old: str, new: str) -> list[str]:
    """Each pursuit, position and fixture that the house rules `new` add or change."""
    before = rulebook_with(old)
    after = rulebook_with(new)
    lines = []
    for key, pursuit in after.pursuits.items():
        if pursuit != before.pursuits.get(key):
            lines += ["", f"{pursuit.name}: {pursuit_terms(after, pursuit)}"]
            lines += [*typical_odds(after, pursuit), *_out_of_reach(after, pursuit.needs)]
    for key, position in after.positions.items():
        if position != before.positions.get(key):
            lines += ["", f"{position.name}: {position_terms(after, position)}"]
            lines += _out_of_reach(after, position.needs)
    for key, fixture in after.fixtures.items():
        if fixture != before.fixtures.get(key):
            lines += ["", f"{fixture.name}: {fixture_terms(fixture)}"]
    return lines


def pursuit_terms(rulebook: Rulebook, pursuit: Pursuit) -> str:
    return "; ".join(terms(rulebook, pursuit, level=None)) + "."


def typical_odds(rulebook: Rulebook, pursuit: Pursuit) -> list[str]:
    """Who the typical character is, the chance of each outcome, and the mean gain."""
    character = _typical(rulebook, pursuit.needs)
    odds = prospect(Situation(rulebook, character, stable=(), pace="free"), pursuit)
    lines = [f"For {_portrayed(rulebook, pursuit, character)}:"]
    if odds.falls_in_battle:
        lines.append(f"• {percent(odds.falls_in_battle)}: killed in action.")
    for span, (outcome, chance) in zip(_spans(pursuit), odds.outcomes, strict=True):
        if pursuit.is_company and outcome == Outcome() and chance == 1:
            continue  # "nothing" would be untrue of what the others bring
        likelihood = percent(chance) if chance else "Never"
        lines.append(f"• {likelihood}{span}: {effects_text(rulebook, outcome, odds.level)}.")
    mean = mean_gain(odds, figure(pursuit.cost, odds.level))
    if pursuit.is_company:
        mean += ", before any for the company or for winning"
    lines.append(f"{mean}, counting any plunder and mention." if pursuit.battle else f"{mean}.")
    return lines


def position_terms(rulebook: Rulebook, position: Position) -> str:
    phrases = [_how_it_is_had(rulebook, position)]
    if position.price != NOTHING:
        price = amount_text(position.price, "Crown", level=None).removeprefix("+")
        phrases.append(f"costs {price} to take")
    monthly = [
        amount_text(amount, noun, level=None)
        for amount, noun in ((position.crowns, "Crown"), (position.social_points, "Social Point"))
        if amount != NOTHING
    ]
    if monthly:
        phrases.append(f"{either(monthly, 'and')} a month")
    if needs := needs_text(rulebook, position.needs):
        phrases.append(f"only {needs}")
    if position.seats:
        phrases.append(counted(position.seats, "seat"))
    if position.term:
        phrases.append(f"lasts {counted(position.term, 'month')}")
    if position.group:
        phrases.append(f"one {position.group_name} at a time")
    return "; ".join(phrases) + "."


def _typical(rulebook: Rulebook, needs: Needs) -> Character:
    """A middling newcomer, raised to whatever level and scores are needed."""
    scores = {key: max(_TYPICAL_SCORE, needs.scores.get(key, 0)) for key in rulebook.abilities}
    level = max(rulebook.society.starting_level, needs.level or 0)
    return Character(id=0, name="Anybody", scores=scores, crowns=0, level=level)


def _portrayed(rulebook: Rulebook, pursuit: Pursuit, character: Character) -> str:
    words = f"a character of level {level_in_amounts(rulebook, character)}"
    if ability := MILITARY if pursuit.battle else pursuit.check:
        words += f" with {rulebook.abilities[ability].name} {score_text(character.scores[ability])}"
    if pursuit.battle:
        return f"{words}, on foot, with no rank and at bravery 0"
    return f"{words}, before any effect of the mount" if ability == EQUESTRIAN else words


def _spans(pursuit: Pursuit) -> Iterator[str]:
    """The totals or Results that lead to each outcome, such as " (roll 7 to 9)"."""
    noun = "roll" if pursuit.roll else "Result"
    lowest = None
    for outcome in pursuit.outcomes:
        if outcome.up_to is None:
            yield "" if lowest is None else f" ({noun} {lowest} or more)"
            return
        if lowest is None:
            yield f" ({noun} up to {outcome.up_to})"
        elif lowest == outcome.up_to:
            yield f" ({noun} {lowest})"
        else:
            yield f" ({noun} {lowest} to {outcome.up_to})"
        lowest = outcome.up_to + 1


def _out_of_reach(rulebook: Rulebook, needs: Needs) -> list[str]:
    society = rulebook.society
    if society.levels or (needs.level or 0) <= society.starting_level:
        return []
    return [
        f"⚠️ Social Levels are off, so everybody counts as level {society.starting_level}, and no "
        "player can meet this. The preset society turns them on."
    ]


def _how_it_is_had(rulebook: Rulebook, position: Position) -> str:
    if position.open:
        return "players may take it"
    for pursuit in rulebook.pursuits.values():
        gains = [rulebook.positions[each.gain] for each in pursuit.possible_effects if each.gain]
        if position in gains:
            return "won by a pursuit, or given by a GM"
    return "not open to players, and given only by a GM"
