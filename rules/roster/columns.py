"""Proposing what each column of a table holds, and taking the admin's word for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rules.book.rulebook import Rulebook
from rules.errors import Refusal
from rules.names import fold
from rules.roster import words
from rules.roster.cells import Cell, brief, filled, is_error, is_figure, is_unknown, value_of
from rules.roster.headers import OWN_MARK, Grid, Header, Vocabulary
from rules.roster.rows import Roster

ALL_COLUMNS = "columns"  # the key of the answer for every column that has no answer of its own

_NEW_FIELD = {"private": "A private field of the club's", "public": "A public field of the club's"}
_NOT_READ = {"unread": "Not read"}
_SAMPLE = 200  # cells, by which a column is judged
_FEW_WORDS = 3


@dataclass(frozen=True)
class Column:
    title: str
    key: str | None = None  # the game's
    field: str | None = None  # the club's own
    is_answered: bool = False


def settled(
    rulebook: Rulebook,
    fields: Collection[str],
    roster: Roster,
    *,
    header: Header,
    rows: Grid,
    sheet: str,
) -> list[Column]:
    """Settle a table's columns. There are none until it is known which has the names."""
    vocabulary = Vocabulary(rulebook)
    table = f"column {sheet}/{header.last}/"
    where = f" of “{brief(sheet)}”" if sheet else ""
    width = len(header.titles) or max(map(len, rows))
    headings = header.titles or [""] * width
    keys = header.keys or [None] * width
    titles = [heading or f"column {at + 1}" for at, heading in enumerate(headings)]
    cells = [[row[at] for row in rows if at < len(row)] for at in range(width)]
    samples = [filled(each)[:_SAMPLE] for each in cells]
    labels = [
        f"{brief(title)}{where} ({brief(sample[0]) if sample else 'empty'})"
        for title, sample in zip(titles, samples, strict=True)
    ]

    wordy = [at for at in range(width) if not all(map(is_figure, samples[at]))]
    proposal = _names(header, keys, wordy)
    options = {str(at): labels[at] for at in (proposal, *wordy, *range(width)) if at is not None}
    proposed = None if proposal is None else str(proposal)
    names = roster.settle(f"{table}names", f"The column of names{where}", options, proposed)
    if names is None:
        return []
    roster.tell("Column of names", brief(titles[int(names)]))

    answers = roster.source.answers
    # Of two columns that the admin has given one meaning, the later has it.
    owners = {answer: key for key, answer in answers.items() if key.startswith(table)}
    games = {key: label for key, label in vocabulary.labels.items() if key != "name"}
    columns: list[Column] = []
    for at, title in enumerate(titles):
        choice = f"{table}{at}"
        if at == int(names) or not (headings[at] or samples[at]):
            columns.append(Column(title, key="name" if at == int(names) else None))
            continue
        field = _free_title(vocabulary, title, columns)
        exists = fold(field.removeprefix(OWN_MARK)) in fields or fold(field) in fields
        own = {"field": f"The field {brief(field)}"} if exists else _NEW_FIELD
        fallback = "field" if exists else answers.get(ALL_COLUMNS, "unread")
        key = None if exists and vocabulary.guess(title) else keys[at]  # a field beats a guess
        is_free = key in games and key not in owners and key not in [each.key for each in columns]
        guess = _proposal(rulebook, key, cells[at], fallback) if key and is_free else fallback
        offered = own | _NOT_READ | games
        if answers.get(choice) in games and owners[answers[choice]] != choice:
            del answers[choice]
        chosen = roster.settle(choice, f"Column {labels[at]}", offered, guess)
        if chosen in games:
            is_plain = fold(title) in (fold(chosen), fold(games[chosen]))
            renamed = f"{brief(title)} (as {games[chosen]})"
            roster.tell("Columns read", games[chosen] if is_plain else renamed)
        elif chosen in _NEW_FIELD:
            roster.kept[field] = chosen == "public"
        elif chosen == "field":
            roster.tell("Read into the club's fields", brief(field))
        elif chosen:
            roster.tell("Ignored columns", brief(title))
        if chosen == fallback != "field" and samples[at] and choice not in answers:
            roster.ignored.append(field)
        columns.append(
            Column(
                title,
                key=chosen if chosen in games else None,
                field=field if chosen in own else None,
                is_answered=choice in answers or chosen is None,
            )
        )
    return columns


def _names(header: Header, keys: Sequence[str | None], wordy: Sequence[int]) -> int | None:
    """Propose the column headed "name", or else the first of words, if the rest make sense."""
    if "name" in keys:
        return keys.index("name") if keys.count("name") == 1 else None
    if wordy and keys[wordy[0]] is None and (header.known or len(wordy) == 1):
        return wordy[0]
    return None


def _proposal(rulebook: Rulebook, key: str, cells: Sequence[Cell], fallback: str) -> str | None:
    """Propose what the heading suggests, unless the cells belie it. None is to ask."""
    usable = [each for each in cells if not (is_error(each) or is_unknown(each))]
    texts = set(filled(usable)[:_SAMPLE])
    if not texts or any(_fits(rulebook, key, text) for text in texts):
        return key
    if key in ("status", "branch"):
        if all(text.isdigit() and len(text) < 3 for text in texts) and texts - {"0", "1"}:
            return fallback  # a Status of 7 is a social one
        return key if len(texts) <= _FEW_WORDS else None
    return fallback


def _fits(rulebook: Rulebook, key: str, text: str) -> bool:
    if key in words.WORD_COLUMNS:
        return words.meaning(rulebook, key, text) is not None
    if key in ("mounts", "player"):
        return text == "0" or not (text.isdigit() and len(text) < 5)
    try:
        value = value_of(key, text)
        if key == "positions":
            return not value or bool(rulebook.find_position(value[0]))
    except Refusal:
        return key != "positions" and is_figure(text)  # a bad figure is only a mistake
    return True


def _free_title(vocabulary: Vocabulary, title: str, earlier: Sequence[Column]) -> str:
    """Return a title for a field that neither the rules nor an earlier column has."""
    taken = {fold(each.field or "") for each in earlier}
    stem = f"Other {title}" if vocabulary.key(title) else title
    free = stem
    number = 1
    while fold(free) in taken:
        number += 1
        free = f"{stem} {number}"
    return free
