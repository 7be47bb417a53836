"""A character's page: the sheet, the career and the public history."""

from itertools import groupby

from cogs.characters.character import (
    Paragraph,
    particular_lines,
    sheet_sections,
    stakes_text,
    station_text,
)
from cogs.history.history import career_text, details_of, marks_of
from cogs.site.charts import career_plots
from game.characters.character import Sheet
from game.history.history import CAREER_STEPS
from game.site.contents import Life, without_ids
from rules.characters.fields import ABOUT, PORTRAIT
from rules.characters.portrait import portrait_link
from rules.frame import row_of
from rules.numbers import score_text


def character_values(life: Life) -> dict[str, object]:
    """What the template of a character's page is given."""
    sheet = life.sheet
    character = sheet.character
    career = life.career
    sections = [*sheet_sections(sheet), Paragraph("Particulars", particular_lines(character))]
    return {
        "name": character.name,
        "is_dead": character.status == "dead",
        "station": station_text(character),
        "is_npc": not character.player,
        "about": character.fields.get(ABOUT),
        "portrait": _portrait(sheet),
        "scores": _scores(sheet),
        "stakes": stakes_text(sheet),
        "figures": [each for each in sections if each.inline],
        "lists": [each for each in sections if each.lines and not each.inline],
        "plots": career_plots(career) if career else [],
        "career_text": career_text(career) if career else "",
        "career_limit": None if not career or career.is_whole else f"{CAREER_STEPS:,}",
        "months": _months(life),
    }


def _portrait(sheet: Sheet) -> str | None:
    """A link that holds an id is left out, as that of a member's avatar would give theirs away."""
    link = portrait_link(sheet.character.fields.get(PORTRAIT, ""))
    return link if link and without_ids(link) == link else None


def _scores(sheet: Sheet) -> list[tuple[str, str, int, str]]:
    """Each ability's name, with its score, its row and the word for that row."""
    scores = []
    for key, ability in sheet.rulebook.abilities.items():
        score = sheet.character.scores[key]
        row = row_of(score)
        scores.append((ability.name, score_text(score), row, ability.repute[row - 1]))
    return scores


def _months(life: Life) -> list[tuple[int, list[tuple[str, list[str], list[str]]]]]:
    """The latest month comes first. Each has its actions in order: summary, marks and details."""
    rulebook = life.sheet.rulebook
    months = [
        (month, [(each.summary, marks_of(each), details_of(each, rulebook)) for each in actions])
        for month, actions in groupby(life.actions, key=lambda action: action.month)
    ]
    return months[::-1]
