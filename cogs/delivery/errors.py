"""Turning any error into a reply, or into words for the log."""

import logging
import secrets
from dataclasses import replace

import aiohttp
import discord

from cogs.delivery.remedies import tappable, while_waiting
from cogs.kit.common import overflow
from cogs.kit.reply import Reply, present
from cogs.kit.text import AMBER, DESCRIPTION, embed, prose, some_lines
from cogs.kit.values import ACTIVE_CHARACTER
from game.core.reports import Notice
from game.month.readiness import Wait
from rules.errors import BadFile, Refusal

DROPPED = (aiohttp.ClientError, OSError)  # Discord may or may not have had the request
UNDELIVERED = (discord.HTTPException, *DROPPED)
REJECTED = (400, 413)  # the statuses for a message that Discord will never take as it is

log = logging.getLogger(__name__)


def cause_of(error: BaseException) -> str:
    """Describe an error for the log, without a network error's text, which may hold a token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def explain(
    error: BaseException,
    doing: str,
    *,
    campaign: int | None = None,
    character: int = ACTIVE_CHARACTER,
    is_typed: bool = True,
    wait: Wait | None = None,
) -> Reply:
    """Word an error for the member. One that was not foreseen is logged, with a reference.

    In a `campaign` it has buttons, which lead to the screens of `character`. Advice names those
    in place of commands, unless a command was typed. `wait` is for what a month's end would mend.
    """
    if isinstance(error, BadFile):
        lines = [prose(problem) for problem in error.problems]
        made = embed(
            "That file cannot be used",
            description=some_lines(lines, DESCRIPTION),
            footer="Nothing has changed",
            colour=AMBER,
        )
        return Reply([made], private=True, file=overflow(lines, "all-problems.txt"))
    refusal = error if isinstance(error, Refusal) else _apology(error, doing)
    return _refused(refusal, campaign=campaign, character=character, is_typed=is_typed, wait=wait)


def _apology(error: BaseException, doing: str) -> Refusal:
    reference = secrets.token_hex(4)
    log.error("Fault %s in %s", reference, doing, exc_info=error)
    return Refusal(
        "I beg your pardon: something went wrong on my side.",
        "See /character history before you try again, and give the bot's host this reference: "
        f"{reference}",
    )


def _refused(
    refusal: Refusal, *, campaign: int | None, character: int, is_typed: bool, wait: Wait | None
) -> Reply:
    if campaign is None:
        return present(Notice(str(refusal)))
    advice, buttons = tappable(refusal.advice, campaign, character)
    if is_typed:
        advice = refusal.advice
    sentences = [refusal.cause, advice]
    if wait:
        words, further = while_waiting(refusal, wait)
        sentences.append(words)
        buttons = list(dict.fromkeys([*buttons, *further]))
    return replace(present(Notice(" ".join(filter(None, sentences)))), buttons=buttons)
