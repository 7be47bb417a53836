"""A week's orders, with like ones together."""

from discord import ButtonStyle

from cogs.kit.reply import Button, Reply, pager, present
from cogs.kit.text import DESCRIPTION, bold, embed, escape, paged
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from game.core.reports import page_of
from game.rulings.whereabouts import Whereabouts
from rules.characters.character import Character
from rules.characters.order import Order
from rules.frame import WEEKS_IN_MONTH

_NAMES_IN_A_LINE = 20


@present.register
def _whereabouts(found: Whereabouts) -> Reply:
    campaign = found.campaign
    lines = []
    for crowd in found.crowds:
        lines += _lines(crowd.title, [_name(*each) for each in crowd.present])
    lines += _lines("Nothing booked", [escape(each.name) for each in found.free])
    page = page_of(paged(lines, DESCRIPTION), found.page, size=1)
    made = embed(
        f"Week {found.week} of {campaign.month_name}",
        description="\n".join(page.items[0]) or "Nothing is booked.",
        footer=f"Page {page.number + 1} · 🖋️ awaits a ruling · 🔒 is secret",
    )
    buttons = []
    for week in range(1, WEEKS_IN_MONTH + 1):
        style = ButtonStyle.primary if week == found.week else ButtonStyle.secondary
        buttons.append(Button(f"Week {week}", Verb.BY_WEEK, campaign.id, (week,), style))
    buttons.append(Button("By character", Verb.ORDERS, campaign.id, (FIRST_PAGE,)))
    buttons += pager(page, Verb.BY_WEEK, campaign.id, found.week)
    return Reply([made], private=True, buttons=buttons)


def _lines(title: str, names: list[str]) -> list[str]:
    """A crowd takes several lines, each with the title, as a page may begin at any of them."""
    lines = []
    for start in range(0, len(names), _NAMES_IN_A_LINE):
        count = "continued" if start else len(names)
        some = ", ".join(names[start : start + _NAMES_IN_A_LINE])
        lines.append(f"{bold(title)} ({count}): {some}")
    return lines


def _name(character: Character, order: Order) -> str:
    name = escape(character.name)
    if order.is_in_words and not order.ruling:
        return f"{name} 🖋️"
    return f"{name} 🔒" if order.secret else name
