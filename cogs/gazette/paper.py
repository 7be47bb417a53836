"""An issue of the Gazette in words, whole, for a message or a web page to lay out."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cogs.gazette import chapters, columns, coming, company, standings, turf
from cogs.gazette.remarks import HEADLINES, QUIET
from cogs.gazette.story import HEADINGS, Interest, Story
from cogs.gazette.voice import Voice
from cogs.kit.text import escape
from game.gazette.gazette import Gazette

_MOST_OF_A_KIND = 3  # on the front page; the rest are in their column
_FULL_FRONT = 2  # kinds of story, up to which everyday ones are added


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


def paper(gazette: Gazette, moment: Callable[[int], str] | None = None) -> Paper:
    """`moment` words the deadline, which is otherwise given in the club's own time zone."""
    campaign = gazette.campaign
    voice = Voice(gazette)
    stories = [
        *company.stories(gazette, voice),
        *columns.stories(gazette, voice),
        *turf.stories(gazette),
        *chapters.stories(gazette, voice),
        *standings.stories(gazette, voice),
        *coming.stories(gazette, moment),
    ]
    front = _front_page(stories)
    leading = [story for kind in front.values() for story in kind]
    under = defaultdict(list)
    for story in stories:
        if not any(story is each for each in leading):
            under[story.heading].append(story.text)
    return Paper(
        title=escape(f"The Gazette · {campaign.name} · {campaign.calendar.title(gazette.month)}"),
        headline=voice.remark(HEADLINES[min(front, default=Interest.NOTHING)]),
        lead="\n\n".join(story.text for story in leading) or voice.remark(QUIET),
        columns=[Column(heading, under[heading]) for heading in HEADINGS if under[heading]],
    )


def _front_page(stories: list[Story]) -> dict[Interest, list[Story]]:
    """Every rare kind of story leads, and everyday ones only where there is little else."""
    front: dict[Interest, list[Story]] = {}
    for interest in Interest:
        kind = [story for story in stories if story.interest is interest]
        if kind and (interest.is_rare or len(front) < _FULL_FRONT):
            front[interest] = kind[:_MOST_OF_A_KIND]
    return front
