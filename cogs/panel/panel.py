"""/play: the sheet at a glance, and a button for all that can be done."""

from collections import Counter
from dataclasses import replace

from discord import ButtonStyle

from cogs.characters.character import glance
from cogs.delivery.remedies import READY_LABEL
from cogs.gazette.coming import season_lines
from cogs.kit.cards import card_option
from cogs.kit.choices import choice_option, outing_name
from cogs.kit.common import back_to_panel
from cogs.kit.reply import ROW_WIDTH, Button, Option, Reply, present
from cogs.kit.text import FIELD, Field, bold, clip, embed, escape, prose, some_lines
from cogs.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.panel.table import (
    desk_buttons,
    desk_text,
    party_lines,
    petition_buttons,
    petition_lines,
    tool_buttons,
)
from cogs.post.orders import due_text, ownerless_field, plan_lines
from db.campaigns import Campaign
from game.characters.character import Sheet
from game.core.reports import MENU, page_of
from game.panel.panel import More, Panel
from game.pursuits.pursuits import ANY_WEEK
from rules.checks.hunt_and_ride import OutingChoice
from rules.frame import HUNTING
from rules.weeks.activity import Choice
from rules.weeks.codes import OrderCode

MORE = "more"  # the screen of the rarer things, as a control names it

_ON_BUTTONS = 2  # hunting and riding; other outings are in a menu
_FIRST_ROW, _SECOND_ROW, _CHOICES_ROW, _CARDS_ROW, _GM_ROW = range(5)


