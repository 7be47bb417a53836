"""The Gazette's words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from cogs.embeds.gazette import chapters
from cogs.embeds.kit.events import honour_text, ruling_text
from cogs.embeds.kit.text import bold, capitalised, clip, escape, quoted
from cogs.embeds.play.outings import narration
from cogs.embeds.play.race import margin
from cogs.embeds.reports.standings import place_text
from game.reports.gazette import Gazette, Mover
from rules.activities.words import Ruled
from rules.contests.battle import Battle
from rules.contests.check import Check
from rules.contests.race import Finish
from rules.month.calendar import MonthEnd
from rules.month.obstacles import ShortOfCrowns
from rules.month.orders import Skipped
from rules.names import either, some_of
from rules.numbers import counted, crowns_text, signed, whole_text
from rules.sheet.award import Award
from rules.sheet.character import Ruling
from rules.sheet.death import Died

Column = tuple[str, list[str]]  # a heading, and the lines under it

RULINGS = "🖋️ Heard in the Clubs"
PRESS = "📜 From Our Correspondents"
PURSUITS = "🎩 Out and About"
OWN_WRITING = (PURSUITS, RULINGS, PRESS)

_BIG_FIELD = 3  # to be last of fewer is no disgrace
_MOST_NOTABLE = 3  # how many triumphs are printed, and how many disgraces
_OWN_LINES = ("commission", "create")
_QUIET = (
    "Nothing whatever has occurred, and Society is exhausted by it.",
    "Our correspondents report fine weather, and are ashamed to have no more.",
    "The Town has been so well behaved that we fear for our circulation.",
)
_UNMOVED = (
    "{} continues to be asked everywhere, and to go.",
    "No card is more prized upon a mantelpiece than that of {}.",
    "The pretenders may fret; {} keeps the head of the table.",
)
_RISEN = (
    "Hostesses who were not at home to {} are now at home all day.",
    "We have always said that {} would go far, though not perhaps in print.",
    "The first name in Society is now {}. Tradesmen will kindly note the address.",
)
_RUMOURS = (
    "It is whispered that {} is thinking of a long stay in the country.",
    "We are asked to deny that {} has been laughed at. We cannot.",
    "Friends of {} are requested to call, there being plenty of room.",
)


def front_page(gazette: Gazette) -> tuple[str, str]:
    """The headline, and the paragraph under it."""
    stories = _stories(gazette)
    headline = stories[0][0] if stories else "A Quiet Month"
    text = " ".join(story for _, story in stories[:3]) or _in_turn(_QUIET, gazette)
    worst = min(gazette.standings, key=lambda mover: mover.end.month_points, default=None)
    if worst and worst.end.month_points < 0 and worst.standing.place > 1:
        text += f"\n\n*{_in_turn(_RUMOURS, gazette).format(escape(worst.standing.name))}*"
    return headline, text


def lead(gazette: Gazette) -> str:
    return "### {}\n{}".format(*front_page(gazette))


def news(gazette: Gazette) -> list[Column]:
    commissions = [each.summary for each in gazette.notices if each.kind == "commission"]
    society = [each.summary for each in gazette.notices if each.kind not in _OWN_LINES]
    if arrivals := [each.changes[0].name for each in gazette.notices if each.kind == "create"]:
        society.insert(0, f"Newly arrived, and much looked at: {some_of(arrivals)}")
    survivors = [
        _survivor(gazette, name, battle)
        for name, battle in gazette.all_of(Battle)
        if _came_home(gazette, battle)
    ]
    pieces = [
        f"{quoted(each.text)}\n> — *{escape(each.signature or 'Anonymous')}*\n"
        for each in gazette.press
    ]
    columns = [
        ("🕯️ Deaths", _deaths(gazette)),
        ("🏆 Triumphs", _notable(gazette, is_triumph=True)),
        ("🙈 Disgraces", _notable(gazette, is_triumph=False)),
        ("🏇 The Turf", _turf(gazette)),
        ("⚔️ From the Front", survivors),
        (PURSUITS, chapters.pursuits(gazette)),
        (RULINGS, _rulings(gazette)),
        (PRESS, pieces),
        (
            "🎖️ Commissions",
            [f"{escape(summary)}." for summary in commissions] + chapters.commissions(gazette),
        ),
        ("🗝️ Positions", chapters.appointments(gazette)),
        ("☕ About Town", [f"{escape(summary)}." for summary in society] + _embarrassed(gazette)),
        ("👑 The Standings", [_mover(mover, gazette.month) for mover in gazette.standings]),
    ]
    return [(heading, lines) for heading, lines in columns if lines]


def _stories(gazette: Gazette) -> list[tuple[str, str]]:
    """Headlines and their sentences, the greatest first."""
    stories = []
    if dead := [name for name, _ in gazette.all_of(Died)]:
        story = f"It is our melancholy duty to record the loss of {bold(some_of(dead, 3))}."
        in_battle = any(battle.died for _, battle in gazette.all_of(Battle))
        headline = "Melancholy News from the Front" if in_battle else "Melancholy News"
        stories.append((headline, story))
    leaders = [each for each in gazette.standings if each.standing.place == 1]
    leader = leaders[0] if len(leaders) == 1 and len(gazette.standings) > 1 else None
    has_led = leader and leader.former and leader.former.place == 1 and not leader.former.is_tied
    if leader and not has_led:
        story = _in_turn(_RISEN, gazette).format(bold(leader.standing.name))
        stories.append(("A New Leader of Society", story))
    if gazette.races:
        first = gazette.races[-1][0]  # the winner of the month's last race
        story = (
            f"All the talk is of {escape(first.race)}, carried off by {bold(first.runner.name)}."
        )
        stories.append(("Great Doings on the Turf", story))
    best = max(gazette.standings, key=lambda mover: mover.end.month_points, default=None)
    if best and best.end.month_points > 0 and best != leader:
        gain = counted(best.end.month_points, "point")
        story = f"Nobody has had a better month than {bold(best.standing.name)}, with {gain}."
        stories.append(("One to Watch", story))
    if leader and has_led:
        story = _in_turn(_UNMOVED, gazette).format(bold(leader.standing.name))
        stories.append(("The Old Order Holds", story))
    return stories


def _deaths(gazette: Gazette) -> list[str]:
    fell = {name: battle.deployment for name, battle in gazette.all_of(Battle) if battle.died}
    lines = []
    for name, died in gazette.all_of(Died):
        if name in fell:
            lines.append(f"{bold(name)}, in the service of the Crown: {escape(fell[name])}.")
        elif died.cause:
            lines.append(f"{bold(name)}: {escape(died.cause)}")
        else:
            lines.append(f"{bold(name)}, in circumstances unknown to us.")
    return lines


def _notable(gazette: Gazette, is_triumph: bool) -> list[str]:
    """The best or worst moment of each of a few characters, those in races first."""
    chosen: dict[str, str] = {}
    finishes = gazette.all_of(Finish)
    checks = [(name, each) for name, each in gazette.all_of(Check) if not gazette.pursuit_of(each)]
    for name, each in finishes:
        if is_triumph and each.place == 1:
            chosen.setdefault(name, f"{bold(name)} carries off {escape(each.race)}.")
        elif not is_triumph and each.place == each.field and each.field >= _BIG_FIELD:
            chosen.setdefault(name, f"{bold(name)} comes home last in {escape(each.race)}.")
    checks += [
        (name, replace(each.runner.check, reason=each.race))
        for name, each in finishes
        if each.runner.check
    ]
    checks.sort(key=lambda each: (each[1].result, -each[1].points), reverse=not is_triumph)
    notable_results = (1, 2) if is_triumph else (5, 6)
    for name, check in checks:
        if check.result in notable_results:
            occasion = escape(clip(check.reason, 60) or check.name)
            ability = gazette.rulebook.abilities.get(check.ability)
            voice = narration(ability, check.result, gazette.month + len(chosen))
            chosen.setdefault(name, f"{bold(name)} ({occasion}, {signed(check.points)}): *{voice}*")
    return list(chosen.values())[:_MOST_NOTABLE]


def _turf(gazette: Gazette) -> list[str]:
    lines = []
    for finishes, winnings in zip_longest(gazette.races, gazette.winnings):
        lines += _race(gazette, finishes, winnings or {})
    return lines


def _race(gazette: Gazette, finishes: list[Finish], winnings: dict[int, int]) -> list[str]:
    first = finishes[0]
    mount = f" on {escape(first.runner.mount.name)}" if first.runner.mount.name else ""
    placed = either([escape(each.runner.name) for each in finishes[1:3]], "and")
    purse = f", for {crowns_text(first.winnings)}" if first.winnings else ""
    backers = [
        f"{escape(gazette.diaries[backer].name)} ({crowns_text(crowns)})"
        for backer, crowns in winnings.items()
    ]
    lines = [
        f"{escape(first.race)}: {bold(first.runner.name)}{mount}, {margin(finishes)}, from "
        f"{placed}{purse}. {counted(first.field, 'runner')}."
    ]
    if backers:
        lines.append(f"Shrewdly backed by {some_of(backers, 4)}.")
    return lines


def _came_home(gazette: Gazette, battle: Battle) -> bool:
    """A pursuit's outcome may kill one who has lived through its battle."""
    pursued = gazette.pursuit_of(battle)
    return not battle.died and not (pursued and pursued.applied and pursued.applied.died)


