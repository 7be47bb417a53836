"""The GM's part of /play: the party at a glance, what can be done to it, and what waits."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.characters.creating import petition_text
from cogs.kit.reply import ROW_WIDTH, Button
from cogs.kit.text import bold, clip, escape
from cogs.kit.values import ASK_ALWAYS, FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.post.orders import due_text
from db.campaigns import Campaign
from game.panel.panel import Desk
from rules.characters.character import Character
from rules.frame import EQUESTRIAN, HUNTING
from rules.names import some_of
from rules.numbers import counted, score_text

_MOST_SHOWN = 12  # of the party

_TOOLS = {
    "Call": Verb.CALL,
    "Battle": Verb.BATTLE,
    "Race": Verb.RACE,
    "Award": Verb.AWARD,
    "Undo": Verb.UNDO,
}


def tool_buttons(campaign: Campaign, *, row: int) -> list[Button]:
    buttons = [Button(label, verb, campaign.id, (), row=row) for label, verb in _TOOLS.items()]
    return [replace(buttons[0], style=ButtonStyle.primary), *buttons[1:]]


def petition_lines(desk: Desk) -> list[str]:
    """Those that have a button. The rest follow as these are met."""
    return [f"\n🔔 {petition_text(each)}" for each in desk.petitions[:ROW_WIDTH]]


def petition_buttons(desk: Desk, campaign: Campaign, *, row: int) -> list[Button]:
    green = ButtonStyle.success
    return [
        Button(f"Give {clip(each.name, 20)}", Verb.GIVE, campaign.id, (each.id,), green, row=row)
        for each in desk.petitions[:ROW_WIDTH]
    ]


def party_lines(desk: Desk, campaign: Campaign) -> list[str]:
    if not desk.party:
        return ["Nobody has a character yet. Ask your players to type `/play`."]
    lines = [_party_line(each, campaign) for each in desk.party[:_MOST_SHOWN]]
    if unshown := len(desk.party[_MOST_SHOWN:]):
        lines.append(f"…and {unshown:,} more")
    if campaign.pace == "monthly":
        ready = sum(each.ready_in == campaign.month for each in desk.party)
        lines.append(f"\n{ready:,} of {len(desk.party):,} ready for the month's end.")
    return lines


def _party_line(character: Character, campaign: Campaign) -> str:
    state = ""
    if character.ready_in == campaign.month:
        state = " · ✅ ready"
    elif campaign.pace == "monthly":
        state = f" · {counted(character.weeks, 'week')}"
    return (
        f"{bold(character.name)}{state}\n"
        f"🦌 {score_text(character.scores[HUNTING])} · "
        f"🐎 {score_text(character.scores[EQUESTRIAN])} · "
        f"{counted(character.social_points, 'point')} · 👑 {character.crowns:,}"
    )


def desk_text(desk: Desk, campaign: Campaign) -> str:
    lines = []
    if desk.is_new:
        lines.append("This campaign is new. Tap **Set up** to choose how it is played.")
    if desk.petitions:
        lines.append(f"To be given at the GM's table: {counted(len(desk.petitions), 'character')}.")
    if desk.idle:
        lines.append(f"No orders from {escape(some_of(desk.idle, 6))}.")
    if desk.unruled:
        lines.append(f"Awaiting a ruling: {counted(desk.unruled, 'order')}.")
    if desk.press:
        lines.append(f"Press to read: {counted(desk.press, 'piece')}.")
    if desk.unlinked:
        lines.append(f"To be linked to a member: {counted(desk.unlinked, 'character')}.")
    if desk.secrets:
        lines.append(f"🔒 To reveal: {escape(some_of(desk.secrets, 3))}.")
    if campaign.due_at:
        lines.append(due_text(campaign))
    return "\n".join(lines) or "Nothing waits."


def desk_buttons(desk: Desk, campaign: Campaign, *, is_at_table: bool) -> list[Button]:
    buttons = [] if is_at_table else [Button("GM's table", Verb.TABLE, campaign.id, ())]
    if desk.is_new:
        buttons.append(Button("Set up", Verb.SET_UP, campaign.id, (), ButtonStyle.success))
    if desk.secrets:
        buttons.append(Button("Secrets", Verb.SECRETS, campaign.id, (), ButtonStyle.primary))
    if desk.unruled:
        buttons.append(Button("Rulings", Verb.DOCKET, campaign.id, (), ButtonStyle.primary))
    if desk.press:
        buttons.append(
            Button("Read press", Verb.TRAY, campaign.id, (FIRST_PAGE,), ButtonStyle.primary)
        )
    if campaign.pace == "orders":
        buttons.append(Button("All orders", Verb.ORDERS, campaign.id, (FIRST_PAGE,)))
    if desk.idle and not campaign.orders_closed:
        buttons.append(Button("Ping the missing", Verb.CHASE, campaign.id, (campaign.month,)))
    if desk.unlinked:
        buttons.append(Button("Link players", Verb.UNLINKED, campaign.id, (FIRST_PAGE,)))
    # Ending the month offers the article too, so it can give way.
    if len(buttons) < ROW_WIDTH - 1 and campaign.pace != "free":
        buttons.append(Button("Leading article", Verb.ARTICLE, campaign.id, ()))
    end = Button("End the month…", Verb.ADVANCE, campaign.id, (campaign.month, ASK_ALWAYS))
    return [*buttons[: ROW_WIDTH - 1], end]  # linking gives way until some other work is done
