"""The Gazette's pages. The news takes one message, and what does not fit is attached."""

from discord import ButtonStyle

from cogs.embeds.gazette import columns
from cogs.embeds.gazette.months import next_step
from cogs.embeds.gazette.paper import Column, paper
from cogs.embeds.kit.reply import Button, Reply, present
from cogs.embeds.kit.text import (
    DESCRIPTION,
    FIELD,
    WHOLE_EMBED,
    Field,
    embed,
    fits,
    paged,
    some_lines,
    unmarked,
)
from cogs.embeds.kit.verbs import Verb
from game.core.files import File
from game.reports.gazette import Gazette

_PAPER = 0xD8C9A3
_FOOTER = "Printed by Authority"
_ATTACHED = " · the full report is attached"
_SPARE = 400  # room for the title and the footer
_HEADING = 30  # room for a column's heading
_MOST_PAGES = 8  # after the first

WITHDRAWN = Reply(
    [
        embed(
            "📰 This Gazette is withdrawn",
            "The GM has undone the month's end. A corrected issue will follow.",
            colour=_PAPER,
        )
    ]
)


@present.register
def _gazette(gazette: Gazette) -> Reply:
    campaign = gazette.campaign
    month = gazette.month
    printed = paper(gazette)
    title = f"📰 {unmarked(printed.title)}"
    lead = f"### {printed.headline}\n{printed.lead}"
    news = printed.columns
    # The club's own writing is never cut short, so what a column cannot hold goes overleaf.
    overleaf = [
        (name, lines)
        for name, lines in news
        if name in columns.OWN_WRITING and not fits(lines, FIELD // 2)
    ]
    front = [each for each in news if each not in overleaf]
    room = WHOLE_EMBED - _SPARE - len(lead)
    is_roomy = sum(len(name) + len("\n".join(lines)) for name, lines in front) <= room
    limit = FIELD if is_roomy else min(FIELD, room // len(front) - _HEADING)
    pages = [
        embed(name, "\n".join(page), colour=_PAPER)
        for name, lines in overleaf
        for page in paged(lines, DESCRIPTION)
    ]
    is_whole = all(fits(lines, limit) for _, lines in front) and len(pages) <= _MOST_PAGES
    fields = [Field(name, some_lines(lines, limit)) for name, lines in front]
    note = _FOOTER if is_whole else _FOOTER + _ATTACHED
    made = embed(title, lead, fields, footer=note, colour=_PAPER)
    buttons = [
        Button("My month", Verb.MINE, campaign.id, (month,), style=ButtonStyle.primary),
        Button("All rolls", Verb.ROLLS, campaign.id, (month, 0)),
        next_step(campaign),
    ]
    file = None if is_whole else File(f"gazette-month-{month}.txt", _as_text(title, lead, news))
    return Reply([made, *pages[:_MOST_PAGES]], buttons=buttons, file=file)


def _as_text(title: str, lead: str, news: list[Column]) -> bytes:
    parts = [title, unmarked(lead)]
    parts += [f"{name}\n" + unmarked("\n".join(lines)) for name, lines in news]
    return ("\n\n".join(parts) + "\n").encode()
