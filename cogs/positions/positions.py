"""The Positions screens, and the list of who holds what."""

from discord import ButtonStyle

from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import DESCRIPTION, LABEL, Field, bold, capitalised, clip, embed, escape, paged
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from db.states import Holding
from game.core.reports import page_of
from game.positions.offers import Holders, Offer, Offers, OneOffer
from rules.book.chapters import Position
from rules.names import some_of
from rules.numbers import amounts_text, counted, crowns_text

_ENTRY = 400  # so that a whole page fits in one embed
_NAMES_IN_LINE = 10


def term_left(position: Position, served: int) -> str:
    """Say how long a holder has left. It is empty for a position that is held for good."""
    if not position.term:
        return ""
    left = position.term - served
    return f"{counted(left, 'month')} left" if left > 1 else "until this month's end"


@present.register
def _offers(offers: Offers) -> Reply:
    campaign = offers.campaign
    character = offers.character
    page = offers.page
    holds = escape(some_of(offers.held, 5)) or "no position"
    entries = [
        Field(
            f"{_group(each.position)}: {each.position.name}"
            if each.position.group
            else each.position.name,
            clip("\n".join(filter(None, [_state(each), _terms(each)])), _ENTRY),
        )
        for each in page.items
    ]
    made = embed(
        "Positions",
        description=f"{bold(character.name)} has {crowns_text(character.crowns)}, "
        f"and holds {holds}.",
        fields=entries,
        footer=_page_text(page.number, len(offers.contents)),
    )
    choices = [Option(each.position.name, each.key, _group(each.position)) for each in page.items]
    buttons = [Button("Take or leave…", Verb.POSITION, campaign, (character.id,), options=choices)]
    if len(offers.contents) > 2:
        pages = [
            Option(
                _page_label(number, listed),
                number,
                clip(_span(listed), LABEL),
            )
            for number, listed in enumerate(offers.contents)
        ]
        buttons.append(Button("Go to…", Verb.POSITIONS, campaign, (character.id,), options=pages))
    buttons += [
        *pager(page, Verb.POSITIONS, campaign, character.id),
        Button("Who holds what", Verb.HOLDERS, campaign, (0, character.id, FIRST_PAGE)),
        back_to_panel(campaign, character.id),
    ]
    return Reply([made], private=True, buttons=buttons)


@present.register
def _one_offer(one: OneOffer) -> Reply:
    offer = one.offer
    position = offer.position
    character = one.character
    lines = [f"*{escape(position.about)}*"] if position.about else []
    lines += [_state(offer), _terms(offer)]
    if offer.needs:
        lines.append(f"It is only {escape(offer.needs)}.")
    if offer.won_by and not _must_be_won(offer):
        lines.append(_winning(offer))
    if position.group:
        lines.append(f"A character holds one at most of the group {bold(_group(position))}.")
    if one.by_gm:
        lines.append("As a GM you give it and take it away freely, within its seats.")
    elif position.open and offer.crowns < 0:
        unless = ", unless it is for another of its group" if position.group else ""
        lines.append(f"Leaving it costs that month's dues{unless}.")
    made = embed(
        position.name,
        description="\n".join(filter(None, lines)),
        footer=f"{character.name} has {crowns_text(character.crowns)}",
    )
    back = Button("Back", Verb.POSITIONS, one.campaign, (character.id, one.page))
    buttons = [back] if offer.hindrance else [_deed(one), back]
    return Reply([made], private=True, buttons=buttons)


def _deed(one: OneOffer) -> Button:
    offer = one.offer
    values = (one.character.id, offer.key)
    if offer.served is not None:
        return Button("Take away" if one.by_gm else "Leave", Verb.RESIGN, one.campaign, values)
    price = 0 if one.by_gm else offer.price
    label = "Give" if one.by_gm else "Take"
    if price:
        label += f", for {crowns_text(price)}"
    return Button(label, Verb.TAKE, one.campaign, (*values, price), style=ButtonStyle.primary)


@present.register
def holders_reply(holders: Holders, back_to: int = 0) -> Reply:
    """`back_to` is the character whose Positions screen led here, if one did."""
    lines = []
    group = None
    for position, holdings in holders.entries:
        if position.group != group:
            group = position.group
            lines.append(f"### {escape(_group(position)) or 'Others'}")
        lines += _holder_lines(position, holdings)
    pages = paged(lines, DESCRIPTION)
    page = page_of(pages, holders.page, 1)
    character = holders.only_of
    made = embed(
        f"The positions of {character.name}" if character else "Who holds what",
        description="\n".join(page.items[0]) or "None.",
        footer=_page_text(page.number, len(pages)),
    )
    only_of = character.id if character else 0
    buttons = pager(page, Verb.HOLDERS, holders.campaign, only_of, back_to)
    if back_to:
        buttons.append(Button("Back", Verb.POSITIONS, holders.campaign, (back_to,)))
    return Reply([made], buttons=buttons)


def _holder_lines(position: Position, holdings: list[Holding]) -> list[str]:
    heading = bold(position.name)
    if position.seats:
        heading += f" ({len(holdings):,} of {counted(position.seats, 'seat')})"
    names = []
    for holding in holdings:
        left = term_left(position, holding.served)
        names.append(f"{escape(holding.holder)} ({left})" if left else escape(holding.holder))
    # Each line is headed, as any of them may open a page.
    return [
        f"{bold(position.name) + ', continued' if start else heading}: "
        + ", ".join(names[start : start + _NAMES_IN_LINE])
        for start in range(0, len(names), _NAMES_IN_LINE)
    ] or [f"{heading}: nobody"]


def _group(position: Position) -> str:
    return capitalised(position.group_name)


def _page_text(number: int, count: int) -> str:
    return f"Page {number + 1} of {count}" if count > 1 else ""


def _page_label(number: int, listed: list[Position]) -> str:
    groups = dict.fromkeys(_group(each) or "Others" for each in listed)
    return clip(f"{number + 1}. {', '.join(groups)}", LABEL)


def _span(listed: list[Position]) -> str:
    return ", ".join(each.name for each in listed)


def _must_be_won(offer: Offer) -> bool:
    is_refused = offer.served is None and offer.hindrance and not offer.position.open
    return bool(is_refused and offer.won_by)


def _winning(offer: Offer) -> str:
    return f"It may come of a pursuit: {escape(some_of(offer.won_by, 5))}."


def _state(offer: Offer) -> str:
    if _must_be_won(offer):
        return _winning(offer)
    if offer.served is None:
        return f"🚫 {escape(offer.hindrance)}" if offer.hindrance else "It can be had now."
    held = ", ".join(filter(None, ["✅ Held", term_left(offer.position, offer.served)]))
    return f"{held}. {escape(offer.hindrance)}".rstrip()


def _terms(offer: Offer) -> str:
    position = offer.position
    facts = []
    if position.open and offer.served is None:
        facts.append(f"{crowns_text(offer.price)} to take" if offer.price else "free to take")
    if monthly := amounts_text(offer.crowns, offer.social_points):
        facts.append(f"{monthly} a month")
    if position.seats:
        facts.append(f"{offer.seats_free:,} of {counted(position.seats, 'seat')} vacant")
    if position.term:
        facts.append(f"a term of {counted(position.term, 'month')}")
    return capitalised(" · ".join(facts))
