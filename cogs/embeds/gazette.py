"""The Gazette's page: as much as one message holds, and the rest attached."""

from cogs.embeds import gazette_columns as columns
from cogs.embeds.events import ENTERED, ENTERED_NOTE
from cogs.embeds.reply import Reply, present
from cogs.embeds.text import FIELD, FIELDS, WHOLE_EMBED, Field, embed, fits, some_lines, unmarked
from game.core.files import File
from game.reports.gazette import Gazette

_PAPER = 0xD8C9A3
_FOOTER = "Printed by Authority"
_ATTACHED = " · the full report is attached"
_COLUMN = 600  # what each column may take when there is too much news
_SPARE = 400  # the title and the footer


@present.register
def _gazette(gazette: Gazette) -> Reply:
    lead, news, diaries = columns.lead(gazette), columns.news(gazette), columns.diaries(gazette)
    room = WHOLE_EMBED - _SPARE - len(lead)
    is_roomy = sum(len(name) + len("\n".join(lines)) for name, lines in news) <= room
    limit = FIELD if is_roomy else min(_COLUMN, room // len(news) - 30)
    fields = [Field(name, some_lines(lines, limit)) for name, lines in news]
    is_whole = all(fits(lines, limit) for _, lines in news)
    room -= sum(len(name) + len(value) for name, value, _ in fields)
    for name, lines in diaries:
        text = some_lines(lines, FIELD)
        room -= 2 * len(name) + len(text)  # escapes can double a name
        if room < 0 or len(fields) == FIELDS:
            is_whole = False
            break
        fields.append(Field(name, text))
        is_whole &= fits(lines, FIELD)
    title = f"📰 The Gazette · {gazette.title} · Month {gazette.month}"
    has_entered = any(ENTERED in line for _, lines in diaries for line in lines)
    note = _FOOTER + f" · {ENTERED_NOTE}" * has_entered + _ATTACHED * (not is_whole)
    made = embed(title, lead, fields, note, _PAPER)
    if is_whole:
        return Reply([made])
    parts = [f"{name}\n" + unmarked("\n".join(lines)) for name, lines in news + diaries]
    report = "\n\n".join([title, unmarked(lead), *parts]) + "\n"
    return Reply([made], file=File(f"gazette-month-{gazette.month}.txt", report.encode()))