def _survivor(gazette: Gazette, name: str, battle: Battle) -> str:
    honours = either([honour_text(each) for each in battle.honours if each.is_won], "and")
    line = f"{bold(name)} is reported safe: {escape(battle.deployment)}."
    if honours:
        line += f" {capitalised(honours)}."
    pursued = gazette.pursuit_of(battle)
    return f"{line} *{escape(pursued.line)}*" if pursued and pursued.line else line


def _rulings(gazette: Gazette) -> list[str]:
    """The GM's rulings and awards. Those that are alike share a line."""
    rulings: dict[str, Counter[str]] = defaultdict(Counter)
    for name, ruled in gazette.all_of(Ruled):
        if ruled.ruling and not ruled.ruling.dies:  # whose line is among the deaths
            rulings[ruling_text(ruled.ruling)][name] += 1
    lines = [f"{bold(chapters.company(names))}: {text}" for text, names in rulings.items()]
    awards = defaultdict(list)
    for name, award in gazette.all_of(Award):
        if award.reason or award.social_points:
            awards[award].append(name)
    for each, names in awards.items():
        ruling = Ruling(each.reason or "By the GM's award", each.crowns, each.social_points)
        lines.append(f"{bold(some_of(names, 4))}: {ruling_text(ruling)}")
    return lines


