"""The Gazette's messages, laid out from its paper. What none of them can hold is attached."""

import textwrap
from collections.abc import Iterator, Sequence

from discord import ButtonStyle, Embed

from cogs.gazette import story
from cogs.gazette.months import next_step
from cogs.gazette.paper import Column, Paper, paper
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import (
    DESCRIPTION,
    FIELD,
    FIELDS,
    NEWSPRINT,
    PAGE_BYTES,
    WHOLE_EMBED,
    Field,
    embed,
    escape,
    fits,
    moment,
    paged,
    size,
    some_lines,
    unmarked,
)
from cogs.kit.verbs import Verb
from game.core.files import File
from game.gazette.gazette import Gazette

# These are never cut short, so they go overleaf when the first message cannot hold them.
OWN_WRITING = (story.ARTICLE, story.PARTIES, story.PURSUITS, story.RULINGS, story.PRESS)

_FOOTER = "Printed by Authority"
_ATTACHED = " · the full report is attached"
_RUNS_ON = "\u200b"  # an unseen heading, for a field that continues the one before
_SPARE = 400  # room for the title and the footer
_HEADING = 30  # room for a column's heading
_LONGEST_LEAD = 3000
_MOST_PAGES = 8  # after the first. An article comes first, and needs fewer


@present.register
def _gazette(gazette: Gazette) -> Reply:
    campaign = gazette.campaign
    month = gazette.month
    pages, is_whole = _laid_out(paper(gazette, moment))
    file = None if is_whole else File(f"gazette-month-{month}.txt", _as_text(paper(gazette)))
    buttons = [
        Button("My month", Verb.MINE, campaign.id, (month,), style=ButtonStyle.primary),
        Button("All rolls", Verb.ROLLS, campaign.id, (month, 0)),
        next_step(campaign),
    ]
    return Reply(pages, buttons=buttons, file=file)


def _laid_out(printed: Paper) -> tuple[list[Embed], bool]:
    """Return an embed for each message, and whether they hold the whole paper."""
    lead_lines = f"### {printed.headline}\n{printed.lead}".splitlines()
    lead = some_lines(lead_lines, _LONGEST_LEAD)
    front = _front(printed.columns, lead)
    overleaf = [
        embed(column.heading, description="\n".join(page), colour=NEWSPRINT)
        for column in printed.columns
        if column not in front
        for page in paged(_short_lines(column), DESCRIPTION)
    ]
    is_whole = fits(lead_lines, _LONGEST_LEAD) and len(overleaf) <= _MOST_PAGES
    overleaf = overleaf[:_MOST_PAGES]
    if overleaf and _can_end(overleaf[-1], front[-1]):  # so that the issue ends as its paper does
        last = front.pop()
        overleaf[-1].add_field(name=last.heading, value="\n".join(last.lines), inline=False)
    if _has_room(front, lead):
        fields = _fields(front)
    else:
        limit = min(FIELD, _room(lead) // len(front) - _HEADING)
        fields = [Field(heading, some_lines(lines, limit)) for heading, lines in front]
        is_whole = False
    note = _FOOTER if is_whole else _FOOTER + _ATTACHED
    first = embed(
        f"📰 {unmarked(printed.title)}",
        description=lead,
        fields=fields,
        footer=note,
        colour=NEWSPRINT,
    )
    return [first, *overleaf], is_whole


def _can_end(page: Embed, column: Column) -> bool:
    return fits(column.lines, FIELD) and size([page.description, column]) <= PAGE_BYTES


def _room(lead: str) -> int:
    return WHOLE_EMBED - _SPARE - len(lead)


def _front(columns: list[Column], lead: str) -> list[Column]:
    """The columns of the first message. Own writing leaves it, longest first, until they fit."""
    own = [each for each in columns if each.heading in OWN_WRITING]
    front = [each for each in columns if each not in own or _has_room([each], lead)]
    for column in sorted(own, key=size, reverse=True):
        if column in front and not _has_room(front, lead):
            front.remove(column)
    return front


def _has_room(columns: Sequence[Column], lead: str) -> bool:
    if any(len(line) > FIELD for column in columns for line in column.lines):
        return False
    fields = _fields(columns)
    length = sum(len(each.name + each.value) for each in fields)
    return len(fields) <= FIELDS and length < _room(lead) and size([lead, fields]) <= PAGE_BYTES


def _fields(columns: Sequence[Column]) -> list[Field]:
    return [
        Field(_RUNS_ON if number else heading, "\n".join(page))
        for heading, lines in columns
        for number, page in enumerate(paged(lines, FIELD))
    ]


def _short_lines(column: Column) -> Iterator[str]:
    """Break up whatever is too long for a page. Each part is escaped afresh."""
    for paragraph in column.lines:
        for line in [paragraph] if _fits_page(paragraph) else paragraph.split("\n"):
            if _fits_page(line):
                yield line
            else:
                yield from map(escape, textwrap.wrap(unmarked(line), DESCRIPTION // 4))


def _fits_page(text: str) -> bool:
    return len(text) <= DESCRIPTION and size(text) <= PAGE_BYTES


def _as_text(printed: Paper) -> bytes:
    parts = [printed.title, printed.headline, printed.lead]
    parts += ["\n".join([heading, *lines]) for heading, lines in printed.columns]
    return (unmarked("\n\n".join(parts)) + "\n").encode()
