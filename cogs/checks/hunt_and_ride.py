"""A check, and a course of lessons."""

from collections.abc import Sequence
from functools import lru_cache

import discord

from cogs.checks.tellings import telling
from cogs.delivery.remedies import OUTINGS
from cogs.kit.common import footer, play_button, secrecy_note
from cogs.kit.events import (
    RESULT_COLOURS,
    dice_text,
    event_lines,
    mount_text,
    move_text,
    points_text,
)
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import Field, bold, embed, escape
from cogs.kit.values import ACTIVE_CHARACTER
from game.ledger.secrecy import as_seen_by
from game.post.spending import Outing
from rules.book.rulebook import Rulebook
from rules.checks.check import DIFFICULTY_STEPS, Check, Difficulty
from rules.frame import row_of
from rules.lessons.courses import Course
from rules.numbers import counted, crowns_text, score_text, signed_score, whole_text
from rules.stable.mounts import Ridden, effect_text


def shortfall_text(needed: int) -> str:
    return f"⚠️ Below the Equestrian {score_text(needed)} that this post requires."


def mount_line(check: Check, mount: Ridden) -> str:
    text = f"On {mount_text(mount)}"
    if mount.steps:
        text += f", {effect_text(mount.steps)}"
    return f"{text}{_shift(check) if mount.steps and not check.difficulty else ''}."


def _difficulty_line(check: Check, difficulty: Difficulty) -> str:
    return f"It is {difficulty}, so {effect_text(DIFFICULTY_STEPS[difficulty])}{_shift(check)}."


def _shift(check: Check) -> str:
    return f": Result {check.table_result} → {check.result}"


def check_fields(check: Check) -> list[Field]:
    points_before = whole_text(check.points_after - check.points)
    return [
        _score_field(check),
        Field(
            "Social Points",
            f"{points_text(check)}\n{points_before} → {whole_text(check.points_after)}",
            inline=True,
        ),
    ]


@present.register
def _outing(outing: Outing) -> Reply:
    stamp = outing.stamp
    match outing.event:
        case Check() as check:
            made = _check(outing, check)
            if not stamp.action.secret and stamp.campaign.pace != "orders":
                return Reply([made], buttons=_what_next(stamp.rulebook, stamp.campaign.id))
        case Course() as course:
            made = _course(outing, course)
        case _:
            made = _told(outing)
    return Reply([made], private=stamp.action.secret)


@lru_cache(maxsize=256)
def _what_next(rulebook: Rulebook, campaign: int) -> Sequence[Button]:
    """The buttons under a live roll, which act for whoever taps."""
    outings = [
        remedy.button(campaign, ACTIVE_CHARACTER)
        for key, remedy in OUTINGS.items()
        if rulebook.abilities[key].outings_per_month != 0
    ]
    return [*outings, play_button(campaign)]


def _row_line(rulebook: Rulebook, check: Check) -> str:
    """Each face of the die with its Result, and the one that fell marked."""
    row = row_of(check.before)
    cells = [f"{face}→{result}" for face, result in enumerate(rulebook.check.table[row], 1)]
    cells[check.die.face - 1] = f"**{dice_text([check.die])}→{check.table_result}**"
    return f"Row {row}: {' '.join(cells)}"


def _check(outing: Outing, check: Check) -> discord.Embed:
    stamp = outing.stamp
    ability = stamp.rulebook.abilities[check.ability]
    lines = [
        f"{bold(ability.verdicts[check.result - 1])} (Result {check.result} of 6)",
        f"*{escape(telling(stamp, check))}*",
        _row_line(stamp.rulebook, check),
    ]
    if check.mount:
        lines.append(mount_line(check, check.mount))
    if check.difficulty:
        lines.append(_difficulty_line(check, check.difficulty))
    if check.riding_shortfall:
        lines.append(shortfall_text(check.riding_shortfall))
    if check.price:
        lines.append(f"The outing cost {crowns_text(check.price)}.")
    if stamp.action.secret:
        lines.append(secrecy_note(stamp.action))
    return embed(
        stamp.action.summary,
        description="\n".join(lines),
        fields=check_fields(check),
        footer=footer(stamp, outing.character),
        colour=RESULT_COLOURS[check.result - 1],
    )


def _course(outing: Outing, course: Course) -> discord.Embed:
    stamp = outing.stamp
    crowns = outing.character.crowns
    weeks = counted(course.weeks, "week")
    if course.duty_weeks:
        weeks += f", {course.duty_weeks} as duty"
    price = f"{crowns_text(course.price)}\n{crowns + course.price:,} → {crowns:,}"
    at_cap = course.after >= stamp.rulebook.courses(course.ability).cap
    return embed(
        stamp.action.summary,
        description="*The master has no more to teach. Only experience goes further.*"
        if at_cap
        else "",
        fields=[
            Field("Course", weeks, inline=True),
            _score_field(course),
            Field("Paid", price if course.price else "Nothing", inline=True),
        ],
        footer=footer(stamp, outing.character),
    )


def _score_field(event: Check | Course) -> Field:
    change = signed_score(event.after - event.before)
    return Field(event.name, f"{move_text(event.before, event.after)} ({change})", inline=True)


def _told(outing: Outing) -> discord.Embed:
    """Any other activity, as the words of the character's events."""
    stamp = outing.stamp
    character = outing.character
    seen = as_seen_by(stamp.action, stamp.action.actor, is_gm=True) or stamp.action
    lines = [
        line
        for change in seen.changes
        if (change.kind, change.subject) == ("character", character.id)
        for line in event_lines(change.events, rulebook=stamp.rulebook)
    ]
    if character.is_alive:
        points = counted(character.social_points, "Social Point")
        lines.append(f"Now **{crowns_text(character.crowns)}** and **{points}**.")
    if stamp.action.secret:
        lines.append(secrecy_note(stamp.action))
    return embed(
        stamp.action.summary, description="\n\n".join(lines), footer=footer(stamp, character)
    )
