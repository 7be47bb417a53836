"""Telling backers that their stakes have come back, whatever the cause."""

from collections import defaultdict

from cogs.embeds.kit.reply import Reply
from cogs.embeds.kit.text import CONTENT, clip, escape, mention, paged
from game.core.outcomes import Recorded
from game.reports.secrecy import as_seen_by
from rules.names import some_of
from rules.numbers import crowns_text

_LONGEST_CAUSE = 150
_MOST_LISTED = 4  # for one member, so that the line fits a message


def refund_asides(outcome: Recorded) -> list[Reply]:
    """Public messages that ping each refunded member once. They tell only what is public."""
    sums = defaultdict(list)
    for refund in outcome.stamp.refunds:
        sums[refund.player].append(
            f"{crowns_text(refund.crowns)} to {escape(refund.backer)} from {escape(refund.race)}"
        )
    if not sums:
        return []
    public = as_seen_by(outcome.stamp.action, member=None)
    cause = f"{escape(clip(public.summary, _LONGEST_CAUSE))}. " if public else ""
    opening = f"💰 {cause}Stakes have come back:\n"
    lines = [f"{mention(player)} {some_of(each, _MOST_LISTED)}." for player, each in sums.items()]
    players = iter(sums)
    return [
        Reply(text=opening + "\n".join(page), pings=[next(players) for _ in page])
        for page in paged(lines, CONTENT - len(opening))
    ]
