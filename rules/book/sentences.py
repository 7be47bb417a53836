"""What differs between two rulebooks, in sentences."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules.book.house_rules import Path
from rules.book.rulebook import document_with
from rules.book.spelling import CHAPTERS
from rules.names import capitalised, either, some_of
from rules.patches import Document, difference, leaves, value_at

# The tables of named entries, and what one entry is called.
ENTRIES: dict[Path, str] = {
    ("abilities",): "ability",
    ("battle", "deployments"): "deployment",
    ("battle", "honours"): "table of honours",
    ("branches",): "branch",
    ("check", "table"): "row of the check table",
    ("fixtures",): "fixture",
    ("positions",): "position",
    ("pursuits",): "pursuit",
    ("ranks", "army"): "army rank",
    ("ranks", "navy"): "navy rank",
    ("regiments",): "regiment",
}

_NEEDS = {
    "needs": "what is needed",
    "needs.level": "the level needed",
    "needs.months": "the season",
    "needs.position": "the position needed",
    "needs.rank": "the rank needed",
    "needs.scores": "the score needed",
    "needs.serving": "the need to serve",
}
_EFFECTS = {
    "commission.branch": "the branch given",
    "commission.rank": "the rank given",
    "commission.regiment": "the regiment given",
    "crowns": "the gain in Crowns",
    "dies": "death",
    "gain": "the position gained",
    "lose": "the position lost",
    "scores": "the change of scores",
    "social_points": "the gain in Social Points",
}

# What each key means. A key within an entry goes by its table's first word, as in "ranks.pay".
MEANINGS = {
    "abilities.name": "the name",
    "abilities.narration": "the narration",
    "abilities.outing": "the words for an outing",
    "abilities.outing_price": "the price of an outing",
    "abilities.outing_with": "the words before a quarry",
    "abilities.outings_per_month": "the limit of outings a month",
    "abilities.repute": "the words for its scores",
    "abilities.starting_bonus": "the bonus to a starting score",
    "abilities.starting_dice": "the number of starting dice",
    "abilities.training.cap": "the cap on lessons",
    "abilities.training.crowns": "the price of courses",
    "abilities.training.gain": "the gain from courses",
    "abilities.verdicts": "the words for its Results",
    "battle": "the row of death numbers",
    "battle.honours_bravery": "what each point of bravery takes from an honour's number",
    "battle.honours_riding": "what riding adds to an honour's number",
    "battle.mention": "the row of mention numbers",
    "battle.mention_dice": "the number of dice for a mention's points",
    "battle.plunder": "the row of plunder numbers",
    "battle.plunder_crowns": "the worth of a die of plunder",
    "battle.plunder_dice": "the number of plunder dice",
    "battle.promotion": "the row of promotion numbers",
    "battle.riding": "what riding adds to the death number",
    "branches.duty_lessons": "the list of lessons taken as duty",
    "branches.first_rank": "the first rank",
    "branches.free_lessons": "the list of free lessons",
    "branches.must_ride": "the need to ride",
    "characters.allowance": "the monthly allowance",
    "characters.debts": "the rule of debts",
    "characters.per_player": "the number of characters for a player",
    "characters.starting_crowns": "the starting purse",
    "check": "the row of Results",
    "check.score_change": "what Results 1 to 6 do to a score",
    "check.social_dice": "the number of Social Point dice for Results 1 to 6",
    "fixtures.about": "the description",
    "fixtures.fame": "the winner's Social Points",
    "fixtures.fee": "the entry fee",
    "fixtures.months": "the season",
    "fixtures.name": "the name",
    "fixtures.prize": "the prize",
    "fixtures.rival_names": "the list of rivals",
    "fixtures.rivals": "the number of rivals",
    "mounts.hired": "the quality of a hired mount",
    "mounts.inferior.price": "the price of an inferior mount",
    "mounts.inferior.steps": "the effect of an inferior mount",
    "mounts.normal.price": "the price of a normal mount",
    "mounts.normal.steps": "the effect of a normal mount",
    "mounts.purebred.price": "the price of a purebred",
    "mounts.purebred.steps": "the effect of a purebred",
    "mounts.resale_percent": "the percentage that a mount sells for",
    "mounts.stabling": "the monthly stabling of a mount",
    "positions.about": "the description",
    "positions.crowns": "the monthly number of Crowns",
    "positions.group": "the group",
    "positions.name": "the name",
    **{f"positions.{key}": words for key, words in _NEEDS.items()},
    "positions.open": "whether players may take it",
    "positions.price": "the price",
    "positions.seats": "the number of seats",
    "positions.social_points": "the monthly number of Social Points",
    "positions.term": "the term",
    "pursuits.about": "the description",
    "pursuits.battle": "the deployment",
    "pursuits.check": "the ability checked",
    "pursuits.cost": "the cost",
    "pursuits.fatal_margin": "the margin at which the loser dies",
    "pursuits.guest_cost": "the cost to a guest",
    "pursuits.guests": "the number of guests",
    "pursuits.least_guests": "the least number of guests",
    "pursuits.loser": "what the loser has",
    **{f"pursuits.loser.{key}": f"{words}, for the loser" for key, words in _EFFECTS.items()},
    "pursuits.modifier": "the death modifier",
    "pursuits.most_stake": "the highest stake",
    "pursuits.name": "the name",
    **{f"pursuits.{key}": words for key, words in _NEEDS.items()},
    "pursuits.outcomes": "the list of outcomes",
    **{f"pursuits.outcomes.{key}": words for key, words in _EFFECTS.items()},
    "pursuits.outcomes.lines": "the narration",
    "pursuits.outcomes.up_to": "the highest total of an outcome",
    "pursuits.per_month": "the limit a month",
    "pursuits.rival": "whether it has a rival",
    "pursuits.roll": "the roll",
    "pursuits.weeks": "the number of weeks",
    "pursuits.winner": "what the winner has",
    **{f"pursuits.winner.{key}": f"{words}, for the winner" for key, words in _EFFECTS.items()},
    "race.betting": "betting",
    "race.riding": "what riding adds to the race roll",
    "race.rival_mount": "the quality of a rival's mount",
    "ranks.death_modifier": "the death modifier",
    "ranks.duty_weeks": "the number of duty weeks",
    "ranks.must_ride": "the need to ride",
    "ranks.need_not_ride": "the excuse from riding",
    "ranks.only_in": "the branch",
    "ranks.pay": "the monthly pay",
    "ranks.plunder_modifier": "the plunder modifier",
    "ranks.promotes_to": "the next step",
    "ranks.social_points": "the monthly number of Social Points",
    "ranks.trains_on_duty": "training on duty",
    "regiments.also_called": "the list of other names",
    "regiments.death_modifier": "the death modifier",
    "regiments.free_lessons": "the list of free lessons",
    "regiments.only_in": "the branch",
    "service.equestrian_needed": "the Equestrian score that a riding post needs",
    "society.levels": "the ladder of Social Levels",
    "society.lowest_level": "the lowest level",
    "society.most_change": "the most that a level moves in a month",
    "society.points_to_hold": "the multiple of a level that holds it",
    "society.points_to_rise": "the multiple of the next level that reaches it",
    "society.starting_level": "the starting level",
    "society.support": "the monthly support for each level",
    "training.cap": "the cap on lessons",
    "training.crowns": "the price of courses",
    "training.gain": "the gain from courses",
}
_HONOURS = ("battle", "honours")
_LONGEST_VALUE = 60  # characters; a longer one, such as narration, is only said to be new


def changes(old: str, new: str) -> list[str]:
    """What adopting `new` in place of `old` does. Like changes to a table share a sentence."""
    before = document_with(old)
    after = document_with(new)
    sentences = list(_entries_come_and_go(before, after))
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path, value in leaves(difference(before, after)):
        table, entry, key = _parts(path)
        was = value_at(before, path)
        if entry is None:
            sentences.append(f"{capitalised(_meaning(key))} {_moved(was, value)}.")
        elif entry in value_at(before, table) and entry in value_at(after, table):
            alike[_meaning(key), ENTRIES[table]].append(f"{entry} ({_shifted(was, value)})")
    sentences += [
        f"{capitalised(meaning)} changes, by {noun}: {', '.join(dict.fromkeys(entries))}."
        for (meaning, noun), entries in alike.items()
    ]
    return sentences


def overwritten(old: str, new: str) -> list[str]:
    """The club's own figures in `old` that `new` replaces."""
    after = document_with(new)
    lost = []
    for path, own in leaves(json.loads(old)):
        if own not in (None, {}, value := value_at(after, path)):
            _, entry, key = _parts(path)
            whose = f" of {entry}" if entry else ""
            lost.append(f"{_meaning(key)}{whose} ({_shifted(own, value)})")
    return lost


