"""The Gazette's words for the club's own chapters: its pursuits and its positions."""

from collections import Counter, defaultdict

from cogs.embeds.kit.events import post_text
from cogs.embeds.kit.text import bold, escape
from game.reports.appointments import Fortune
from game.reports.gazette import Gazette
from rules.contests.battle import Battle
from rules.names import some_of
from rules.numbers import amounts_text

_MOST_NAMES = 12  # in one line
_FORTUNES: dict[Fortune, str] = {
    "gained": "gained by",
    "lost": "no longer held by",
    "lapsed": "lapsed, for unpaid dues, for",
    "ended": "the term is over for",
}


def pursuits(gazette: Gazette) -> list[str]:
    """Each pursuit with a line, and then the routine ones. Those that are alike share a line.

    A battle is told from the front, and a death among the deaths.
    """
    stories: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    routine: dict[str, Counter[str]] = defaultdict(Counter)
    for each in gazette.pursuits:
        pursued = each.pursued
        applied = pursued.applied
        if isinstance(each.contest, Battle) or (applied and applied.died):
            continue
        if pursued.line and applied:
            amounts = amounts_text(applied.crowns, applied.social_points)
            occasion = ", ".join(filter(None, [escape(pursued.name), amounts]))
            stories[occasion, pursued.line][each.name] += 1
        else:
            routine[pursued.name][each.name] += 1
    lines = [
        f"{bold(company(names))} ({occasion}): *{escape(line)}*"
        for (occasion, line), names in stories.items()
    ]
    return lines + [f"{bold(name)}: {escape(company(names))}." for name, names in routine.items()]


def appointments(gazette: Gazette) -> list[str]:
    """A line for each position that has changed hands."""
    holders: dict[str, dict[Fortune, list[str]]] = defaultdict(lambda: defaultdict(list))
    for each in gazette.appointments:
        holders[each.position][each.fortune].append(each.holder)
    lines = []
    for position, fortunes in holders.items():
        clauses = [
            f"{_FORTUNES[fortune]} {escape(some_of(list(dict.fromkeys(names)), _MOST_NAMES))}"
            for fortune, names in fortunes.items()
        ]
        lines.append(f"{bold(position)}: {'; '.join(clauses)}.")
    return lines


def commissions(gazette: Gazette) -> list[str]:
    return [f"{escape(name)} {post_text(station)}." for name, station in gazette.commissions]


def company(times: Counter[str]) -> str:
    """Some names, each with its count if that is more than one."""
    names = [name if count == 1 else f"{name} ×{count}" for name, count in times.items()]
    return some_of(names, _MOST_NAMES)