@present.register
def _panel(panel: Panel) -> Reply:
    campaign = panel.campaign
    fields = []
    if sheet := panel.sheet:
        title = sheet.character.name
        lines = glance(sheet)
        if sheet.character.orders and not panel.plan:
            lines.append("Orders booked earlier still need their weeks: tap Orders.")
        if _has_spent_month(panel, sheet):
            is_ready = sheet.character.ready_in == campaign.month
            table = "The table knows" if is_ready else f"**{READY_LABEL}** tells the table"
            lines.append(f"A GM can end the month. {table} that you wait.")
        fields.append(_weeks_field(panel))
        seasons = season_lines(sheet.rulebook, campaign.calendar, campaign.month)
        fields.append(Field("📅 The season", some_lines(seasons, FIELD // 2)))
        leading = [*_week_buttons(panel, sheet), *_screen_buttons(panel, sheet)]
        buttons = _within_rows(leading, _second_row(panel, sheet))
    elif panel.desk:
        title = "🗝️ The GM's table"
        lines = [*party_lines(panel.desk, campaign), *petition_lines(panel.desk)]
        own = _switch_buttons(panel) or [_create_button(panel, _SECOND_ROW)]
        buttons = [*tool_buttons(campaign, row=_FIRST_ROW), *own, _more_button(panel, _SECOND_ROW)]
        buttons += petition_buttons(panel.desk, campaign, row=_CHOICES_ROW)
    else:
        title = f"Welcome to {campaign.name}"
        lines, buttons = _without_character(panel)
        if lost := panel.lost:
            lines.insert(0, f"{bold(lost.name)} is {lost.status}.")
        buttons.append(_more_button(panel, _FIRST_ROW))
    if panel.cards:
        labels = [escape(card_option(each).label) for each in panel.cards]
        fields.append(Field("Open now", some_lines(labels, FIELD // 3)))
        buttons.append(_cards_menu(panel))
    statuses = Counter(each.status for each in panel.pieces)
    press = ", ".join(f"{count} {status}" for status, count in statuses.items())
    if press:
        press += " · under More…"
    fields.append(Field("Your press", press))
    if desk := panel.desk:
        fields.append(Field("The GM's day", desk_text(desk, campaign)))
        fields.append(ownerless_field(desk.ownerless))
        waiting = desk_buttons(desk, campaign, is_at_table=not panel.sheet)
        buttons += [replace(each, row=_GM_ROW) for each in waiting]
    note = f"{campaign.name} · {campaign.calendar.title(campaign.month)} · only you see this"
    return Reply(
        [embed(title, description="\n".join(lines), fields=fields, footer=note)],
        private=True,
        buttons=buttons,
    )


def _whose(panel: Panel) -> int:
    return panel.sheet.character.id if panel.sheet else ACTIVE_CHARACTER


def _more_button(panel: Panel, row: int) -> Button:
    return Button("More…", Verb.PLAY, panel.campaign.id, (_whose(panel), MORE), row=row)


def _cards_menu(panel: Panel) -> Button:
    """If one menu cannot hold the cards, its last choice is the number of the next page."""
    size = MENU if len(panel.cards) <= MENU else MENU - 1
    page = page_of(panel.cards, panel.card_page, size)
    options = [card_option(each) for each in page.items]
    if page.has_more:
        left = len(panel.cards) - (page.number + 1) * size
        options.append(Option(f"{left} more…", page.number + 1))
    elif page.number != FIRST_PAGE:
        options.append(Option("Back to the first…", FIRST_PAGE))
    label = "See what is open…"
    if page.number != FIRST_PAGE:
        label += f" (page {page.number + 1})"
    values = (_whose(panel), page.number)
    return Button(label, Verb.CARD, panel.campaign.id, values, options=options, row=_CARDS_ROW)


def _without_character(panel: Panel) -> tuple[list[str], list[Button]]:
    if panel.no_room:
        return [prose(panel.no_room)], []
    opening = "You may begin again." if panel.lost else "You have no character here."
    welcome = f"{opening} Give a name, and the dice will do the rest."
    return [welcome], [replace(_create_button(panel, _FIRST_ROW), style=ButtonStyle.primary)]


def _create_button(panel: Panel, row: int) -> Button:
    return Button("Create a character", Verb.CREATE, panel.campaign.id, (), row=row)


def _switch_buttons(panel: Panel) -> list[Button]:
    """The way to the member's next character, if there is another."""
    if not panel.others:
        return []
    following = next((each for each in panel.others if each.id > _whose(panel)), panel.others[0])
    label = f"As {clip(following.name, 20)}"
    return [Button(label, Verb.PLAY, panel.campaign.id, (following.id,), row=_SECOND_ROW)]


def _outings(panel: Panel) -> list[OutingChoice]:
    return [each for each in panel.outings if isinstance(each, OutingChoice)]


def _has_spent_month(panel: Panel, sheet: Sheet) -> bool:
    is_barred = all(each.obstacle for each in _outings(panel))
    return panel.campaign.pace == "monthly" and not sheet.character.weeks and is_barred


def _weeks_field(panel: Panel) -> Field:
    if plan := panel.plan:
        lines = plan_lines(plan, room=40) or ["Nothing is booked yet."]
        orders = some_lines(lines, FIELD - 100)
        return Field("✉️ Your orders", f"{orders}\n{due_text(panel.campaign)}")
    first, *rest = _outings(panel)
    if first.obstacle and all(each.obstacle == first.obstacle for each in rest):
        return Field("Outings", escape(first.obstacle))
    lines = []
    for choice in panel.outings[:_ON_BUTTONS]:
        option = choice_option(choice, counts_weeks=panel.campaign.pace != "free")
        lines.append(f"{bold(option.label)}\n{escape(choice.obstacle or option.details)}")
    return Field("Outings", "\n".join(lines))


def _week_buttons(panel: Panel, sheet: Sheet) -> list[Button]:
    """The controls that spend weeks."""
    campaign = panel.campaign.id
    own = sheet.character.id
    if panel.plan:
        return [Button("Orders", Verb.PLAN, campaign, (own,), ButtonStyle.primary, row=_FIRST_ROW)]
    buttons = [
        Button(
            outing_name(each),
            Verb.GO,
            campaign,
            values=(own, str(OrderCode.of(each.terms))),
            style=ButtonStyle.primary,
            disabled=bool(each.obstacle),
            row=_FIRST_ROW,
        )
        for each in _outings(panel)[:_ON_BUTTONS]
    ]
    if _has_spent_month(panel, sheet) and sheet.character.ready_in != panel.campaign.month:
        month = (panel.campaign.month,)
        ready = Button(READY_LABEL, Verb.READY, campaign, month, ButtonStyle.success)
        buttons = [replace(ready, row=_FIRST_ROW)]
    buttons.append(Button("Train", Verb.LESSONS, campaign, (own,), row=_FIRST_ROW))
    if sheet.character.orders:
        buttons.append(Button("Orders", Verb.PLAN, campaign, (own,), row=_FIRST_ROW))
    more = panel.outings[_ON_BUTTONS:]
    if any(not each.obstacle for each in more):
        options = [_live_option(each, panel.campaign) for each in more[:MENU]]
        label = "Another outing…"
        buttons.append(Button(label, Verb.GO, campaign, (own,), options=options, row=_CHOICES_ROW))
    return buttons


def _live_option(choice: Choice, campaign: Campaign) -> Option:
    option = choice_option(choice, counts_weeks=campaign.pace != "free")
    if choice.obstacle:
        return Option(f"🚫 {option.label}", option.value, choice.obstacle)
    return option


def _screen_buttons(panel: Panel, sheet: Sheet) -> list[Button]:
    """The rest of the first row."""
    campaign = panel.campaign.id
    own = sheet.character.id
    buttons = []
    if sheet.rulebook.pursuits:
        slot = (own, panel.campaign.month, ANY_WEEK)
        buttons.append(Button("Pursuits", Verb.PURSUITS, campaign, slot, row=_FIRST_ROW))
    if sheet.rulebook.positions:
        buttons.append(Button("Positions", Verb.POSITIONS, campaign, (own,), row=_FIRST_ROW))
    return [*buttons, Button("Stable", Verb.STABLE, campaign, (own,), row=_FIRST_ROW)]


def _second_row(panel: Panel, sheet: Sheet) -> list[Button]:
    campaign = panel.campaign.id
    own = sheet.character.id
    no_mount = 0
    payees = (own, no_mount, FIRST_PAGE)
    buttons = [
        Button("Pay", Verb.OTHERS, campaign, payees, row=_SECOND_ROW),
        Button("Send press", Verb.PRESS, campaign, (own,), row=_SECOND_ROW),
    ]
    if panel.campaign.month > 1:
        buttons.append(Button("Gazette", Verb.GAZETTE, campaign, (), row=_SECOND_ROW))
    return [*buttons, *_switch_buttons(panel), _more_button(panel, _SECOND_ROW)]


def _within_rows(buttons: list[Button], second_row: list[Button]) -> list[Button]:
    """What the first row cannot hold runs on, and then what has a command of its own gives way."""
    first = [each for each in buttons if each.row == _FIRST_ROW]
    second = [replace(each, row=_SECOND_ROW) for each in first[ROW_WIDTH:]] + second_row
    for verb in (Verb.GAZETTE, Verb.PRESS):
        if len(second) > ROW_WIDTH:
            second = [each for each in second if each.verb is not verb]
    menus = [each for each in buttons if each.row != _FIRST_ROW]
    return [*first[:ROW_WIDTH], *second, *menus]


@present.register
def _more(more: More) -> Reply:
    campaign = more.campaign
    character = more.character
    own = ACTIVE_CHARACTER
    buttons = []
    if character:
        buttons.append(Button("History", Verb.HISTORY, campaign, (character.id, FIRST_PAGE)))
    if character and character.is_alive:
        own = character.id
        buttons.append(Button("Odds", Verb.ODDS, campaign, (own, HUNTING)))
    usual_ranking = ""
    buttons += [
        Button("Standings", Verb.STANDINGS, campaign, (usual_ranking, FIRST_PAGE)),
        Button("Rules", Verb.RULES, campaign, ()),
        Button("Your press", Verb.PIECES, campaign, (FIRST_PAGE,)),
        back_to_panel(campaign, own),
    ]
    return Reply(text="What would you like to see?", private=True, buttons=buttons)
