"""Dice and events in a line, for histories, race results and the Gazette."""

from collections.abc import Iterable
from itertools import groupby

from cogs.embeds.text import clip, escape
from db.actions import Event
from rules.battle import Battle
from rules.calendar import MonthEnd
from rules.character import StartingScore
from rules.check import Check
from rules.dice import Die
from rules.frame import row_of
from rules.mounts import Ridden
from rules.numbers import counted, crowns_text, ordinal, score_text, signed
from rules.orders import Sealed, Skipped
from rules.race import Finish
from rules.roll import Roll
from rules.schedule import DeadlineUsed
from rules.training import Course

ENTERED = "✍️"  # stands for 🎲 where a GM entered the face
ENTERED_NOTE = f"{ENTERED} entered dice"

# Gold for Result 1, down to red for Result 6.
RESULT_COLOURS = (0xF1C40F, 0x9BC53D, 0x4CAF7D, 0xD9963F, 0xE0662F, 0xC62828)


def dice_text(dice: Iterable[Die]) -> str:
    return ", ".join(
        f"{ENTERED if entered else '🎲'} {' '.join(str(die.face) for die in run)}"
        for entered, run in groupby(dice, key=lambda die: die.entered)
    )


def table_text(die: Die, score: int) -> str:
    return f"{dice_text([die])} on row {row_of(score)}"


def mount_text(mount: Ridden) -> str:
    return f"{escape(mount.name or 'a hired mount')} ({mount.quality})"


def move_text(before: int, after: int) -> str:
    return f"{score_text(before)} → {score_text(after)}"


def points_text(check: Check) -> str:
    return signed(check.points) + (
        f" ({dice_text(check.social_dice)})" if check.social_dice else ""
    )


def result_text(table_result: int, result: int) -> str:
    shifted = f" ({table_result} but for the mount)" if table_result != result else ""
    return f"Result {result}{shifted}"


def faces_text(roll: Roll) -> str:
    terms = [
        f"{'+' if term.sign > 0 else '−'} 🎲 {' '.join(map(str, term.faces))}"
        for term in roll.terms
    ]
    bonus = [f"{'+' if roll.bonus > 0 else '−'} {abs(roll.bonus):,}"] if roll.bonus else []
    return " ".join(terms + bonus).removeprefix("+ ")


def event_line(event: Event, with_reason: bool = False) -> str:  # noqa: C901 (a case for each)
    match event:
        case Check():
            return _check_line(event, with_reason)
        case Course():
            price = crowns_text(event.price) if event.price else "free"
            lessons = f"{counted(event.weeks, 'week')} of {escape(event.name)} lessons"
            return f"{lessons}, {price} · {move_text(event.before, event.after)}"
        case Battle():
            return _battle_line(event)
        case Finish():
            return _finish_line(event)
        case Roll():
            return f"{faces_text(event)} = {signed(event.total).removeprefix('+')}"
        case StartingScore():
            rolled = f" ({dice_text(event.dice)})" if event.dice else ""
            return f"{escape(event.name)} starts at {score_text(event.score)}{rolled}"
        case Skipped():
            return (
                "⚠️ Order skipped: "
                f"{escape(event.obstacle.words() if event.obstacle else event.why)}"
            )
        case Sealed():
            return f"🔒 {event_line(event.event, with_reason=True)}"
        case DeadlineUsed():
            return f"The deadline of <t:{event.due_at}:f> is used"
        case MonthEnd():
            gain = f"{signed(event.month_points)} Social Points in the month"
            return f"{gain} · allowance of {crowns_text(event.allowance)}"


def _check_line(check: Check, with_reason: bool = False) -> str:
    reason = f" ({escape(clip(check.reason, 60))})" if with_reason and check.reason else ""
    return (
        f"{escape(check.name)}{reason}: {table_text(check.die, check.before)}, "
        f"{result_text(check.table_result, check.result)} · "
        f"{move_text(check.before, check.after)} · {points_text(check)}"
    )


def _battle_line(battle: Battle) -> str:
    riding = f" · {_check_line(battle.riding)}" if battle.riding else ""
    return (
        f"{escape(battle.deployment)}: {dice_text([battle.die])}, Battle Result {battle.result} · "
        f"{dice_text(battle.death_dice)} against death number {battle.death_number}, "
        f"{'killed' if battle.died else 'survived'}{riding}"
    )


def _finish_line(finish: Finish) -> str:
    runner = finish.runner
    parts = [
        f"{ordinal(finish.place)} of {finish.field} in {escape(finish.race)}",
        f"race {dice_text([runner.race_die])}, total {runner.total}",
    ]
    if runner.roll_off:
        parts.append(f"roll-off {dice_text(runner.roll_off)}")
    if finish.winnings:
        parts.append(f"won {crowns_text(finish.winnings)}")
    if runner.check:
        parts.append(_check_line(runner.check))
    return " · ".join(parts)
