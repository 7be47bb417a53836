"""The Gazette's words."""

from collections.abc import Sequence

from cogs.embeds.events import event_line
from cogs.embeds.outings import narration
from cogs.embeds.race import margin
from cogs.embeds.standings import place_text
from cogs.embeds.text import bold, clip, escape
from game.reports.gazette import Gazette, Mover
from rules.character import StartingScore
from rules.check import Check
from rules.names import either, some_of
from rules.numbers import counted, crowns_text, signed, whole_text
from rules.race import Finish

Column = tuple[str, list[str]]

_MENTIONS = 3  # triumphs, and disgraces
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


def lead(gazette: Gazette) -> str:
    headline, stories = "A Quiet Month", [*_stories(gazette)]
    if stories:
        headline = stories[0][0]
    text = " ".join(story for _, story in stories[:3]) or _in_turn(_QUIET, gazette)
    worst = min(gazette.standings, key=lambda mover: mover.gain, default=None)
    if worst and worst.gain < 0 and worst.standing.place > 1:
        text += f"\n\n*{_in_turn(_RUMOURS, gazette).format(escape(worst.standing.name))}*"
    return f"### {headline}\n{text}"


def news(gazette: Gazette) -> list[Column]:
    checks = sorted(gazette.checks(), key=lambda each: (each[1].result, -each[1].points))
    battles = gazette.battles()
    commissions = [each.summary for each in gazette.notices if each.kind == "commission"]
    society = [each.summary for each in gazette.notices if each.kind not in _OWN_LINES]
    if arrivals := [each.changes[0].name for each in gazette.notices if each.kind == "create"]:
        society.insert(0, f"Newly arrived, and much looked at: {some_of(arrivals)}")
    columns = [
        (
            "🕯️ Deaths",
            [
                f"{bold(name)}, in the service of the Crown: {escape(battle.deployment)}."
                for name, battle in battles
                if battle.died
            ],
        ),
        ("🏆 Triumphs", _mentions(gazette, [each for each in checks if each[1].result <= 2])),
        (
            "🙈 Disgraces",
            _mentions(gazette, [each for each in checks[::-1] if each[1].result >= 5]),
        ),
        ("🏇 The Turf", [_race(finishes) for finishes in gazette.races]),
        (
            "⚔️ From the Front",
            [
                f"{bold(name)} is reported safe: {escape(battle.deployment)}."
                for name, battle in battles
                if not battle.died
            ],
        ),
        ("🎖️ Commissions", [f"{escape(summary)}." for summary in commissions]),
        ("☕ About Town", [f"{escape(summary)}." for summary in society]),
        ("👑 The Standings", [_mover(mover, gazette.month) for mover in gazette.standings]),
    ]
    return [column for column in columns if column[1]]


def diaries(gazette: Gazette) -> list[Column]:
    """Each character's month, in order of standing."""
    places = {each.standing.character: each.standing.place for each in gazette.standings}
    columns = []
    for number in sorted(gazette.diaries, key=lambda each: places.get(each, len(places) + 1)):
        diary = gazette.diaries[number]
        events = [each for each in diary.events if not isinstance(each, StartingScore)]
        if events:
            lines = [f"- {event_line(event, with_reason=True)}" for event in events]
            columns.append((f"📖 {diary.name}", lines))
    return columns


def _stories(gazette: Gazette) -> list[tuple[str, str]]:
    """Headlines and their sentences, the greatest first."""
    stories = []
    if dead := [name for name, battle in gazette.battles() if battle.died]:
        story = f"It is our melancholy duty to record the loss of {bold(some_of(dead, 3))}."
        stories.append(("Melancholy News from the Front", story))
    leaders = [each for each in gazette.standings if each.standing.place == 1]
    leader = leaders[0] if len(leaders) == 1 and len(gazette.standings) > 1 else None
    if leader and leader.former_place != 1:
        story = _in_turn(_RISEN, gazette).format(bold(leader.standing.name))
        stories.append(("A New Leader of Society", story))
    for first, *_ in gazette.races[-1:]:
        winner = bold(first.runner.name) if first.runner.character else "a perfect stranger"
        story = f"All the talk is of {escape(first.race)}, carried off by {winner}."
        stories.append(("Great Doings on the Turf", story))
    best = max(gazette.standings, key=lambda mover: mover.gain, default=None)
    if best and best.gain > 0 and best != leader:
        story = f"Nobody has risen faster than {bold(best.standing.name)}, by {best.gain:,} points."
        stories.append(("One to Watch", story))
    if leader and leader.former_place == 1:
        story = _in_turn(_UNMOVED, gazette).format(bold(leader.standing.name))
        stories.append(("The Old Order Holds", story))
    return stories


def _mentions(gazette: Gazette, checks: list[tuple[str, Check]]) -> list[str]:
    """The most notable check of each of a few characters."""
    chosen: dict[str, Check] = {}
    for name, check in checks:
        chosen.setdefault(name, check)
    lines = []
    for index, (name, check) in enumerate(list(chosen.items())[:_MENTIONS]):
        ability = gazette.rulebook.abilities.get(check.ability)
        occasion = escape(clip(check.reason, 60) or check.name)
        voice = narration(ability, check.result, gazette.month + index)
        lines.append(f"{bold(name)} ({occasion}, {signed(check.points)}): *{voice}*")
    return lines


def _race(finishes: list[Finish]) -> str:
    first = finishes[0]
    mount = f" on {escape(first.runner.mount.name)}" if first.runner.mount.name else ""
    placed = either([escape(each.runner.name) for each in finishes[1:3]], "and")
    purse = f", for {crowns_text(first.winnings)}" if first.winnings else ""
    return (
        f"{escape(first.race)}: {bold(first.runner.name)}{mount}, {margin(finishes)}, from "
        f"{placed}{purse}. {counted(first.field, 'runner')}."
    )


def _mover(mover: Mover, month: int) -> str:
    standing = mover.standing
    movement = " · new" if month > 1 else ""
    if mover.former_place:
        climb = mover.former_place - standing.place
        movement = f" · {'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else ""
    return (
        f"{place_text(standing)} {escape(standing.name)} · **{whole_text(standing.value)}** "
        f"({signed(mover.gain)}){movement}"
    )


def _in_turn(lines: Sequence[str], gazette: Gazette) -> str:
    return lines[gazette.month % len(lines)]
