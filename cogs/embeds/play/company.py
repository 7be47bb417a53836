"""An invitation's card, its details, and a gathering as it takes place."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.embeds.kit.common import footer
from cogs.embeds.kit.events import event_line
from cogs.embeds.kit.reply import Button, Option, Reply, pager, present
from cogs.embeds.kit.text import (
    DESCRIPTION,
    FIELD,
    Field,
    bold,
    capitalised,
    embed,
    escape,
    mention,
    paged,
    some_lines,
)
from cogs.embeds.kit.values import FIRST_PAGE
from cogs.embeds.kit.verbs import Verb
from db.cards import CardKey
from game.core.outcomes import Receipt
from game.play.company import Attending, Held, Invited
from game.play.invitation_card import InvitationCard, InvitationDetails, Side
from rules.activities import describing
from rules.book.amounts import NOTHING
from rules.book.chapters import Outcome, Pursuit
from rules.book.rulebook import Rulebook
from rules.contests.gathering import Attendee, Gathering
from rules.numbers import crowns_text, percent, signed_average
from rules.sheet.needs import level_in_amounts

_LEAST_LEVELS = range(2, 25)


@present.register
def _invited(invited: Invited) -> Reply:
    return present(invited.card)


@present.register
def _attending(attending: Attending) -> Reply:
    return replace(present(Receipt(attending.stamp, attending.details)), private=True)


@present.register
def _card(card: InvitationCard) -> Reply:
    gathering = card.gathering
    title = f"{'🤺' if gathering.rival else '💌'} {gathering.name}"
    month = card.campaign.calendar.title(gathering.month)
    when = f"{month}, week {gathering.week}" if gathering.week else month
    lines = _challenge_lines(card) if gathering.rival else _party_lines(card)
    if card.hitch:
        lines.append(f"⚠️ {escape(card.hitch)}")
    if gathering.status != "open":
        verdict = "It has taken place." if gathering.status == "held" else "It is off."
        lines.append(f"**{verdict}** {escape(gathering.ending)}")
        return Reply([embed(title, "\n".join(lines), footer=when)])
    pings = []
    if gathering.rival and not gathering.is_accepted:
        player = card.sheets[gathering.rival].player
        pings = [player] if player else []
    return Reply(
        [embed(title, "\n".join(lines), footer=when)],
        text=" ".join(map(mention, pings)),
        pings=pings,
        buttons=_buttons(card.campaign.id, gathering),
        card=CardKey(card.campaign.id, "gathering", gathering.id),
    )


def _buttons(campaign: int, gathering: Gathering) -> list[Button]:
    number = (gathering.id,)
    more = Button("More…", Verb.INVITATION, campaign, (gathering.id, FIRST_PAGE))
    if gathering.is_accepted:
        return [Button("Ask to call it off", Verb.EXCUSE, campaign, number), more]
    if gathering.rival:
        accept = Button("Accept", Verb.ATTEND, campaign, number, ButtonStyle.primary)
        return [accept, Button("Decline", Verb.DECLINE, campaign, number), more]
    buttons = [
        Button("Attend", Verb.ATTEND, campaign, number, ButtonStyle.primary),
        Button("Leave", Verb.EXCUSE, campaign, number),
    ]
    if not gathering.week:
        buttons.append(Button("Begin", Verb.BEGIN, campaign, number))
    return [*buttons, more]


def _party_lines(card: InvitationCard) -> list[str]:
    gathering = card.gathering
    pursuit = card.pursuit
    host = card.sheets[gathering.host.character]
    opening = bold(host.name)
    if card.rulebook.society.levels and pursuit:
        opening += f" (Level {level_in_amounts(card.rulebook, host)})"
    lines = [f"{opening} requests the pleasure of your company."]
    if pursuit:
        lines += [f"*{escape(pursuit.about)}*"] if pursuit.about else []
        lines.append(escape(" · ".join(_guests_terms(card.rulebook, gathering, pursuit))))
        lines += _prizes(card.rulebook, pursuit)
    places = f" ({len(gathering.guests)} of {pursuit.guests})" if pursuit else ""
    guests = ", ".join(_named(card, each) for each in gathering.guests) or "none"
    return [*lines, f"**Guests{places}:** {guests}"]


def _guests_terms(rulebook: Rulebook, gathering: Gathering, pursuit: Pursuit) -> list[str]:
    terms = [f"In week {gathering.week}" if gathering.week else "It takes a week"]
    if pursuit.check:
        terms.append(f"a check of {rulebook.abilities[pursuit.check].name} for each")
    if pursuit.guest_cost == NOTHING:
        terms.append("free to guests")
    else:
        cost = describing.amount_text(pursuit.guest_cost, level=None).removeprefix("+")
        terms.append(f"a guest pays {cost} Crowns")
    if gathering.least_level:
        terms.append(f"for Social Level {gathering.least_level} or higher")
    if any(each.dies for each in pursuit.outcomes):
        terms.append("⚠️ it can be fatal: see More…")
    return terms


def _challenge_lines(card: InvitationCard) -> list[str]:
    gathering = card.gathering
    assert gathering.rival
    challenger = card.sheets[gathering.host.character].name
    opening = f"{bold(challenger)} challenges {bold(card.sheets[gathering.rival].name)}"
    lines = [
        f"{opening}, for {crowns_text(gathering.stake)}." if gathering.stake else f"{opening}."
    ]
    if card.pursuit:
        lines += [side_line(each) for each in card.sides]
        lines += _prizes(card.rulebook, card.pursuit)
    if gathering.status == "open" and gathering.is_accepted:
        lines.append(f"**Accepted**, for week {gathering.week}. Neither may withdraw alone.")
        lines += [
            f"{_named(card, each)} would call it off."
            for each in gathering.company
            if each.wants_off
        ]
    elif gathering.status == "open":
        lines.append("Declining costs nothing.")
    return lines


def side_line(side: Side) -> str:
    who = escape(side.character.name)
    if side.riding:
        who += f" on {escape(side.riding.name or 'a hired mount')}"
    line = (
        f"{who}: **{percent(side.chances.wins)}** to win, **{percent(side.chances.dies)}** to die"
    )
    return f"{line} · pays {crowns_text(side.cost)}" if side.cost else line


def _prizes(rulebook: Rulebook, pursuit: Pursuit) -> list[str]:
    return [f"{escape(capitalised(each))}." for each in describing.prizes(rulebook, pursuit)]


def _named(card: InvitationCard, attendee: Attendee) -> str:
    return escape(card.sheets[attendee.character].name)


@present.register
def _details(details: InvitationDetails) -> Reply:
    card = details.card
    shown = present(card).embeds[0]
    if details.character and details.ways:
        prospect = details.ways[0].prospect
        average = signed_average(prospect.social_points)
        lines = [f"On average {average} points, before any for the company or for winning."]
        if details.ways[0].pursuit.outcomes != (Outcome(),):
            lines += [f"- {escape(each)}" for each in describing.chances(card.rulebook, prospect)]
        own = Field(f"For {escape(details.character.name)}", some_lines(lines, FIELD))
        shown.add_field(name=own.name, value=own.value, inline=False)
    buttons = [*_mount_menu(details), *_hosts_controls(details)]
    back = Button("Back", Verb.PLAY, card.campaign.id, (0, f"gathering/{card.gathering.id}"))
    return Reply([shown], private=True, buttons=[*buttons, back])


def _mount_menu(details: InvitationDetails) -> list[Button]:
    gathering = details.card.gathering
    character = details.character
    if character is None or len(details.ways) < 2 or gathering.is_accepted:
        return []
    if gathering.rival not in (None, character.id):
        return []
    options = [
        Option(
            each.order.mount_name or "A hired mount",
            each.order.mount or 0,
            f"averages {signed_average(each.prospect.social_points)} points",
        )
        for each in details.ways
    ]
    label = "Accept, on a mount…" if gathering.rival else "Attend, on a mount…"
    values = (gathering.id, character.id)
    return [Button(label, Verb.ATTEND, details.card.campaign.id, values, options=options)]


def _hosts_controls(details: InvitationDetails) -> list[Button]:
    card = details.card
    gathering = card.gathering
    campaign = card.campaign.id
    number = (gathering.id,)
    if not details.is_host:
        return []
    controls = []
    if not gathering.rival and gathering.guests:
        guests = [
            Option(card.sheets[each.character].name, each.character) for each in gathering.guests
        ]
        controls.append(
            Button("Turn a guest away…", Verb.TURN_AWAY, campaign, number, options=guests)
        )
    if not gathering.rival and card.rulebook.society.levels:
        levels = [Option("Anybody", 1), *(Option(f"Level {n} or higher", n) for n in _LEAST_LEVELS)]
        controls.append(Button("Who may come…", Verb.LEAST_LEVEL, campaign, number, options=levels))
    if details.others and details.others.items:
        others = [Option(each.name, each.id) for each in details.others.items]
        controls.append(Button("Attend as… (GM)", Verb.ATTEND, campaign, number, options=others))
        controls += pager(details.others, Verb.INVITATION, campaign, gathering.id)
    return [*controls, Button("Call it off", Verb.DISBAND, campaign, number, ButtonStyle.danger)]


@present.register
def _held(held: Held) -> Reply:
    stamp = held.stamp
    changes = {each.subject: each for each in stamp.action.changes if each.kind == "character"}
    reports = []
    for number in dict.fromkeys([*held.gathering.characters, *changes]):
        change = changes[number]
        lines = [event_line(event, rulebook=stamp.rulebook) for event in change.events]
        if lines:
            reports.append("\n> ".join([f"\n{bold(change.name)}", *lines]))
    return Reply(
        [
            embed(stamp.action.summary, "\n".join(page), footer=footer(stamp))
            for page in paged(reports, DESCRIPTION)
        ]
    )