def _entries_come_and_go(before: Document, after: Document) -> Iterator[str]:
    for table, noun in ENTRIES.items():
        old = value_at(before, table)
        new = value_at(after, table)
        added = [key for key in new if key not in old]
        if added and table == _HONOURS:
            yield f"Honours can now be won in {either(added, 'and')}."
        elif added and table[0] in CHAPTERS:
            opening = f"A new {noun}" if len(added) == 1 else f"New {noun}s"
            yield f"{opening}: {some_of([_name(key, new[key]) for key in added], 20)}."
        else:
            yield from (_introduced(table, key, new[key]) for key in added)
        if removed := [_name(key, old[key]) for key in old if key not in new]:
            nouns = f"{noun}s" if len(removed) > 1 and table[0] in CHAPTERS else noun
            yield f"The rules lose the {nouns} {either(removed, 'and')}."


def _introduced(table: Path, key: str, entry: Any) -> str:
    opening = f"A new {ENTRIES[table]}: {_name(key, entry)}"
    if not isinstance(entry, dict):
        return f"{opening}, with {_shown(entry)}."
    details = {
        _meaning(".".join([table[0], *path])): value
        for path, value in leaves(entry)
        if path != ("name",)
    }
    parts = [
        meaning if _is_long(value) else f"{meaning} ({_shown(value)})"
        for meaning, value in details.items()
    ]
    return f"{opening}, which sets {either(parts, 'and')}." if parts else f"{opening}."


