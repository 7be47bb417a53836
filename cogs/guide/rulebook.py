"""The rulebook in force, a topic at a time. Tables are narrow, for a phone."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from cogs.kit.reply import Button, Option, Reply
from cogs.kit.text import DESCRIPTION, bold, capitalised, embed, escape, fits, paged
from cogs.kit.values import NO_CAMPAIGN
from cogs.kit.verbs import Verb
from game.core.reports import MENU
from rules.book.chapters import Position, Pursuit
from rules.book.fixtures import Fixture, fixture_terms
from rules.book.rulebook import Rulebook
from rules.book.tables import Rank
from rules.frame import FACES, QUALITIES, RESULTS
from rules.lessons.courses import offers
from rules.names import either, find, fold, matches, some_of
from rules.numbers import counted, crowns_text, score_text, signed, signed_score
from rules.obstacles import OutingsUsed
from rules.pursuits.previewing import position_terms, pursuit_terms, typical_odds
from rules.stable.mounts import effect_text

_NAMES_IN_LINE = 10
_COMPANY = "Parties and challenges"
_SCORES = "Scores run from 1 to 10. Only battles read Military, which is never trained or checked."

_Entry = Pursuit | Position | Fixture


class _Topic(NamedTuple):
    name: str
    lines: list[str]
    entries: Sequence["_Topic"] = ()


def whole_book(rulebook: Rulebook) -> list[_Topic]:
    """Every topic in full, with each ability, pursuit and the like under its subject."""
    abilities = [
        _Topic(each.name, _ability(rulebook, key)) for key, each in rulebook.abilities.items()
    ]
    book = [
        _Topic(name, [_SCORES], abilities) if name == "Abilities" else _Topic(name, lines(rulebook))
        for name, lines in _TOPICS.items()
    ]
    for chapter, listed in _chapters(rulebook).items():
        if entries := [_Topic(each.name, _entry(rulebook, each)) for each in listed.values()]:
            book.append(_Topic(chapter, [_OPENINGS[chapter]], entries))
    return book + [_Topic(name, _company(rulebook)) for name in _company_topic(rulebook)]


def topics(rulebook: Rulebook) -> list[str]:
    abilities = [name for name, _ in rulebook.ability_names()]
    return [*_subjects(rulebook), *abilities, *_entries(rulebook)]


def _subjects(rulebook: Rulebook) -> list[str]:
    chapters = [name for name, entries in _chapters(rulebook).items() if entries]
    return [*_TOPICS, *chapters, *_company_topic(rulebook)]


def _company_topic(rulebook: Rulebook) -> list[str]:
    return [_COMPANY] if any(each.is_company for each in rulebook.pursuits.values()) else []


def _company(rulebook: Rulebook) -> list[str]:
    parties = [escape(each.name) for each in rulebook.pursuits.values() if each.guests]
    challenges = [escape(each.name) for each in rulebook.pursuits.values() if each.rival]
    lines = [
        "Choosing one among the pursuits posts a card for others to answer. It takes a week, and "
        "lapses with the month. Monthly limits bind guests and rivals too."
    ]
    if parties:
        lines += [
            f"\n**Parties:** {some_of(parties)}.",
            "Only the host must meet its needs. Everybody pays and rolls for himself.",
            "A guest gains half the levels by which the host stands above him, rounded up.",
            "The host gains +1 for a guest who is up to 3 levels below him, or above him; 0 for 4 "
            "to 6 below; −1 for 7 or 8; −2 for 9 or 10; and −3 for more.",
        ]
    if challenges:
        lines += [
            f"\n**Challenges:** {some_of(challenges)}.",
            "Both make a check. The better Result wins any stake, with a roll-off for a tie.",
            "Declining costs nothing. Once it is accepted, neither may withdraw alone.",
        ]
    closing = "Two characters gain company points and a winner's due from each other once a month."
    return [*lines, "", closing]


def _chapters(rulebook: Rulebook) -> dict[str, Mapping[str, _Entry]]:
    return {
        "Pursuits": rulebook.pursuits,
        "Positions": rulebook.positions,
        "Fixtures": rulebook.fixtures,
    }


def _entries(rulebook: Rulebook) -> dict[str, tuple[str, str]]:
    """The chapter and key of each entry of the chapters, by a name that no other topic has."""
    listed = [
        (each.name, chapter, key)
        for chapter, entries in _chapters(rulebook).items()
        for key, each in entries.items()
    ]
    names = [name for name, *_ in (*listed, *rulebook.ability_names())]
    uses = Counter(map(fold, [*_subjects(rulebook), *names]))
    entries = {}
    for name, chapter, key in listed:
        noun = chapter.lower().removesuffix("s")
        entries[name if uses[fold(name)] == 1 else f"{name} ({noun})"] = (chapter, key)
    return entries


def find_topic(typed: str, names: Sequence[str], also_under: Mapping[str, str]) -> str:
    """Find a topic by its name, or by a word for something that it covers."""
    named = [(name, name) for name in names]
    words = [(word, name) for name in names for word in also_under.get(name, "").split()]
    found = {name for _, name in matches(typed, named) or matches(typed, words)}
    return found.pop() if len(found) == 1 else find(typed, named, "topic")


def page(rulebook: Rulebook, typed: str | None, campaign: int = NO_CAMPAIGN) -> Reply:
    entries = _entries(rulebook)
    keys = {name: key for name, (_, key) in entries.items()}
    topic = find_topic(typed or "Checks", topics(rulebook), keys | _ALSO_UNDER)
    chapter = None
    if topic in _TOPICS:
        lines = _TOPICS[topic](rulebook)
    elif topic in _company_topic(rulebook):
        lines = _company(rulebook)
    elif topic in entries:
        chapter, key = entries[topic]
        lines = _entry(rulebook, _chapters(rulebook)[chapter][key])
    elif topic in _subjects(rulebook):
        chapter = topic
        lines = _chapter(rulebook, chapter)
    else:
        lines = _ability(rulebook, rulebook.find_ability(topic))
    subjects = [Option(name, name) for name in _subjects(rulebook)]
    abilities = [Option(each.name, each.name) for each in rulebook.abilities.values()]
    menus = [
        Button("Another topic…", Verb.RULES, campaign, (), options=subjects),
        Button("An ability…", Verb.RULES, campaign, ("Abilities",), options=abilities),
    ]
    siblings = [Option(name, name) for name, (within, _) in entries.items() if within == chapter]
    if chapter and len(siblings) <= MENU:
        menus.append(Button("One in full…", Verb.RULES, campaign, (chapter,), options=siblings))
    return Reply(
        [
            embed(
                f"The rules: {topic}",
                description="\n".join(part),
                footer="As they are in force here",
            )
            for part in paged(lines, DESCRIPTION)
        ],
        private=True,
        buttons=menus,
    )


def _chapter(rulebook: Rulebook, chapter: str) -> list[str]:
    """Each entry with its terms, or only the names if that would pass a page."""
    entries = list(_chapters(rulebook)[chapter].values())
    opening = [_OPENINGS[chapter], "For one in full, give its name to `/rules`.", ""]
    lines = [f"{bold(each.name)}: {escape(_terms(rulebook, each))}" for each in entries]
    if fits([*opening, *lines], DESCRIPTION):
        return [*opening, *lines]
    names = [escape(each.name) for each in entries]
    starts = range(0, len(names), _NAMES_IN_LINE)
    return [*opening, *(" · ".join(names[start : start + _NAMES_IN_LINE]) for start in starts)]


def _entry(rulebook: Rulebook, entry: _Entry) -> list[str]:
    lines = [entry.about, ""] if entry.about else []
    lines.append(capitalised(_terms(rulebook, entry)))
    if isinstance(entry, Pursuit):
        lines += ["", *typical_odds(rulebook, entry)]
    return [escape(line) for line in lines]


def _terms(rulebook: Rulebook, entry: _Entry) -> str:
    if isinstance(entry, Pursuit):
        return pursuit_terms(rulebook, entry)
    if isinstance(entry, Fixture):
        return fixture_terms(entry)
    return position_terms(rulebook, entry)


def _table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table in a code block. Nothing can be escaped there, so it must hold no user's text."""
    cells = [list(map(str, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in cells]
    return "```\n" + "\n".join(lines) + "\n```"


def _checks(rulebook: Rulebook) -> list[str]:
    check = rulebook.check
    effects = zip(RESULTS, check.score_change, check.social_dice, strict=True)
    return [
        "Roll 1d6, and read the Result at the score rounded down: **1 is best, 6 worst**.",
        _table(["Score/die", *FACES], ([row, *results] for row, results in check.table.items())),
        "The Result moves the score, within 1 to 10, and Social Points.",
        _table(
            ["Result", "Score", "Points"],
            (
                [result, signed_score(change), f"{signed(dice)}d6"]
                for result, change, dice in effects
            ),
        ),
    ]


def _abilities(rulebook: Rulebook) -> list[str]:
    return [_SCORES, *(_start(rulebook, key) for key in rulebook.abilities)]


def _start(rulebook: Rulebook, key: str) -> str:
    ability = rulebook.abilities[key]
    bonus = f" {signed(ability.starting_bonus)}" if ability.starting_bonus else ""
    return f"{bold(ability.name)} starts at {ability.starting_dice}d6{bonus}."


def _ability(rulebook: Rulebook, key: str) -> list[str]:
    ability = rulebook.abilities[key]
    words = (f"{row} {escape(word)}" for row, word in enumerate(ability.repute, 1))
    lines = [_start(rulebook, key), " · ".join(words), ""]
    if key not in rulebook.practised:
        return [*lines, "Only battles read it. It is never trained or changed by experience."]
    if ability.outing_price:
        lines.append(f"An outing costs {crowns_text(ability.outing_price)}.")
    if ability.outings_per_month is not None:
        lines.append(escape(OutingsUsed(ability.name, ability.outings_per_month).words()))
    return [*lines, _courses(rulebook, key)]


def _courses(rulebook: Rulebook, key: str) -> str:
    rows = (
        [each.weeks, each.price, signed_score(each.gain)] for each in offers(rulebook, key, None)
    )
    cap = score_text(rulebook.courses(key).cap)
    return f"Lessons stop at {cap}.\n" + _table(["Weeks", "Crowns", "Score"], rows)


def _training(rulebook: Rulebook) -> list[str]:
    sharing: dict[str, list[str]] = {}
    for key, ability in rulebook.practised.items():
        sharing.setdefault(_courses(rulebook, key), []).append(ability.name)
    lines = [f"{bold(either(names, 'and'))}: {courses}" for courses, names in sharing.items()]
    lines.append("Each course stands alone, and costs its full price even where the cap cuts it.")
    lines += [
        f"Free for the {escape(name)}: {_names(rulebook, terms.free_lessons)}."
        for table in (rulebook.branches, rulebook.regiments)
        for name, terms in table.items()
        if terms.free_lessons
    ]
    for branch, rules in rulebook.branches.items():
        ranks = [name for name, rank in rulebook.ranks_in(branch).items() if rank.trains_on_duty]
        if rules.duty_lessons and ranks:
            lessons = _names(rulebook, rules.duty_lessons)
            lines.append(f"A {branch} {escape(either(ranks))} may take {lessons} in duty weeks.")
    return lines


def _names(rulebook: Rulebook, abilities: Iterable[str]) -> str:
    return escape(either([rulebook.abilities[key].name for key in abilities], "and"))


def _mounts(rulebook: Rulebook) -> list[str]:
    mounts = rulebook.mounts
    lines = [
        *(
            f"**{quality.title()}** · {crowns_text(mounts.of(quality).price)} · Equestrian Result "
            + effect_text(mounts.of(quality).steps)
            for quality in QUALITIES
        ),
        "",
        "A mount never changes the die, the race roll or a hunt. Any species counts.",
        "You ride your usual mount unless you name another. With none you ride a hired one, "
        f"which is {mounts.hired}. A race needs an owned or borrowed mount.",
        f"A mount sells for {mounts.resale_percent}% of its price.",
    ]
    if mounts.stabling:
        lines.append(f"Stabling costs {crowns_text(mounts.stabling)} a month for each.")
    return lines


def _service(rulebook: Rulebook) -> list[str]:
    riders = [f"all {name}" for name, branch in rulebook.branches.items() if branch.must_ride]
    needed = score_text(rulebook.service.equestrian_needed)
    lines = [
        f"The GM gives commissions. Equestrian {needed} is needed by "
        f"{either([*riders, 'ranks marked 🐎'], 'and')}. The number is the death modifier."
    ]
    for service, ranks in (("Army", rulebook.ranks.army), ("Navy", rulebook.ranks.navy)):
        lines += [f"\n**{service}**", *(_rank(name, rank) for name, rank in ranks.items())]
    lines.append("\n**Regiments** (any other is +0)")
    lines += [
        f"{escape(name)} {signed(each.death_modifier)}" for name, each in rulebook.regiments.items()
    ]
    return lines


def _rank(name: str, rank: Rank) -> str:
    horse = " 🐎" if rank.must_ride else ""
    parts = [f"{escape(name)} {signed(rank.death_modifier)}{horse}"]
    if rank.duty_weeks:
        parts.append(f"{counted(rank.duty_weeks, 'week')} of duty")
    if rank.need_not_ride:
        parts.append("need not ride")
    if rank.pay:
        parts.append(f"pay {rank.pay:,}")
    if rank.social_points:
        parts.append(f"Social Points {signed(rank.social_points)} a month")
    if rank.only_in:
        parts.append(f"{rank.only_in} only")
    return " · ".join(parts)


def _by_result(modifiers: Sequence[int]) -> str:
    named = [f"{signed(value)} for Result {n}" for n, value in enumerate(modifiers, 1) if value]
    return either(named, "and") or "nothing"


def _battle(rulebook: Rulebook) -> list[str]:
    return [
        f"1. If mounted, make an Equestrian check: {_by_result(rulebook.battle.riding)}.",
        "2. Roll 1d6 against Military for the Battle Result.",
        "3. Death number = the table − bravery + rank + regiment + riding + the GM's modifier.",
        "4. Roll 2d6: at the death number **or higher**, the character dies.",
        "\nThe table, for Battle Results 1 to 6:",
        *(
            f"`{' '.join(f'{number:>2}' for number in numbers)}` {escape(name)}"
            for name, numbers in rulebook.battle.deployments.items()
        ),
    ]


def _honours(rulebook: Rulebook) -> list[str]:
    rules = rulebook.battle
    tables = [(name, table) for name in rules.deployments if (table := rules.honours_in(name))]
    if not tables:
        return [
            "Battles bring no honours here. A GM can add them: `/campaign rules`, with the "
            "preset honours."
        ]
    lines = [
        "A survivor rolls 2d6 for each honour, and wins it at its number or higher. "
        f"Each point of bravery takes {rules.honours_bravery} from the mention and promotion "
        "numbers, rank lowers the plunder number, and riding adds "
        f"{_by_result(rules.honours_riding)}.",
        f"A mention is worth {rules.mention_dice}d6 Social Points. A promotion that cannot be "
        "given is a mention.",
    ]
    for name, table in tables:
        loot = [
            f"{dice}d6×{crowns}" if dice else ""
            for dice, crowns in zip(table.plunder_dice, table.plunder_crowns, strict=True)
        ]
        rows = zip(RESULTS, table.mention, table.promotion, table.plunder, loot, strict=True)
        cells = (["–" if each is None else each for each in row] for row in rows)
        lines.append(bold(name) + "\n" + _table(["#", "Men", "Pro", "Plu", "Crowns"], cells))
    return lines


def _society(rulebook: Rulebook) -> list[str]:
    society = rulebook.society
    lines = [
        "Social Points come from checks, races and the GM's rulings. They add up, and can be "
        "negative."
    ]
    if not society.levels:
        return [*lines, "The standings go by that total. Social Levels are off here."]
    return [
        *lines,
        f"\nEverybody starts at Social Level {society.starting_level}. At each month's end:",
        f"- Support costs {society.support} × the level in Crowns. Whoever cannot pay falls a "
        "level.",
        f"- The month's points hold the level at {society.points_to_hold} × it. With fewer, it "
        "falls.",
        f"- They raise it at {society.points_to_rise} × the next level.",
        "\nThe standings go by level, and then by the month's points. NPCs hold their level.",
    ]


def _races(rulebook: Rulebook) -> list[str]:
    betting = "There is no betting."
    if rulebook.race.betting:
        betting = (
            "All stakes form one pool, which the winner's backers share by their stakes. They come "
            "back if nobody backed the winner, or the runner leaves. It is play money only."
        )
    return [
        "1. Each rider makes an Equestrian check, with its usual effects.",
        f"2. Each rolls 1d6 for the race: {_by_result(rulebook.race.riding)}.",
        "3. The highest total wins. Ties go to the better Result, and then to a roll-off.",
        "\nFees and prize go to the winner, and to nobody if an unnamed rival wins. "
        f"Rivals ride {rulebook.race.rival_mount} mounts. A player has one entry in a race.",
        f"\n{betting}",
    ]


def _time_and_money(rulebook: Rulebook) -> list[str]:
    characters = rulebook.characters
    return [
        "A month has four weeks. A course takes its weeks, and `/hunt`, `/ride` and `/check` take "
        "one. A called check, a battle and a race take none. Duty weeks are not free.",
        "\nIn the pace **free**, weeks are not counted. In the pace **orders**, they are booked, "
        "and carried out at the month's end.",
        f"\nA character starts with {crowns_text(characters.starting_crowns)}, and gets "
        f"{characters.allowance:,} a month. A purse never goes below zero. A player may have "
        f"{counted(characters.per_player, 'living character')}.",
        "\nAt a month's end come income, then stabling and recurring costs. A price that the "
        "purse cannot meet is skipped whole. A loss, which buys nothing, takes what the purse has, "
        "and its Social Points are always lost.",
        "What is left of a loss is owed. A debt is the first expense of each month, and bars "
        "paying, betting and staking."
        if characters.debts
        else "Nobody goes into debt.",
    ]


_TOPICS: dict[str, Callable[[Rulebook], list[str]]] = {
    "Checks": _checks,
    "Abilities": _abilities,
    "Training": _training,
    "Mounts": _mounts,
    "Service": _service,
    "Battle": _battle,
    "Honours": _honours,
    "Races": _races,
    "Standing": _society,
    "Time and money": _time_and_money,
}
_OPENINGS = {
    "Pursuits": "A pursuit spends weeks, as a hunt does. `/play` shows your own cost and odds.",
    "Positions": (
        "Taking or leaving a position takes no week. Leaving costs that month's dues, and unpaid "
        "dues end it. One that is lost cannot be taken again that month or the next."
    ),
    "Fixtures": (
        "A fixture's card is posted when its month opens, and the race is run at that month's end. "
        "Entering takes no week. Where months have no names, month 1 is January."
    ),
}
_ALSO_UNDER = {
    _COMPANY: "party challenge challenges company guests host invitation rival",
    "Fixtures": "meetings calendar",
    "Positions": "clubs titles offices seats dues",
    "Checks": "dice rolls results table outings",
    "Abilities": "scores skills",
    "Equestrian": "riding",
    "Training": "lessons courses",
    "Mounts": "horses stables stabling loans",
    "Service": "ranks regiments army navy duty commissions",
    "Battle": "battles war death bravery",
    "Honours": "honors mentions promotions plunder",
    "Races": "racing bets betting ascot",
    "Standing": "socialpoints sociallevels points levels standings society support",
    "Time and money": "money crowns weeks months allowance pace pay accounts",
}
