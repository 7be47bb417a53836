"""Pinging the players whom an action has affected."""

from collections import defaultdict

from cogs.kit.reply import Button, Reply
from cogs.kit.text import CONTENT, clip, escape, mention, paged
from cogs.kit.values import ACTIVE_CHARACTER
from cogs.kit.verbs import Verb
from game.core.reports import Stamp, Tiding, Topic
from game.ledger.secrecy import as_seen_by

_LONGEST_CAUSE = 150
# So that a line always fits a message.
_LONGEST_NEWS = 400
_MOST_IN_LINE = 30
_SIGNS: dict[Topic, str] = {
    "death": "🕯️ ",
    "company": "💌 ",
    "loan": "🐎 ",
    "week": "⚠️ ",
}


def tidings(stamp: Stamp) -> list[Reply]:
    """Public messages, which tell only what is public."""
    if not stamp.tidings:
        return []
    public = as_seen_by(stamp.action, member=None)
    cause = f"{escape(clip(public.summary, _LONGEST_CAUSE))}. " if public else ""
    openings = {
        "refund": f"💰 {cause}Stakes have come back:\n",
        "undone": "↩️ A GM's undo takes this back:\n",
    }
    by_opening = defaultdict(list)
    for tiding in stamp.tidings:
        by_opening[openings.get(tiding.topic, "")].append(tiding)
    orders = Button("Orders", Verb.PLAN, stamp.campaign.id, (ACTIVE_CHARACTER,))
    return [
        reply for opening, told in by_opening.items() for reply in _messages(opening, told, orders)
    ]


def _messages(opening: str, told: list[Tiding], orders: Button) -> list[Reply]:
    hearers: dict[tuple[str, str], list[str]] = defaultdict(list)
    for tiding in told:
        hearers[_SIGNS.get(tiding.topic, ""), tiding.news].append(tiding.player)
    pings = {}
    for (sign, news), players in hearers.items():
        for start in range(0, len(players), _MOST_IN_LINE):
            some = players[start : start + _MOST_IN_LINE]
            mentions = " ".join(map(mention, some))
            pings[f"{sign}{mentions} {escape(clip(news, _LONGEST_NEWS))}"] = some
    return [
        Reply(
            text=opening + "\n".join(page),
            pings=list(dict.fromkeys(player for line in page for player in pings[line])),
            buttons=[orders] if any(each.topic == "week" for each in told) else [],
        )
        for page in paged(list(pings), CONTENT - len(opening))
    ]
