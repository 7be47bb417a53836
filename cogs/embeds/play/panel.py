"""/play: the sheet at a glance, and a button for all that can be done."""

from collections import Counter
from dataclasses import replace

from discord import ButtonStyle

from cogs.embeds.kit.reply import Button, Option, Reply, present
from cogs.embeds.kit.text import FIELD, Field, bold, clip, embed, escape, prose, some_lines
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.character import glance
from cogs.embeds.play.choices import outing_name, outing_option
from cogs.embeds.play.orders import due_text, ownerless_field, plan_lines
from db.campaigns import Campaign
from game.core.outcomes import MENU
from game.play.character import Sheet
from game.play.planner import code_of
from game.reports.panel import Desk, Panel
from rules.contests.battle import Party
from rules.contests.call import Call
from rules.contests.race import Race
from rules.frame import HUNTING
from rules.names import some_of
from rules.numbers import counted, crowns_text

_ON_BUTTONS = 2  # hunting and riding; other outings are in a menu


@present.register
def _panel(panel: Panel) -> Reply:
    campaign, sheet, desk = panel.campaign, panel.sheet, panel.desk
    title, fields = "Welcome to " + campaign.name, list[Field]()
    if sheet:
        title, lines = sheet.character.name, glance(sheet)
        fields.append(_weeks_field(panel))
        if sheet.character.orders and not panel.plan:
            lines.append("Orders booked earlier still need their weeks: see `/orders show`.")
        buttons = _own_buttons(panel, sheet)
    else:
        lines, buttons = _without_character(panel)
    if panel.cards:
        options = [_card_option(each) for each in panel.cards[:MENU]]
        fields.append(
            Field("Open now", some_lines([escape(each.label) for each in options], FIELD // 3))
        )
        buttons.append(
            Button(
                "Open a race, call or battle…", Verb.CARD, campaign.id, (), options=options, row=3
            )
        )
    pieces = Counter(each.status for each in panel.pieces)
    fields.append(
        Field("Your press", ", ".join(f"{count} {status}" for status, count in pieces.items()))
    )
    if desk:
        fields += [
            Field("🗝️ The GM's day", _desk_text(desk, campaign)),
            ownerless_field(desk.ownerless),
        ]
        buttons += [replace(each, row=4) for each in _desk_buttons(desk, campaign)]
    note = f"{campaign.name} · {campaign.calendar.title(campaign.month)} · only you see this"
    return Reply([embed(title, "\n".join(lines), fields, note)], private=True, buttons=buttons)


def _without_character(panel: Panel) -> tuple[list[str], list[Button]]:
    if panel.no_room:
        return [prose(panel.no_room)], []
    create = Button("Create a character", Verb.CREATE, panel.campaign.id, (), row=0)
    if panel.desk:
        return ["You have no character of your own."], [create]
    welcome = "You have no character here. Give a name, and the dice will do the rest."
    return [welcome], [replace(create, style=ButtonStyle.primary)]


def _weeks_field(panel: Panel) -> Field:
    if plan := panel.plan:
        lines = plan_lines(plan, 40) or ["Nothing is booked yet."]
        return Field(
            "✉️ Your orders", f"{some_lines(lines, FIELD - 100)}\n{due_text(panel.campaign)}"
        )
    usual = [each for each in panel.outings if each.order.mount is None]
    if len(obstacles := {each.obstacle for each in usual}) == 1 and (why := obstacles.pop()):
        return Field("Outings", escape(why))
    lines = []
    for choice in usual[:_ON_BUTTONS]:
        option = outing_option(choice, panel.campaign.pace != "free")
        lines.append(f"{bold(option.label)}\n{escape(choice.obstacle or option.details)}")
    return Field("Outings", "\n".join(lines))


def _own_buttons(panel: Panel, sheet: Sheet) -> list[Button]:
    campaign, own = panel.campaign, sheet.character.id

    def button(label: str, verb: Verb, *values: int | str, row: int = 0) -> Button:
        return Button(label, verb, campaign.id, (own, *values), row=row)

    if panel.plan:
        buttons = [replace(button("Orders", Verb.PLAN), style=ButtonStyle.primary)]
    else:
        buttons = []
        for each in panel.outings[:_ON_BUTTONS]:
            go = button(outing_name(each), Verb.GO, code_of(each.order))
            buttons.append(replace(go, style=ButtonStyle.primary, disabled=bool(each.obstacle)))
        buttons.append(button("Train", Verb.LESSONS))
    is_new = sheet.character.replaces_in == campaign.month
    buttons += [
        button("Stable", Verb.STABLE),
        replace(button("Pay", Verb.OTHERS, 0, 0, row=1), disabled=is_new),
        button("Send press", Verb.PRESS, row=1),
        button("Odds", Verb.ODDS, HUNTING, row=1),
    ]
    if campaign.month > 1:
        buttons.append(Button("Gazette", Verb.GAZETTE, campaign.id, (), row=1))
    if panel.others:
        other = next((each for each in panel.others if each.id > own), panel.others[0])
        label = f"As {clip(other.name, 20)}"
        buttons.append(Button(label, Verb.PLAY, campaign.id, (other.id,), row=1))
    if more := [each for each in panel.outings[_ON_BUTTONS:] if not each.obstacle]:
        options = [outing_option(each, campaign.pace != "free") for each in more[:MENU]]
        buttons.append(replace(button("Another outing…", Verb.GO, row=2), options=options))
    return buttons


def _card_option(card: Race | Call | Party) -> Option:
    if isinstance(card, Race):
        fee = f"{crowns_text(card.fee)} to enter" if card.fee else "free to enter"
        return Option(
            f"🏇 {card.name}", f"race/{card.id}", f"{fee} · {counted(card.field, 'runner')}"
        )
    if isinstance(card, Call):
        return Option(f"📯 A call for {card.name}", f"call/{card.id}", card.reason)
    return Option(f"⚔️ {card.name}", f"party/{card.id}", counted(len(card.soldiers), "soldier"))


def _desk_text(desk: Desk, campaign: Campaign) -> str:
    lines = [
        f"No orders from {escape(some_of(desk.idle, 6))}." * bool(desk.idle),
        f"Awaiting a ruling: {counted(desk.unruled, 'order')}." * bool(desk.unruled),
        f"Press to read: {counted(desk.press, 'piece')}." * bool(desk.press),
        f"To be linked to a member: {counted(desk.unlinked, 'character')}." * bool(desk.unlinked),
        due_text(campaign) * bool(campaign.due_at),
    ]
    return "\n".join(filter(None, lines)) or "Nothing waits."


def _desk_buttons(desk: Desk, campaign: Campaign) -> list[Button]:
    wanted = [
        (desk.unruled, Button("Rulings", Verb.DOCKET, campaign.id, (), ButtonStyle.primary)),
        (desk.press, Button("Read press", Verb.TRAY, campaign.id, (0,), ButtonStyle.primary)),
        (campaign.pace == "orders", Button("All orders", Verb.ORDERS, campaign.id, (0,))),
        (desk.unlinked, Button("Link players", Verb.UNLINKED, campaign.id, (0,))),
        (True, Button("End the month…", Verb.ADVANCE, campaign.id, (campaign.month, 0))),
    ]
    return [button for is_wanted, button in wanted if is_wanted]
