"""The words for dice and events. `event_line` words each event, for every screen that lists them.

What it returns is one line of plain CommonMark: bold, italics and backslash escapes, with no list
markers, mentions or Discord timestamps. So a markdown library can put the same words on a web page.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from time import gmtime, strftime
from typing import assert_never

from cogs.kit.notation import roll_lines, worked_text
from cogs.kit.text import capitalised, clip, escape
from db.actions import Event
from rules.battle.battle import Battle
from rules.battle.honours import Honour
from rules.book.rulebook import Rulebook
from rules.characters.award import Award
from rules.characters.character import ScoreMoved, StartingScore
from rules.characters.death import Died, Loss
from rules.characters.losses import Shortfall
from rules.characters.order import Ruling
from rules.checks.check import Check
from rules.company.gathering import Attended, CalledOff
from rules.dice import Die
from rules.frame import row_of
from rules.gazette.press import Printed, WentToPress
from rules.lessons.courses import Course
from rules.month.accounts import MonthEnd
from rules.month.schedule import DeadlineUsed
from rules.names import either, some_of
from rules.numbers import amounts_text, counted, crowns_text, ordinal, score_text, signed
from rules.obstacles import ShortOfCrowns
from rules.post.orders import Sealed, Skipped
from rules.pursuits.effects import Applied
from rules.pursuits.pursuit import Pursued
from rules.racing.bets import Settled
from rules.racing.race import Finish, Unrun
from rules.rolls.notation import Evaluated
from rules.rolls.roll import Roll
from rules.rulings.in_words import Note, Ruled
from rules.secrets.business import PrivateBusiness
from rules.stable.mounts import Ridden

ENTERED = "✍️"  # stands for 🎲 where a GM entered the face
ENTERED_NOTE = f"{ENTERED} entered dice"

_MOST_NAMED = 3  # of the others at a party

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
    return signed(check.points) + _dice_in_brackets(check.social_dice)


def result_text(table_result: int, result: int, *, but_for: str = "the mount") -> str:
    shifted = f" ({table_result} but for {but_for})" if table_result != result else ""
    return f"Result {result}{shifted}"


def event_line(  # noqa: C901 (a case for each kind of event)
    event: Event, *, with_reason: bool = False, rulebook: Rulebook | None = None
) -> str:
    """An event in whole sentences.

    `with_reason` adds what a check was for. The `rulebook` adds a check's verdict, which the event
    does not store, so it should be the one that was in force in that month.
    """
    match event:
        case Check():
            words = _week(event.week) + _check(event, with_reason=with_reason, rulebook=rulebook)
        case Course():
            words = _week(event.week) + _course(event)
        case Skipped():
            words = _week(event.week) + skipped_line(event)
        case Ruled():
            words = _week(event.week) + ruled_line(event)
        case Pursued():
            words = _week(event.week) + _pursued(event)
        case Attended():
            words = _week(event.week) + _attended_line(event)
        case CalledOff():
            words = _called_off_line(event)
        case Note():
            words = f"{_week(event.week)}A note from the GM: {escape(event.text)}"
        case Sealed():
            words = f"🔒 {event_line(event.event, with_reason=True, rulebook=rulebook)}"
        case PrivateBusiness():
            words = _private_business(event)
        case Battle():
            words = _week(event.week) + _battle(event, with_reason=with_reason, rulebook=rulebook)
        case Finish():
            words = _finish(event, with_reason=with_reason, rulebook=rulebook)
        case MonthEnd():
            words = _month_end(event)
        case Roll():
            words = "; ".join(roll_lines(event))
        case StartingScore():
            rolled = _dice_in_brackets(event.dice)
            words = f"{escape(event.name)} starts at {score_text(event.score)}{rolled}"
        case Unrun():
            refund = f", and its fee of {crowns_text(event.fee)} came back" if event.fee else ""
            fate = "The entry in {} was withdrawn" if event.is_withdrawn else "{} was called off"
            words = fate.format(escape(event.race)) + refund
        case Settled():
            words = settled_line(event)
        case Award():
            amounts = amounts_text(event.crowns, event.social_points)
            words = _explained(f"{amounts} from the GM", event.reason)
        case Died():
            words = _explained(f"† {escape(event.name)} dies", event.cause)
        case Loss():
            words = _loss(event)
        case Printed():
            words = escape(clip(event.text, 100))
        case WentToPress():
            words = "The Gazette goes to press"
        case DeadlineUsed():
            due = strftime("%d %B %Y, %H:%M UTC", gmtime(event.due_at))
            words = f"The deadline of {due} is used"
        case _:
            assert_never(event)
    return _sentence(words)


def event_lines(
    events: Iterable[Event], *, with_reason: bool = False, rulebook: Rulebook | None = None
) -> list[str]:
    """A line for each event, but none for a pursuit that has nothing to add to its check."""
    lines = []
    previous = None
    for each in events:
        event = each.event if isinstance(each, Sealed) else each
        if not (isinstance(previous, Check) and _only_names(event, previous)):
            lines.append(event_line(each, with_reason=with_reason, rulebook=rulebook))
        previous = event
    return lines


def _only_names(event: Event, check: Check) -> bool:
    if not isinstance(event, Pursued) or (event.name, event.week) != (check.reason, check.week):
        return False
    return _pursued(event) == _sentence(escape(event.name))


def _private_business(business: PrivateBusiness) -> str:
    effects = [
        f"{escape(each.name)} {move_text(each.before, each.after)}" for each in business.scores
    ]
    if business.crowns or business.social_points:
        effects.append(amounts_text(business.crowns, business.social_points))
    return f"🔒 Private business: {', '.join(effects)}"


def skipped_line(skipped: Skipped) -> str:
    order = escape(skipped.name)
    if skipped.lessons:
        order = f"{counted(skipped.lessons, 'week')} of {order} lessons"
    order = _explained(order, clip(skipped.reason, 60))
    return f"⚠️ Order skipped ({order}): {escape(skipped.obstacle.words())}"


def ruled_line(ruled: Ruled) -> str:
    if isinstance(ruled.unmet, ShortOfCrowns):
        return f"⚠️ The ruling on week {ruled.week} was skipped, as the purse could not meet it"
    if ruled.unmet:
        return f"⚠️ The ruling on week {ruled.week} was skipped. {escape(ruled.unmet.words())}"
    if ruled.ruling is None:
        return f"{counted(ruled.weeks, 'week')} on private business, with no ruling"
    words = ruling_text(ruled.ruling) + shortfall_words(ruled.shortfall)
    if ruled.applied and (fortunes := _fortunes_of(ruled.applied)):
        return f"{_sentence(words)} {capitalised(either(fortunes, 'and'))}"
    return words


def _applied_text(applied: Applied) -> str:
    """All that an outcome brought, with its dice. It is empty if it brought nothing."""
    parts = []
    if applied.crowns or applied.crowns_roll:
        crowns = amounts_text(applied.crowns, 0) or "no Crowns"
        parts.append(crowns + _worked(applied.crowns_roll) + shortfall_words(applied.shortfall))
    if applied.social_points or applied.points_roll:
        points = amounts_text(0, applied.social_points) or "no Social Points"
        parts.append(points + _worked(applied.points_roll))
    return "; ".join(parts + _fortunes_of(applied))


def _fortunes_of(applied: Applied) -> list[str]:
    """What some effects brought besides Crowns and Social Points."""
    parts = [_score_moved(each) for each in applied.scores]
    parts += [f"loses {escape(name)}" for name in applied.lost]
    if applied.gained:
        parts.append(f"gains {escape(applied.gained)}")
    if applied.station:
        parts.append(post_text(applied.station))
    if applied.died:
        parts.append("dies")
    return parts


def post_text(station: str) -> str:
    """What a commission did, to follow a name."""
    return "leaves the service" if station == "civilian" else f"now serves as {escape(station)}"


def _score_moved(score: ScoreMoved) -> str:
    if score.before == score.after:
        return f"{escape(score.name)} stays at {score_text(score.after)}"
    verb = "rises" if score.after > score.before else "falls"
    return (
        f"{escape(score.name)} {verb} from {score_text(score.before)} to {score_text(score.after)}"
    )


def _sentence(words: str) -> str:
    return words if words.rstrip("*").endswith((".", "!", "?")) else f"{words}."


def _worked(roll: Evaluated | None) -> str:
    return f" ({worked_text(roll)})" if roll else ""


def _pursued(pursued: Pursued) -> str:
    opening = escape(pursued.name)
    if pursued.cost:
        opening += f", for {crowns_text(pursued.cost)}"
    sentences = [_sentence(opening)]
    if pursued.roll:
        sentences.append(f"The roll was {worked_text(pursued.roll)}.")
    if pursued.line:
        sentences.append(_sentence(f"*{escape(pursued.line)}*"))
    if pursued.unmet:
        sentences.append(f"Nothing came of it. {escape(pursued.unmet.words())}")
    elif pursued.applied and (brought := _applied_text(pursued.applied)):
        sentences.append(f"{capitalised(brought)}.")
    return " ".join(sentences)


def _attended_line(attended: Attended) -> str:
    others = escape(some_of(attended.others, _MOST_NAMED))
    if attended.is_challenge:
        sentences = [f"**{capitalised(attended.placing or '')}** against {others}."]
    elif points := amounts_text(0, attended.company_points):
        sentences = [f"The company of {others} brought {points}."]
    else:
        sentences = [f"In company with {others}." if others else "Nobody else came."]
    if attended.placing and not attended.is_challenge:
        sentences.append("**The best of the party.**")
    if attended.roll_off:
        sentences.append(f"The roll-off was {dice_text(attended.roll_off)}.")
    if attended.winnings:
        sentences.append(f"Takes both stakes, {crowns_text(attended.winnings)}.")
    if attended.forfeit:
        sentences.append(f"Forfeits the stake of {crowns_text(attended.forfeit)}.")
    if attended.is_repeat:
        sentences.append("They have competed already this month, so winning brings nothing more.")
    if attended.unmet:
        sentences.append(f"Nothing came of it. {escape(attended.unmet.words())}")
    elif attended.applied and (brought := _applied_text(attended.applied)):
        sentences.append(f"{capitalised(brought)}.")
    return " ".join(sentences)


def _called_off_line(called_off: CalledOff) -> str:
    """It may come before earlier weeks are played, so its week is no heading."""
    when = f", in week {called_off.week}," if called_off.week else ""
    words = escape(replace(called_off, title=called_off.title + when).words)
    return f"{words} {crowns_text(called_off.returned)} came back" if called_off.returned else words


def shortfall_words(shortfall: Shortfall | None) -> str:
    """A clause to follow a loss that the purse could not meet in full."""
    if shortfall is None:
        return ""
    fate = "now owed" if shortfall.is_owed else "more than the purse had"
    return f", of which {shortfall.crowns:,} is {fate}"


def ruling_text(ruling: Ruling) -> str:
    amounts = amounts_text(ruling.crowns, ruling.social_points)
    line = escape(ruling.line) or "Private business"
    return f"{line} ({amounts})" if amounts else line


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
        line += shortfall_words(item.shortfall)
        if item.is_skipped:
            line = f"⚠️ {line} skipped, for want of Crowns"
        if item.is_skipped and item.source == "position":
            line += ", and so it lapses"
        lines.append(line)
    lines += [f"{escape(name)} ends, as its term is over" for name in end.terms_ended or ()]
    return lines


def level_text(end: MonthEnd) -> str:
    if end.level is None or end.level == end.level_before:
        return f"holds Social Level {end.level}" if end.level else ""
    verb = "rises" if end.level > (end.level_before or 0) else "falls"
    return f"{verb} to Social Level {end.level}"


def honour_text(honour: Honour) -> str:
    """What an honour brought to the character who won it."""
    if honour.is_mention:
        instead = ", in place of a promotion" if honour.prize == "promotion" else ""
        points = counted(honour.social_points, "Social Point")
        return f"mentioned in dispatches{instead}, for {points}"
    if honour.rank:
        return f"promoted to {escape(honour.rank)}"
    return f"took {crowns_text(honour.crowns)} in plunder"


def _week(week: int | None) -> str:
    return f"**Week {week}.** " if week else ""


def _explained(words: str, reason: str) -> str:
    return f"{words}: {escape(reason)}" if reason else words


def _dice_in_brackets(dice: tuple[Die, ...]) -> str:
    return f" ({dice_text(dice)})" if dice else ""


def _check(check: Check, *, with_reason: bool, rulebook: Rulebook | None) -> str:
    what = escape(check.name)
    if with_reason and check.reason:
        what += f" ({escape(clip(check.reason, 60))})"
    if check.mount:
        what += f" on {mount_text(check.mount)}"
    if check.price:
        what += f", for {crowns_text(check.price)}"
    if rulebook and check.ability in rulebook.abilities:
        verdict = rulebook.abilities[check.ability].verdicts[check.result - 1]
        what += f": *{escape(verdict)}*"
    causes = ["the mount"] if check.mount and check.mount.steps else []
    if check.difficulty:
        causes.append(f"its being {check.difficulty}")
    result = result_text(check.table_result, check.result, but_for=either(causes, "and"))
    verb = "won" if check.points >= 0 else "lost"
    points = counted(abs(check.points), "Social Point") + _dice_in_brackets(check.social_dice)
    return (
        f"{what}. A die of {dice_text([check.die])} gave "
        f"{result} on row {check.row}{' as agreed' if check.agreed else ''}, "
        f"which {_moved(check)} and {verb} {points}."
    )


def _course(course: Course) -> str:
    lessons = f"{counted(course.weeks, 'week')} of {escape(course.name)} lessons"
    price = crowns_text(course.price) if course.price else "nothing"
    return f"{lessons} cost {price}, and {_moved(course)}."


def _moved(event: Check | Course) -> str:
    if event.before == event.after:
        return f"left the score at {score_text(event.after)}"
    return f"took the score from {score_text(event.before)} to {score_text(event.after)}"


def _battle(battle: Battle, *, with_reason: bool, rulebook: Rulebook | None) -> str:
    fate = "killed" if battle.died else "survived"
    sentences = [
        f"**{escape(battle.deployment)}: {fate}.**",
        f"The battle die of {dice_text([battle.die])} gave Battle Result {battle.result} on row "
        f"{row_of(battle.military)}, which helped set a death number of {battle.death_number}.",
        f"The death roll was {dice_text(battle.death_dice)}.",
    ]
    for honour in battle.honours:
        roll = f"The roll for {honour.prize} was {dice_text(honour.roll)} against {honour.number}"
        sentences.append(f"{roll}: {honour_text(honour)}." if honour.is_won else f"{roll}.")
    if battle.riding:
        sentences.append(_check(battle.riding, with_reason=with_reason, rulebook=rulebook))
    return " ".join(sentences)


def _finish(finish: Finish, *, with_reason: bool, rulebook: Rulebook | None) -> str:
    runner = finish.runner
    placing = f"**{ordinal(finish.place)} of {finish.field} in {escape(finish.race)}**"
    if prizes := amounts_text(finish.winnings, finish.fame):
        placing += f", for {prizes} of fame" if finish.fame else f", for {prizes}"
    sentences = [
        f"{placing}.",
        f"The race die was {dice_text([runner.race_die])}, for a total of {runner.total}.",
    ]
    if runner.roll_off:
        sentences.append(f"The roll-off was {dice_text(runner.roll_off)}.")
    if runner.check:
        sentences.append(_check(runner.check, with_reason=with_reason, rulebook=rulebook))
    else:
        sentences.append(
            f"The riding die of {dice_text([runner.riding_die])} gave Result {runner.result} on "
            f"row {row_of(runner.score)}."
        )
    return " ".join(sentences)


def _month_end(end: MonthEnd) -> str:
    items = capitalised("; ".join(accounts(end)))
    points = counted(end.month_points, "Social Point")
    level = f", and {level_text(end)}" if end.level else ""
    return f"**Accounts.** {items}. **In all,** makes {points} this month{level}."


def _loss(loss: Loss) -> str:
    what = "The loan of" if loss.ended == "loan" else "The entry in"
    verb = "dies" if loss.is_death else "retires"
    return f"{what} {escape(loss.subject)} ends, as {escape(loss.name)} {verb}"
