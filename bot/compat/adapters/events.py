"""Retired ways of wording an event."""

from cogs.embeds.kit.events import event_line
from db.actions import Event
from rules.book.rulebook import Rulebook


def sentence(event: Event, rulebook: Rulebook) -> str:
    return event_line(event, with_reason=True, rulebook=rulebook)
