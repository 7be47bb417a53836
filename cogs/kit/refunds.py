"""Telling backers that their stakes have come back, and guests that a gathering is off."""

from collections import defaultdict

from cogs.kit.events import regret_text
from cogs.kit.reply import Reply
from cogs.kit.text import CONTENT, clip, escape, mention, paged
from game.core.reports import Stamp
from game.ledger.secrecy import as_seen_by
from rules.names import some_of
from rules.numbers import crowns_text

_LONGEST_CAUSE = 150
_MOST_LISTED = 4  # for one member, so that the line fits a message


def tidings(stamp: Stamp) -> list[Reply]:
    """Public messages that ping those whom an action has affected. They tell what is public."""
    return [*_refunds(stamp), *_regrets(stamp)]


def _regrets(stamp: Stamp) -> list[Reply]:
    told: dict[str, list[str]] = defaultdict(list)
    for regret in stamp.regrets:
        news = regret_text(regret.title, regret.why, goes_on=regret.goes_on)
        told[news].append(regret.player)
    if not told:
        return []
    lines = [f"💌 {' '.join(map(mention, players))} {news}" for news, players in told.items()]
    groups = iter(told.values())
    return [
        Reply(text="\n".join(page), pings=[player for _ in page for player in next(groups)])
        for page in paged(lines, CONTENT)
    ]


def _refunds(stamp: Stamp) -> list[Reply]:
    sums = defaultdict(list)
    for refund in stamp.refunds:
        sums[refund.player].append(
            f"{crowns_text(refund.crowns)} to {escape(refund.backer)} from {escape(refund.race)}"
        )
    if not sums:
        return []
    public = as_seen_by(stamp.action, member=None)
    cause = f"{escape(clip(public.summary, _LONGEST_CAUSE))}. " if public else ""
    opening = f"💰 {cause}Stakes have come back:\n"
    lines = [f"{mention(player)} {some_of(each, _MOST_LISTED)}." for player, each in sums.items()]
    players = iter(sums)
    return [
        Reply(text=opening + "\n".join(page), pings=[next(players) for _ in page])
        for page in paged(lines, CONTENT - len(opening))
    ]
