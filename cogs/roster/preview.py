"""An import's preview, with the menus by which its reading is settled."""

from dataclasses import replace

from cogs.kit.reply import Button, Option, Reply, menus, present
from cogs.kit.text import bold, some_lines, unmarked
from cogs.kit.verbs import Verb
from game.core.files import File
from game.core.reports import MENU, page_of
from game.roster.roster import Preview
from rules.roster.rows import Choice

_PAGE = 20
# In bytes, so that two full menus and the text make a message that Discord takes.
_LABEL = 60
_TEXT = 3000


@present.register
def _preview(preview: Preview) -> Reply:
    reply = present(preview.question)
    confirm, *amendments, cancel = reply.buttons
    buttons = [confirm, *amendments] if preview.is_ready else amendments
    lines = (reply.embeds[0].description or "").splitlines()
    pickers = []
    if preview.asking is not None:
        choice = preview.choices[preview.asking]
        waiting = sum(each.chosen is None for each in preview.choices)
        count = f" ({waiting:,} to answer)" if waiting > 1 else ""
        lines[:0] = [f"{bold(choice.subject)}: choose below how to read it{count}.", ""]
        pickers += _options(preview, preview.asking, choice)
    if preview.choices:
        pickers.append(_choices(preview))
    text = "\n".join(lines)
    room = _TEXT * len(text) // len(text.encode()) if text else _TEXT
    reply.embeds[0].description = some_lines(lines, room)
    file = reply.file
    if len(text) > room or preview.lists:
        whole = file.content.decode() if file else unmarked(text)
        file = File("all-changes.txt", "\n\n".join([whole, *preview.lists]).encode())
    rows = [buttons, *([each] for each in pickers), [cancel]]
    if preview.asking is not None and not preview.is_ready:  # what has to be answered comes first
        rows.insert(len(pickers) - 1, rows.pop(0))
    controls = [replace(each, row=number) for number, row in enumerate(rows) for each in row]
    return replace(reply, buttons=controls, file=file)


def _options(preview: Preview, number: int, choice: Choice) -> list[Button]:
    """Two menus hold every meaning. Of still more columns, each has its own entry below."""
    options = [
        Option(_short(label), f"{number} {at}", "As now" if value == choice.chosen else "")
        for at, (value, label) in enumerate(choice.options.items())
    ]
    label = f"{_short(choice.subject)} is…"
    return menus(label, Verb.AMEND, 0, preview.question.id, "read", options=options[: 2 * MENU])


def _choices(preview: Preview) -> Button:
    """List what can be changed. A character's row comes last, as there may be thousands."""
    ordered = sorted(enumerate(preview.choices), key=lambda each: each[1].chosen == "character")
    page = page_of(ordered, preview.page, _PAGE)
    options = [
        Option(
            _short(each.subject),
            f"show {number}",
            "To be answered" if each.chosen is None else _short(each.options[each.chosen], 36),
        )
        for number, each in page.items
    ]
    if page.number:
        options.append(Option("◀ Earlier ones", f"page {page.number - 1}"))
    if page.has_more:
        options.append(Option("▶ More", f"page {page.number + 1}"))
        options.append(Option("⏭ The last rows", f"page {len(ordered)}"))
    label = "Change a column, word or row" + (f" (page {page.number + 1})" if page.number else "")
    return Button(label, Verb.AMEND, 0, (preview.question.id,), options=options)


def _short(text: str, limit: int = _LABEL) -> str:
    cut = text.encode()[:limit].decode(errors="ignore")
    return text if cut == text else f"{cut}…"
