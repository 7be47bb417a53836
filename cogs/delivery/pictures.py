"""A reply's picture follows its words, so that it neither holds them up nor can lose them."""

import logging

from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.exchange import Exchange
from cogs.delivery.messages import with_chart_drawn
from cogs.kit.reply import Reply
from db.slots import Slots

log = logging.getLogger(__name__)


async def follow_with_picture(exchange: Exchange, reply: Reply, slots: Slots) -> None:
    """Draw the chart of a reply that has been sent, if it has one, and add it to the message."""
    if reply.chart is None or not exchange.has_sent:
        return
    async with slots.taken():
        drawn = await with_chart_drawn(reply)
    if drawn is reply:  # it could not be drawn, which is in the log
        return
    try:
        await exchange.add_picture(drawn)
    except UNDELIVERED as error:
        log.warning("A picture was left out: %s", cause_of(error))