def _is_long(value: Any) -> bool:
    return len(_shown(value)) > _LONGEST_VALUE


def _parts(path: Path) -> tuple[Path, str | None, str]:
    """The table of entries that a key lies in, its entry there, and its name in `MEANINGS`."""
    for table in ENTRIES:
        if path[: len(table)] == table and len(path) > len(table):
            entry, *within = path[len(table) :]
            return table, entry, ".".join([table[0], *within])
    return (), None, ".".join(path)


def _meaning(key: str) -> str:
    """A part of a table, such as one Result's narration, goes by the whole."""
    while key not in MEANINGS and "." in key:
        key = key.rpartition(".")[0]
    return MEANINGS.get(key, key)


def _name(key: str, entry: Any) -> str:
    return str(entry.get("name", key)) if isinstance(entry, dict) else key


def _moved(before: Any, after: Any) -> str:
    if isinstance(after, bool):
        return "comes on" if after else "goes off"
    return f"goes from {_shown(before)} to {_shown(after)}"


def _shifted(before: Any, after: Any) -> str:
    if _has_tables(before) or _has_tables(after):
        return "none" if after is None else "rewritten"
    if _is_long(after):
        return "new words"
    return _shown(after) if before is None else f"{_shown(before)} → {_shown(after)}"


def _has_tables(value: Any) -> bool:
    listed = value if isinstance(value, list) else [value]
    return any(isinstance(each, dict) for each in listed)


def _shown(value: Any) -> str:
    if value is None or value == []:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return str(value).replace("-", "−") if isinstance(value, int | float) else str(value)
