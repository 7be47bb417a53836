"""The files of the club's site. A path holds only numbers, so no name can spoil or change it."""

from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from cogs.gazette.paper import Column, paper
from cogs.guide.rulebook import whole_book
from cogs.kit.text import capitalised
from cogs.positions.positions import term_left
from cogs.site.character import character_values
from cogs.site.charts import Progress
from cogs.site.markup import page
from game.core.files import File
from game.site.contents import Site
from rules.book.chapters import Position
from rules.characters.character import Character
from rules.characters.service import station
from rules.names import fold
from rules.numbers import counted

_MONTHS_IN_VOLUME = 12


class _Issue(NamedTuple):
    month: int
    headline: str
    lead: str


class _Person(NamedTuple):
    """All that a list may tell of a character."""

    id: int
    name: str
    note: str


def typeset(site: Site) -> Iterator[File]:
    """Yield each file of the site, with the Gazettes first, as the front page draws on them."""
    campaign = site.campaign
    calendar = campaign.calendar
    fill = partial(page, club=campaign.name, present=campaign.month, month_title=calendar.title)
    progress = Progress()
    issues = []
    for gazette in site.issues:
        printed = paper(gazette)
        issue = _Issue(gazette.month, printed.headline, printed.lead)
        issues.append(issue)
        progress.note(gazette)
        columns = [_without_emblem(each) for each in printed.columns]
        yield fill(f"gazette/{gazette.month}.html", "gazette.html", issue=issue, columns=columns)
    for life in site.lives:
        path = f"characters/{life.sheet.character.id}.html"
        yield fill(path, "character.html", **character_values(life))
    yield fill(
        "index.html",
        "index.html",
        issues=issues,
        has_levels=site.rulebook.society.levels,
        has_gains=any(site.cast[each.character].month_points for each in site.standings),
        standings=[(each, site.cast[each.character]) for each in site.standings],
        plots=progress.plots(site),
    )
    yield fill("gazettes.html", "gazettes.html", volumes=_volumes(site, issues))
    cast = sorted(site.cast.values(), key=lambda each: fold(each.name))
    officers = [_person(each) for each in cast if each.is_alive and each.branch != "civilian"]
    yield fill("characters.html", "characters.html", groups=_cast(cast))
    yield fill("holders.html", "holders.html", groups=_positions(site), officers=officers)
    yield fill("rules.html", "rules.html", book=whole_book(site.rulebook))
    yield File("style.css", files(__package__).joinpath("templates/style.css").read_bytes())


def _without_emblem(column: Column) -> Column:
    """A message opens each heading with an emoji, which no printer of the period had."""
    emblem, _, words = column.heading.partition(" ")
    return column._replace(heading=words) if words and not emblem[0].isalnum() else column


def _person(character: Character) -> _Person:
    post = "" if character.branch == "civilian" else station(character)
    return _Person(character.id, character.name, post)


def _volumes(site: Site, issues: list[_Issue]) -> list[tuple[str, list[_Issue]]]:
    """The issues of each year, the latest first."""
    calendar = site.campaign.calendar

    def year(issue: _Issue) -> str:
        return calendar.year(issue.month) or f"Year {(issue.month - 1) // _MONTHS_IN_VOLUME + 1}"

    return [(title, list(volume)) for title, volume in groupby(reversed(issues), key=year)]


def _cast(cast: list[Character]) -> list[tuple[str, list[_Person]]]:
    headings = {"alive": "In Society", "retired": "Retired to the Country", "dead": "In Memoriam"}
    groups = [
        (heading, [_person(each) for each in cast if each.status == status])
        for status, heading in headings.items()
    ]
    return [(heading, people) for heading, people in groups if people]


def _positions(site: Site) -> list[tuple[str, list[tuple[str, str, list[_Person]]]]]:
    """Each group of positions, and for each position its name, its vacancies and its holders."""
    numbers = {each.name: each.id for each in site.cast.values()}
    entries = site.holders.entries if site.holders else []
    groups = []
    for name, group in groupby(entries, key=lambda entry: entry[0].group_name):
        positions = []
        for position, holdings in group:
            people = [
                _Person(numbers[each.holder], each.holder, term_left(position, each.served))
                for each in holdings
            ]
            positions.append((position.name, _seats(position, len(holdings)), people))
        groups.append((capitalised(name), positions))
    return groups


def _seats(position: Position, holders: int) -> str:
    if not position.seats or position.seats == 1:  # then the list of holders says it all
        return ""
    return f"{max(0, position.seats - holders):,} of {counted(position.seats, 'seat')} vacant"
