"""An invitation's card, its details, and a gathering as it takes place."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.cards import back_to_card
from cogs.kit.common import footer, with_pings
from cogs.kit.events import event_lines
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import (
    DESCRIPTION,
    FIELD,
    Field,
    bold,
    capitalised,
    embed,
    escape,
    paged,
    some_lines,
)
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from db.actions import Change
from db.cards import CardKey
from game.company.company import Held, Invited
from game.company.invitation_card import InvitationCard, InvitationDetails, Side
from game.company.invitations import Answered, Noted
from game.core.reports import Receipt
from rules.book.amounts import NOTHING
from rules.book.chapters import Pursuit
from rules.book.rulebook import Rulebook
from rules.company.gathering import Attendee
from rules.names import either
from rules.numbers import amounts_text, crowns_text, percent, signed_average
from rules.positions.needs import level_in_amounts
from rules.pursuits import describing
from rules.stable.mounts import HIRED

_LEAST_LEVELS = range(2, 25)


@present.register
def _invited(invited: Invited) -> Reply:
    return present(invited.card)


@present.register
def _noted(noted: Noted) -> Reply:
    return replace(present(Receipt(noted.stamp, noted.details)), private=True)


@present.register
def _answered(answered: Answered) -> Reply:
    return with_pings(present(Receipt(answered.stamp, answered.details)), answered.told)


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
        return Reply([embed(title, description="\n".join(lines), footer=when)])
    reply = Reply(
        [embed(title, description="\n".join(lines), footer=when)],
        buttons=_buttons(card),
        card=CardKey(card.campaign.id, "gathering", gathering.id),
    )
    if gathering.rival and not gathering.is_accepted:
        player = card.sheets[gathering.rival].player
        return with_pings(reply, [player] if player else [])
    return reply


def _buttons(card: InvitationCard) -> list[Button]:
    campaign = card.campaign.id
    gathering = card.gathering
    terms = (gathering.id, card.seal)
    number = (gathering.id,)
    more = Button("More…", Verb.INVITATION, campaign, (gathering.id, FIRST_PAGE))
    if gathering.is_accepted:
        return [Button("Ask to call it off", Verb.EXCUSE, campaign, number), more]
    if gathering.rival:
        accept = Button("Accept", Verb.ATTEND, campaign, terms, ButtonStyle.primary)
        return [accept, Button("Decline", Verb.DECLINE, campaign, number), more]
    buttons = [
        Button("Attend", Verb.ATTEND, campaign, terms, ButtonStyle.primary),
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
    is_open = gathering.status == "open"
    lines = [f"{opening} {'requests the pleasure of your company' if is_open else 'was host'}."]
    if pursuit:
        lines += [f"*{escape(pursuit.about)}*"] if pursuit.about else []
        lines.append(escape(capitalised(" · ".join(_guests_terms(card, pursuit)))))
        lines += _prizes(card.rulebook, pursuit)
        lines += _warnings(card, pursuit)
    places = f" ({len(gathering.guests)} of {pursuit.guests})" if pursuit else ""
    guests = ", ".join(_named(card, each) for each in gathering.guests) or "none"
    return [*lines, f"**Guests{places}:** {guests}"]


def _guests_terms(card: InvitationCard, pursuit: Pursuit) -> list[str]:
    gathering = card.gathering
    rulebook = card.rulebook
    terms = []
    if gathering.week:
        terms.append(f"in week {gathering.week}")
    elif card.campaign.pace != "free":
        terms.append("it takes a week")
    if pursuit.check:
        terms.append(f"a check of {rulebook.abilities[pursuit.check].name} for each")
    if pursuit.guest_cost == NOTHING:
        terms.append("free to guests")
    else:
        terms.append(f"a guest pays {describing.price_text(pursuit.guest_cost, level=None)}")
    if len(gathering.guests) < pursuit.least_guests:
        terms.append(describing.quorum(pursuit))
    if gathering.least_level and rulebook.society.levels:
        terms.append(f"for Social Level {gathering.least_level} or higher")
    return terms


def _warnings(card: InvitationCard, pursuit: Pursuit) -> list[str]:
    """A party is open to all levels, and an amount may be a loss at only some of them."""
    levels = [level_in_amounts(card.rulebook, each.character) for each in card.sides]
    dangers = describing.dangers(pursuit, levels or (1, _LEAST_LEVELS[-1]))
    if card.sides:  # whose lines give the chance of death
        dangers = [each for each in dangers if each != describing.LIFE]
    if not dangers:
        return []
    return [f"⚠️ It could cost you {either(dangers)}. **More…** has the chances."]


def _challenge_lines(card: InvitationCard) -> list[str]:
    gathering = card.gathering
    assert gathering.rival
    challenger = card.sheets[gathering.host.character].name
    opening = f"{bold(challenger)} challenges {bold(card.sheets[gathering.rival].name)}"
    lines = [
        f"{opening}, for {crowns_text(gathering.stake)}." if gathering.stake else f"{opening}."
    ]
    if card.pursuit:
        lines += [side_line(each, card.pursuit) for each in card.sides]
        if gathering.is_accepted and not gathering.host.agreed:
            lines.append(f"*Lessons and outings before week {gathering.week} can move these odds.*")
        elif gathering.week:
            lines.append("*Once it is accepted, no lesson or outing moves these odds.*")
        lines += _prizes(card.rulebook, card.pursuit)
        if (margin := card.pursuit.fatal_margin) is not None:
            lines.append(f"⚠️ The loser dies if the Results are {margin} or more apart.")
        lines += _warnings(card, card.pursuit)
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


def side_line(side: Side, pursuit: Pursuit) -> str:
    who = escape(side.character.name)
    if side.riding:
        who += f" on {escape(side.riding.name or 'a hired mount')}"
    line = f"{who}: **{percent(side.chances.wins)}** to win"
    if describing.LIFE in describing.dangers(pursuit, levels=(1,)):
        line += f", **{percent(side.chances.dies)}** to die"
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
        if details.company_points is not None:
            points = amounts_text(0, details.company_points) or "no Social Points"
            lines.append(f"The host's company would bring {points}.")
        if details.ways[0].pursuit.has_outcomes:
            lines += [f"- {escape(each)}" for each in describing.chances(card.rulebook, prospect)]
        own = Field(f"For {escape(details.character.name)}", some_lines(lines, FIELD))
        shown.add_field(name=own.name, value=own.value, inline=False)
    buttons = [*_mount_menu(details), *_others_menu(details), *_hosts_controls(details)]
    back = back_to_card(card.campaign.id, card.gathering)
    return Reply([shown], private=True, buttons=[*buttons, back])


def _mount_menu(details: InvitationDetails) -> list[Button]:
    gathering = details.card.gathering
    character = details.character
    if character is None or len(details.ways) < 2 or gathering.is_accepted:
        return []
    if gathering.rival not in (None, character.id):
        return []
    notes = [
        f"{percent(each.wins)} to win, {percent(each.dies)} to die" for each in details.odds
    ] or [f"averages {signed_average(each.prospect.social_points)} points" for each in details.ways]
    options = [
        Option(each.terms.mount_name or "A hired mount", each.terms.mount or HIRED, note)
        for each, note in zip(details.ways, notes, strict=True)
    ]
    label = "Accept, on a mount…" if gathering.rival else "Attend, on a mount…"
    values = (gathering.id, details.card.seal, character.id)
    return [Button(label, Verb.ATTEND, details.card.campaign.id, values, options=options)]


def _others_menu(details: InvitationDetails) -> list[Button]:
    if not (details.others and details.others.items):
        return []
    campaign = details.card.campaign.id
    number = details.card.gathering.id
    options = [Option(each.name, each.id) for each in details.others.items]
    return [
        Button("Attend as…", Verb.ATTEND, campaign, (number, details.card.seal), options=options),
        *pager(details.others, Verb.INVITATION, campaign, number),
    ]


def _hosts_controls(details: InvitationDetails) -> list[Button]:
    card = details.card
    gathering = card.gathering
    campaign = card.campaign.id
    number = (gathering.id,)
    if not details.is_host or (gathering.is_accepted and not details.is_gm):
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
    return [*controls, Button("Call it off", Verb.DISBAND, campaign, number, ButtonStyle.danger)]


@present.register
def _held(held: Held) -> Reply:
    stamp = held.stamp
    changes = {each.subject: each for each in stamp.action.changes if each.kind == "character"}
    reports = []
    for number in dict.fromkeys([*held.gathering.characters, *changes]):
        change = changes[number]
        lines = event_lines(change.events, rulebook=stamp.rulebook)
        if lines:
            reports.append("\n> ".join([f"\n{_heading(change)}", *lines]))
    pages = [
        embed(stamp.action.summary, description="\n".join(page), footer=footer(stamp))
        for page in paged(reports, DESCRIPTION)
    ]
    return with_pings(Reply(pages), held.told)


def _heading(change: Change) -> str:
    """A name, with all that the gathering did to the purse and the points."""
    before = change.before or {}
    after = change.after or {}
    crowns = after.get("crowns", 0) - before.get("crowns", 0)
    points = after.get("social_points", 0) - before.get("social_points", 0)
    return " · ".join(filter(None, [bold(change.name), amounts_text(crowns, points)]))
