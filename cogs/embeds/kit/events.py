"""Dice and events in a line, for histories, race results and the Gazette."""

from collections.abc import Iterable
from itertools import groupby

from cogs.embeds.kit.text import clip, escape
from db.actions import Event
from rules.contests.battle import Battle
from rules.contests.bets import Settled
from rules.contests.check import Check
from rules.contests.honours import Honour
from rules.contests.race import Finish
from rules.dice import Die
from rules.frame import row_of
from rules.month.calendar import MonthEnd
from rules.month.orders import Ruled, Sealed, Skipped
from rules.month.press import Printed
from rules.month.schedule import DeadlineUsed
from rules.numbers import amounts_text, counted, crowns_text, ordinal, score_text, signed
from rules.roll import Roll
from rules.sheet.award import Award
from rules.sheet.character import Ruling, StartingScore
from rules.sheet.death import Died, Loss
from rules.sheet.mounts import Ridden
from rules.sheet.training import Course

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
            return skipped_line(event)
        case Ruled():
            return ruled_line(event)
        case Settled():
            return settled_line(event)
        case Award():
            return (
                amounts_text(event.crowns, event.social_points)
                + " from the GM"
                + f": {escape(event.reason)}" * bool(event.reason)
            )
        case Died():
            return f"† {escape(event.name)} dies" + f": {escape(event.cause)}" * bool(event.cause)
        case Loss():
            what = "The loan of" if event.ended == "loan" else "The entry in"
            return (
                f"{what} {escape(event.subject)} ends, as {escape(event.name)} "
                f"{'dies' if event.is_death else 'retires'}"
            )
        case Printed():
            return escape(clip(event.text, 100))
        case Sealed():
            return f"🔒 {event_line(event.event, with_reason=True)}"
        case DeadlineUsed():
            return f"The deadline of <t:{event.due_at}:f> is used"
        case MonthEnd():
            gain = f"{signed(event.month_points)} Social Points in the month"
            return " · ".join(filter(None, [gain, *accounts(event), level_text(event)]))


def skipped_line(skipped: Skipped) -> str:
    order = escape(skipped.name or skipped.ability.title())
    if skipped.lessons:
        order = f"{counted(skipped.lessons, 'week')} of {order} lessons"
    order += f": {escape(clip(skipped.reason, 60))}" * bool(skipped.reason)
    return (
        f"⚠️ Order skipped ({order}): "
        f"{escape(skipped.obstacle.words() if skipped.obstacle else skipped.why)}"
    )


def ruled_line(ruled: Ruled) -> str:
    if ruled.unmet:
        return f"⚠️ The ruling on week {ruled.week} was skipped, as the purse could not meet it"
    if ruled.ruling is None:
        return f"{counted(ruled.weeks, 'week')} on private business, with no ruling"
    return ruling_text(ruled.ruling)


def ruling_text(ruling: Ruling) -> str:
    amounts = amounts_text(ruling.crowns, ruling.social_points)
    return (escape(ruling.line) or "Private business") + f" ({amounts})" * bool(amounts)


def settled_line(settled: Settled) -> str:
    stake = f"{crowns_text(settled.staked)} staked on {escape(settled.race)}"
    if settled.is_refund:
        return f"{stake} came back"
    return f"{stake} returned {settled.returned:,}" if settled.returned else f"{stake}, and lost"


def accounts(end: MonthEnd) -> list[str]:
    lines = [f"allowance of {crowns_text(end.allowance)}"]
    for item in end.items:
        line = (
            f"{escape(item.label or item.source)} {amounts_text(item.crowns, item.social_points)}"
        )
        lines.append(f"⚠️ {line} skipped, for want of Crowns" if item.is_skipped else line)
    return lines


def level_text(end: MonthEnd) -> str:
    if end.level is None or end.level == end.level_before:
        return f"holds Social Level {end.level}" if end.level else ""
    return (
        f"{'rises' if end.level > (end.level_before or 0) else 'falls'} to Social Level {end.level}"
    )


def honour_text(honour: Honour) -> str:
    """What it brought."""
    if honour.is_mention:
        instead = ", in place of a promotion" * (honour.prize == "promotion")
        return (
            f"mentioned in dispatches{instead}, for {counted(honour.social_points, 'Social Point')}"
        )
    return (
        f"promoted to {escape(honour.rank)}"
        if honour.rank
        else f"took {crowns_text(honour.crowns)} in plunder"
    )


def _check_line(check: Check, with_reason: bool = False) -> str:
    reason = f" ({escape(clip(check.reason, 60))})" if with_reason and check.reason else ""
    return (
        f"{escape(check.name)}{reason}: {table_text(check.die, check.before)}, "
        f"{result_text(check.table_result, check.result)} · "
        f"score {move_text(check.before, check.after)} · Social Points {points_text(check)}"
        + f" · {crowns_text(check.price or 0)}"
        * bool(check.price)
    )


def _battle_line(battle: Battle) -> str:
    riding = f" · {_check_line(battle.riding)}" if battle.riding else ""
    return (
        f"{escape(battle.deployment)}: {dice_text([battle.die])}, Battle Result {battle.result} · "
        f"{dice_text(battle.death_dice)} against death number {battle.death_number}, "
        f"{'killed' if battle.died else 'survived'}{riding}"
        + "".join(
            f" · {each.prize} {dice_text(each.roll)} against {each.number}"
            + f": {honour_text(each)}" * each.is_won
            for each in battle.honours
        )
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
    if finish.fame:
        parts.append(f"{amounts_text(0, finish.fame)} of fame")
    if runner.check:
        parts.append(_check_line(runner.check))
    return " · ".join(parts)
