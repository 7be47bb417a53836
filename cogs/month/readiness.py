"""The public word that a player is ready for the month's end."""

from cogs.delivery.remedies import END_LABEL, READY_LABEL
from cogs.kit.common import footer
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import embed, escape
from cogs.kit.values import ASK_ALWAYS, ASK_IF_AMISS
from cogs.kit.verbs import Verb
from game.month.readiness import Ready
from rules.names import some_of


@present.register
def _ready(ready: Ready) -> Reply:
    stamp = ready.stamp
    campaign = stamp.campaign
    lines = [f"Players ready: **{ready.players - len(ready.awaited)} of {ready.players}**."]
    buttons = []
    if ready.awaited:
        lines.append(f"Still at play: {escape(some_of(ready.awaited))}.")
        buttons.append(Button(READY_LABEL, Verb.READY, campaign.id, (campaign.month,)))
    lines.append("A GM can end the month.")
    asks = ASK_ALWAYS if ready.awaited else ASK_IF_AMISS
    buttons.append(Button(END_LABEL, Verb.ADVANCE, campaign.id, (campaign.month, asks)))
    made = embed(stamp.action.summary, description="\n".join(lines), footer=footer(stamp))
    return Reply([made], buttons=buttons)
