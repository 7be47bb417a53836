"""/play, and the small screens that it leads to."""

from collections import Counter
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from cogs.embeds.character import glance
from cogs.embeds.choices import course_option, outing_name, outing_option
from cogs.embeds.common import back_to_panel
from cogs.embeds.orders import due_text, ownerless_field, plan_lines
from cogs.embeds.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.embeds.text import FIELD, Field, bold, clip, embed, escape, prose, some_lines
from cogs.embeds.verbs import Verb
from db.campaigns import Campaign
from game.core.outcomes import MENU
from game.play.character import Sheet
from game.play.planner import code_of
from game.reports.panel import Desk, Lessons, Others, Panel
from rules.battle import Party
from rules.call import Call
from rules.frame import HUNTING
from rules.names import MAX_NAME, some_of
from rules.numbers import counted, crowns_text
from rules.race import Race
from rules.rulebook import Rulebook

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
        lines = [
            prose(
                panel.no_room
                or "You have no character here. Give a name, and the dice will do the rest."
            )
        ]
        lines = ["You have no character of your own."] if desk else lines
        create = Button(
            "Create a character",
            Verb.CREATE,
            campaign.id,
            (),
            ButtonStyle.secondary if desk else ButtonStyle.primary,
            row=0,
        )
        buttons = [create] * (not panel.no_room)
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


@present.register
def _lessons(lessons: Lessons) -> Reply:
    campaign, character = lessons.campaign, lessons.character
    options = list(map(course_option, lessons.courses))
    menus = [
        Button(
            "Choose a course…",
            Verb.TRAIN,
            campaign,
            (character.id, start),
            options=options[start : start + MENU],
        )
        for start in range(0, len(options), MENU)
    ]
    text = (
        f"{bold(character.name)} has {crowns_text(character.crowns)}. These courses are within "
        "reach."
    )
    return Reply(text=text, private=True, buttons=[*menus, back_to_panel(campaign, character.id)])


@present.register
def _others(others: Others) -> Reply:
    campaign, character, mount = others.campaign, others.character, others.mount
    options = [Option(each.name, each.id) for each in others.page.items]
    text = f"{bold(character.name)} has {crowns_text(character.crowns)}. Whom will you pay?"
    menu = Button("Choose a character…", Verb.PAY, campaign, (character.id,), options=options)
    if mount:
        text, menu = (
            f"Who may borrow {bold(mount.name)}?",
            replace(menu, verb=Verb.LEND, values=(character.id, mount.id)),
        )
    pages = pager(others.page, Verb.OTHERS, campaign, character.id, mount.id if mount else 0)
    return Reply(
        text=text, private=True, buttons=[menu, *pages, back_to_panel(campaign, character.id)]
    )


def with_abilities(odds: Reply, rulebook: Rulebook, campaign: int, character: int) -> Reply:
    options = [Option(ability.name, key) for key, ability in rulebook.practised.items()]
    menu = Button("Another ability…", Verb.ODDS, campaign, (character,), options=options)
    return replace(odds, buttons=[menu, back_to_panel(campaign, character)])


def name_form(campaign: int) -> Form:
    return Form(
        Button("A new character", Verb.CREATE, campaign, ()),
        [Input("name", "Name", MAX_NAME, "Sir Robert")],
    )


def payment_form(campaign: int, character: int, payee: int) -> Form:
    inputs = [
        Input("crowns", "How many Crowns?", 14),
        Input("reason", "What for? Everybody sees this", is_required=False),
    ]
    return Form(Button("A payment", Verb.PAY, campaign, (character, payee)), inputs)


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
    campaign, own = panel.campaign.id, sheet.character.id

    def button(row: int, label: str, verb: Verb, *values: int | str, **more: Any) -> Button:
        return Button(label, verb, campaign, (own, *values), row=row, **more)

    buttons = [button(0, "Orders", Verb.PLAN, style=ButtonStyle.primary)]
    if not panel.plan:
        buttons = [
            button(
                0,
                outing_name(each),
                Verb.GO,
                code_of(each.order),
                style=ButtonStyle.primary,
                disabled=bool(each.obstacle),
            )
            for each in panel.outings[:_ON_BUTTONS]
        ] + [button(0, "Train", Verb.LESSONS)]
    buttons += [
        button(0, "Stable", Verb.STABLE),
        button(
            1,
            "Pay",
            Verb.OTHERS,
            0,
            0,
            disabled=sheet.character.replaces_in == panel.campaign.month,
        ),
        button(1, "Send press", Verb.PRESS),
    ]
    buttons.append(button(1, "Odds", Verb.ODDS, HUNTING))
    if panel.campaign.month > 1:
        buttons.append(Button("Gazette", Verb.GAZETTE, campaign, (), row=1))
    if more := [
        outing_option(each, panel.campaign.pace != "free")
        for each in panel.outings[_ON_BUTTONS:]
        if not each.obstacle
    ]:
        buttons.append(button(2, "Another outing…", Verb.GO, options=more[:MENU]))
    following = next(
        (each for each in panel.others if each.id > own), next(iter(panel.others), None)
    )
    if following:
        buttons.append(
            Button(f"As {clip(following.name, 20)}", Verb.PLAY, campaign, (following.id,), row=1)
        )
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
