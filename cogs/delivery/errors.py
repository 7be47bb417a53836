"""Turning any error into a reply, or into words for the log."""

import logging
import secrets
from dataclasses import replace

import aiohttp
import discord

from cogs.delivery.remedies import tappable
from cogs.kit.common import overflow
from cogs.kit.reply import Reply, present
from cogs.kit.text import AMBER, DESCRIPTION, embed, prose, some_lines
from cogs.kit.values import ACTIVE_CHARACTER
from game.core.reports import Notice
from rules.errors import BadFile, Refusal

DROPPED = (aiohttp.ClientError, OSError)  # Discord may or may not have had the request
UNDELIVERED = (discord.HTTPException, *DROPPED)

log = logging.getLogger(__name__)


def cause_of(error: BaseException) -> str:
    """Describe an error for the log, without a network error's text, which may hold a token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def explain(
    error: BaseException,
    doing: str,
    tapped_in: int | None = None,
    character: int = ACTIVE_CHARACTER,
) -> Reply:
    """Word an error for the member. One that was not foreseen is logged, with a reference.

    `tapped_in` is the campaign of the control that was used, if any. Advice then names buttons,
    which lead to the screens of `character`.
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
    if isinstance(error, Refusal):
        return _refused(error, tapped_in, character)
    reference = secrets.token_hex(4)
    log.error("Fault %s in %s", reference, doing, exc_info=error)
    apology = Refusal(
        "I beg your pardon: something went wrong on my side.",
        "See /character history before you try again, and give the bot's host this reference: "
        f"{reference}",
    )
    return _refused(apology, tapped_in, character)


def _refused(refusal: Refusal, tapped_in: int | None, character: int) -> Reply:
    if tapped_in is None or not refusal.advice:
        return present(Notice(str(refusal)))
    advice, buttons = tappable(refusal.advice, tapped_in, character)
    return replace(present(Notice(f"{refusal.cause} {advice}".strip())), buttons=buttons)