def _embarrassed(gazette: Gazette) -> list[str]:
    """Who had a bill, a ruling or an order skipped. My month and All rolls give the reasons."""
    unpaid = [
        name
        for name, end in gazette.all_of(MonthEnd)
        if any(each.is_skipped or each.shortfall for each in end.items)
    ]
    unmet = [(name, each.unmet) for name, each in gazette.all_of(Ruled) if each.unmet]
    overreached = [name for name, why in unmet if isinstance(why, ShortOfCrowns)]
    hindered = [name for name, why in unmet if not isinstance(why, ShortOfCrowns)]
    thwarted = [name for name, _ in gazette.all_of(Skipped)]
    return [
        f"{words} {escape(some_of(list(dict.fromkeys(names)), 6))}."
        for words, names in [
            ("Bills went unpaid, we hear, at the house of", unpaid),
            ("A ruling was skipped, for want of Crowns, for", overreached),
            ("A ruling could not be carried out for", hindered),
            ("An order had to be skipped for", thwarted),
        ]
        if names
    ]


def _mover(mover: Mover, month: int) -> str:
    standing = mover.standing
    end = mover.end
    value = f"Level {end.level}" if end.level else whole_text(standing.value)
    return (
        f"{place_text(standing)} {escape(standing.name)} · "
        f"**{value}** ({signed(end.month_points)}){_movement(mover, month)}"
    )


def _movement(mover: Mover, month: int) -> str:
    """How the Social Level has moved or, without levels, the place in the standings."""
    end = mover.end
    if end.level:
        if not end.level_before or end.level == end.level_before:
            return ""
        return " · risen" if end.level > end.level_before else " · fallen"
    if mover.former:
        return _arrow(mover.former.place - mover.standing.place)
    return " · new" if month > 1 else ""


def _arrow(climb: int) -> str:
    return f" · {'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else ""


def _in_turn(lines: Sequence[str], gazette: Gazette) -> str:
    """One of the lines, chosen by the month, so that an issue always reads the same."""
    return lines[gazette.month % len(lines)]
