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
    WHOLE_EMBED,
    Field,
    embed,
    escape,
    fits,
    moment,
    paged,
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
    room = WHOLE_EMBED - _SPARE - len(lead)
    front = _front(printed.columns, room)
    overleaf = [
        embed(column.heading, description="\n".join(page), colour=NEWSPRINT)
        for column in printed.columns
        if column not in front
        for page in paged(_short_lines(column), DESCRIPTION)
    ]
    is_whole = fits(lead_lines, _LONGEST_LEAD) and len(overleaf) <= _MOST_PAGES
    overleaf = overleaf[:_MOST_PAGES]
    if overleaf and fits(front[-1].lines, FIELD):  # so that the issue still ends as its paper does
        last = front.pop()
        overleaf[-1].add_field(name=last.heading, value="\n".join(last.lines), inline=False)
    if _has_room(front, room):
        fields = _fields(front)
    else:
        limit = min(FIELD, room // len(front) - _HEADING)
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


def _front(columns: list[Column], room: int) -> list[Column]:
    """The columns of the first message. Own writing leaves it, longest first, until they fit."""
    own = [each for each in columns if each.heading in OWN_WRITING]
    front = [each for each in columns if each not in own or _has_room([each], room)]
    for column in sorted(own, key=lambda each: sum(map(len, each.lines)), reverse=True):
        if column in front and not _has_room(front, room):
            front.remove(column)
    return front


def _has_room(columns: Sequence[Column], room: int) -> bool:
    if any(len(line) > FIELD for column in columns for line in column.lines):
        return False
    fields = _fields(columns)
    return len(fields) <= FIELDS and sum(len(each.name + each.value) for each in fields) < room


def _fields(columns: Sequence[Column]) -> list[Field]:
    return [
        Field(_RUNS_ON if number else heading, "\n".join(page))
        for heading, lines in columns
        for number, page in enumerate(paged(lines, FIELD))
    ]


def _short_lines(column: Column) -> Iterator[str]:
    """Break up whatever escaping has made too long for a page. Each part is escaped afresh."""
    for paragraph in column.lines:
        for line in [paragraph] if len(paragraph) <= DESCRIPTION else paragraph.split("\n"):
            if len(line) <= DESCRIPTION:
                yield line
            else:
                yield from map(escape, textwrap.wrap(unmarked(line), DESCRIPTION // 4))


def _as_text(printed: Paper) -> bytes:
    parts = [printed.title, printed.headline, printed.lead]
    parts += ["\n".join([heading, *lines]) for heading, lines in printed.columns]
    return (unmarked("\n\n".join(parts)) + "\n").encode()
