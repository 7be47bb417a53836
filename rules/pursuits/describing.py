"""A pursuit's terms and odds in plain text, for menus, /rules and the preview of a rulebook."""

from collections.abc import Collection
from functools import lru_cache

from rules.book.amounts import NOTHING, expression, extremes, figure
from rules.book.chapters import Effects, Pursuit
from rules.book.rulebook import Rulebook
from rules.names import either
from rules.numbers import counted, crowns_text, percent, signed, signed_average, signed_score
from rules.positions.needs import needs_text
from rules.pursuits.prospects import Prospect

LIFE = "your life"


def _figure_text(amount: str, level: int | None) -> str:
    """An amount with its sign. With no `level`, or with dice, it reads as it was written."""
    read = expression(amount)
    if not read.has_dice and (level is not None or not read.names):
        return signed(figure(amount, level or 1))
    text = amount.replace("*", "×").replace("-", "−")
    return text if text.startswith(("−", "+")) else f"+{text}"


def amount_text(amount: str, noun: str, level: int | None) -> str:
    """Such as "+1 Crown" or "−2d6 points"."""
    text = _figure_text(amount, level)
    return f"{text} {noun}" if text in ("+1", "−1") else f"{text} {noun}s"


def effects_text(rulebook: Rulebook, effects: Effects, level: int | None) -> str:
    """Such as "+50 Crowns, +1d6 points and gains White's"."""
    parts = []
    for amount, noun in ((effects.crowns, "Crown"), (effects.social_points, "point")):
        if amount != NOTHING:
            parts.append(amount_text(amount, noun, level))
    parts += [
        f"{signed_score(change)} {rulebook.abilities[key].name}"
        for key, change in effects.scores.items()
    ]
    if effects.lose:
        lost = rulebook.positions.get(effects.lose)
        parts.append(f"loses {lost.name}" if lost else f"loses any {effects.lose}")
    if effects.gain:
        parts.append(f"gains {rulebook.positions[effects.gain].name}")
    if post := effects.commission:
        words = ", ".join(filter(None, [post.rank, post.regiment])) or post.branch
        parts.append(f"becomes {words}")
    if effects.dies:
        parts.append("dies")
    return either(parts, "and") or "nothing"


def terms(rulebook: Rulebook, pursuit: Pursuit, level: int | None) -> list[str]:
    """What a pursuit costs and asks, a phrase for each thing."""
    phrases = [counted(pursuit.weeks, "week")]
    if pursuit.cost != NOTHING:
        cost = amount_text(pursuit.cost, "Crown", level).removeprefix("+")
        phrases.append(f"costs {cost}")
    if pursuit.per_month:
        phrases.append(f"at most {pursuit.per_month} a month")
    if needs := needs_text(rulebook, pursuit.needs):
        phrases.append(f"only {needs}")
    if pursuit.roll:
        phrases.append(f"a roll of {pursuit.roll}")
    if pursuit.check:
        phrases.append(f"a check of {rulebook.abilities[pursuit.check].name}, with its own effects")
    if pursuit.battle:
        phrases.append(f"a battle: {pursuit.battle}")
    return phrases + _company_terms(rulebook, pursuit)


def _company_terms(rulebook: Rulebook, pursuit: Pursuit) -> list[str]:
    """What a party or a challenge adds, a phrase for each thing."""
    phrases = []
    if pursuit.guests:
        phrases.append(f"for up to {counted(pursuit.guests, 'guest')}, {_guests_price(pursuit)}")
    if pursuit.least_guests:
        phrases.append(quorum(pursuit))
    if pursuit.rival:
        phrases.append("against a rival, who pays the same")
    if pursuit.most_stake:
        phrases.append(f"for a stake of up to {crowns_text(pursuit.most_stake)}")
    phrases += prizes(rulebook, pursuit)
    if pursuit.fatal_margin is not None:
        phrases.append(f"the loser dies if the Results are {pursuit.fatal_margin} or more apart")
    return phrases


def quorum(pursuit: Pursuit) -> str:
    return f"it needs at least {counted(pursuit.least_guests, 'guest')}"


def _guests_price(pursuit: Pursuit) -> str:
    if pursuit.guest_cost == NOTHING:
        return "who pay nothing"
    return f"who each pay {price_text(pursuit.guest_cost, level=None)}"


def price_text(amount: str, level: int | None) -> str:
    """Such as "5 Crowns" or "1 Crown a level"."""
    text = amount_text(amount, "Crown", level).removeprefix("+")
    return "1 Crown a level" if text == "level Crowns" else text


def dangers(pursuit: Pursuit, levels: Collection[int]) -> list[str]:
    """What somebody of one of these levels could lose by taking part, besides Social Points."""
    possible = pursuit.possible_effects
    least = min(extremes(each.crowns, level)[0] for each in possible for level in levels)
    at_risk = {
        LIFE: pursuit.fatal_margin is not None or any(each.dies for each in possible),
        "Crowns": least < 0,
        "a position": any(each.lose for each in possible),
        "your present rank or freedom": any(each.commission for each in possible),
        "part of a score": any(n < 0 for each in possible for n in each.scores.values()),
    }
    return [words for words, applies in at_risk.items() if applies]


def prizes(rulebook: Rulebook, pursuit: Pursuit) -> list[str]:
    return [
        f"the {who}: {effects_text(rulebook, effects, level=None)}"
        for who, effects in (("winner", pursuit.winner), ("loser", pursuit.loser))
        if effects != Effects()
    ]


@lru_cache(maxsize=2048)
def chances(rulebook: Rulebook, prospect: Prospect) -> tuple[str, ...]:
    """Each outcome that can happen, with its chance. A certain one needs none."""
    lines = []
    if prospect.falls_in_battle:
        lines.append(f"{percent(prospect.falls_in_battle)} killed in action")
    for outcome, chance in prospect.outcomes:
        if chance:
            effects = effects_text(rulebook, outcome, prospect.level)
            lines.append(effects if chance == 1 else f"{percent(chance)} {effects}")
    return tuple(lines)


def mean_gain(prospect: Prospect, cost: int) -> str:
    return (
        f"On average {signed_average(prospect.crowns - cost)} Crowns, with the cost, and "
        f"{signed_average(prospect.social_points)} Social Points"
    )
