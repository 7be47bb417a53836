"""The Gazette's words as they were asked for before they became one `Paper`."""

from cogs.embeds.gazette.paper import Column, paper
from game.reports.gazette import Gazette


def lead(gazette: Gazette) -> str:
    printed = paper(gazette)
    return f"### {printed.headline}\n{printed.lead}"


def news(gazette: Gazette) -> list[Column]:
    return paper(gazette).columns
