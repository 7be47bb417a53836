"""An issue of the Gazette in words, whole, for a message or a web page to lay out."""

from dataclasses import dataclass
from typing import NamedTuple

from cogs.embeds.gazette import columns
from cogs.embeds.kit.text import escape
from game.reports.gazette import Gazette


class Column(NamedTuple):
    heading: str
    lines: list[str]  # each stands alone, and a piece of press holds line breaks of its own


@dataclass(frozen=True)
class Paper:
    """All of its text is escaped markdown. It holds only what any member may see."""

    title: str
    headline: str  # may be empty
    lead: str  # paragraphs, with a blank line between them
    columns: list[Column]


def paper(gazette: Gazette) -> Paper:
    campaign = gazette.campaign
    headline, lead = columns.front_page(gazette)
    return Paper(
        title=escape(f"The Gazette · {campaign.name} · {campaign.calendar.title(gazette.month)}"),
        headline=headline,
        lead=lead,
        columns=[Column(heading, lines) for heading, lines in columns.news(gazette)],
    )
