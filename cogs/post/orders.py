"""A month's plan, and the GM's list of everybody's."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import ButtonStyle

from cogs.kit.common import back_to_panel
from cogs.kit.events import ruling_text
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import (
    FIELD,
    Field,
    clip,
    embed,
    escape,
    moment,
    name_of,
    some_lines,
)
from cogs.kit.verbs import Verb
from db.campaigns import Campaign
from game.core.reports import MENU
from game.post.orders import AllPlans, Booked, Plan
from rules.book.rulebook import Rulebook
from rules.characters.order import Order, OutingTerms, Ruling, WordsTerms
from rules.frame import EQUESTRIAN, WEEKS_IN_MONTH
from rules.names import some_of
from rules.numbers import counted, crowns_text
from rules.post.activities import title_of
from rules.post.orders import Booking, free_weeks, weeks_text
from rules.post.spare import can_fill
from rules.rulings.amendments import NO_REGIMENT

REPEAT_OFF = 0
REPEAT_ON = 1
_PLAN_ROOM = 2400
_LATER_ROOM = 600


@present.register
def _booked(booked: Booked) -> Reply:
    return _plan(
        booked.plan, f"Only you and the GMs see this · action {booked.stamp.action.number}"
    )


@present.register
def _plan(plan: Plan, note: str = "") -> Reply:
    button = Button("Change by menu", Verb.PLAN, plan.campaign.id, (plan.foreseen.id,))
    return Reply(
        [plan_embed(plan, note)], private=True, buttons=[button, *every_month_buttons(plan)]
    )


def every_month_buttons(plan: Plan) -> list[Button]:
    """The button that makes this month's changes repeat, if there are any."""
    if not plan.later or not plan.bookings or plan.campaign.pace != "orders":
        return []
    values = (plan.foreseen.id, REPEAT_ON, plan.campaign.month)
    return [Button("Use these every month", Verb.REPEAT, plan.campaign.id, values)]


def plan_embed(plan: Plan, note: str = "", notes: Sequence[str] = ()) -> discord.Embed:
    after = plan.foreseen
    free = counted(after.weeks, "week")
    if after.duty_weeks:
        free += f", and {after.duty_weeks} of duty"
    lines = [
        some_lines(plan_lines(plan, room=500, with_free=True), _PLAN_ROOM),
        "",
        f"Still free: {free} · left to spend: {crowns_text(after.crowns)}",
    ]
    for order in after.spare:
        spare = f"Spare weeks: {escape(planned_text(plan, order, 40))}"
        is_allowed = can_fill(plan.rulebook, order.terms)
        lines.append(spare if is_allowed else f"⚠️ {spare}, which the rules no longer allow.")
    if plan.later:
        lines.append("Your changes are for **this month only**. Next month goes back to:")
        later = [
            f"{weeks_text(each)} · {escape(planned_text(plan, each, 40))}" for each in plan.later
        ]
        lines += [some_lines(later, _LATER_ROOM), ""]
    elif after.repeats_orders:
        lines.append("These orders repeat every month.")
    lines.append(due_text(plan.campaign))
    if notes:
        lines += ["", *notes]
    title = f"✉️ {after.name}'s orders for {plan.campaign.month_name}"
    return embed(
        title, description="\n".join(lines), footer=note or "Only you and the GMs see this"
    )


def due_text(campaign: Campaign) -> str:
    if campaign.orders_closed:
        return "The orders are closed, and the month waits for a GM."
    if campaign.due_at:
        return f"Due {moment(campaign.due_at)}."
    return "Carried out when the GM ends the month."


@present.register
def _all_plans(plans: AllPlans) -> Reply:
    campaign = plans.campaign
    fields = []
    if plans.page.number == 0:
        idle = [f"{escape(each.name)} · {name_of(each.player)}" for each in plans.idle]
        fields.append(Field(f"No orders yet: {len(idle)}", some_lines(idle, FIELD // 2)))
        fields.append(ownerless_field(plans.ownerless))
    fields += [_plan_field(plan) for plan in plans.page.items]
    description = ""
    if not plans.page.items:
        description = "Nobody has sent any."
    elif plans.unruled:
        description = f"🖋️ Awaiting a ruling: {counted(plans.unruled, 'order')}."
    title = f"Orders for {campaign.month_name}"
    made = embed(
        title, description=description, fields=fields, footer=f"Page {plans.page.number + 1}"
    )
    buttons = []
    has_words = any(each.order.is_in_words for plan in plans.page.items for each in plan.bookings)
    if plans.unruled or has_words:
        style = ButtonStyle.primary if plans.unruled else ButtonStyle.secondary
        buttons.append(Button("Rulings", Verb.DOCKET, campaign.id, (), style))
    if plans.page.items:
        buttons.append(Button("By week", Verb.BY_WEEK, campaign.id, (1,)))
    if ended := campaign.month - 1:
        label = f"Reopen {campaign.calendar.name(ended)}…"
        buttons.append(Button(label, Verb.LATE_ORDER, campaign.id, (ended,)))
    buttons += [*pager(plans.page, Verb.ORDERS, campaign.id), back_to_panel(campaign.id)]
    return Reply([made], private=True, buttons=[*buttons, *_booking_menu(plans)])


def _booking_menu(plans: AllPlans) -> list[Button]:
    """The menu by which a GM books for somebody on this page, or for one who has sent nothing."""
    characters = [each.foreseen for each in plans.page.items]
    options = [Option(each.name, each.id) for each in characters]
    options += [Option(each.name, each.id, "No orders yet") for each in plans.idle]
    if not options or plans.campaign.pace != "orders":
        return []
    return [Button("Book for…", Verb.PLAN, plans.campaign.id, (), options=options[:MENU])]


def _plan_field(plan: Plan) -> Field:
    character = plan.foreseen
    name = f"{character.name} (repeats)" if character.repeats_orders else character.name
    return Field(name, some_lines(plan_lines(plan, room=60), 900) or "No week is free.")


def ownerless_field(names: list[str]) -> Field:
    advice = ". The player asked to be forgotten. Retire the character, or give it a player."
    return Field("⚠️ Ownerless", escape(some_of(names, 4)) + advice if names else "")


def plan_lines(plan: Plan, room: int, *, with_free: bool = False) -> list[str]:
    """A line for each order and each spare week, in the order of the weeks."""
    lines = [(each.first_week, _line(plan, each, room)) for each in plan.bookings]
    lines += [(each.first_week, _spare_line(plan, each)) for each in plan.spare]
    if with_free:
        after = plan.foreseen
        fates = ["*free*"] * after.weeks + ["*on duty*"] * after.duty_weeks
        fates += ["*spent*"] * WEEKS_IN_MONTH
        filled = {each.first_week for each in plan.spare}
        for week, fate in zip(free_weeks(after.orders), fates, strict=False):
            if week not in filled:
                lines.append((week, f"**Week {week}** · {fate}"))
    return [line for _, line in sorted(lines, key=lambda each: each[0])]


def _spare_line(plan: Plan, booking: Booking) -> str:
    week = f"**{weeks_text(booking.order)}**"
    if booking.obstacle:
        return f"{week} · *free*. {escape(booking.obstacle)}"
    price = f", {crowns_text(booking.price)}" if booking.price else ""
    return f"{week} · *spare:* {escape(planned_text(plan, booking.order, 40))}{price}"


def order_text(rulebook: Rulebook, order: Order, room: int, usual: str = "") -> str:
    """An order in plain text, with the player's own words clipped to `room`."""
    terms = order.terms
    if isinstance(terms, WordsTerms):
        return f"“{clip(terms.text, room)}”"
    text = title_of(rulebook, terms)
    if isinstance(terms, OutingTerms):
        if usual and terms.ability == EQUESTRIAN and terms.mount is None:
            text += f" on the usual mount (now {usual})"
        if terms.reason:
            text += f": {clip(terms.reason, room)}"
    return f"{text} 🔒" if order.secret else text


def planned_text(plan: Plan, order: Order, room: int) -> str:
    """An order of a plan in plain text. A ride that names no mount says which is usual now."""
    usual = plan.usual.name if plan.usual else "a hired one"
    return order_text(plan.rulebook, order, room, usual)


def whole_ruling(rulebook: Rulebook, ruling: Ruling, room: int) -> str:
    """Every part of a ruling, for a GM's eyes, with its line and its note clipped to `room`."""
    parts = [ruling_text(replace(ruling, line=clip(ruling.line, room)))]
    for deed, key in (("gains", ruling.gain), ("loses", ruling.lose)):
        if key:
            position = rulebook.positions.get(key)
            parts.append(f"{deed} {escape(position.name if position else key)}")
    if ruling.branch:
        regiment = "no regiment" if ruling.regiment == NO_REGIMENT else ruling.regiment
        post = ", ".join(filter(None, [ruling.branch, ruling.rank, regiment]))
        parts.append(f"commission: {escape(post)}")
    if ruling.dies:
        parts.append("**dies**")
    if ruling.repeats:
        parts.append("🔁 standing")
    if ruling.note:
        parts.append(f"note: “{escape(clip(ruling.note, room))}”")
    return " · ".join(parts)


def _line(plan: Plan, booking: Booking, room: int) -> str:
    order = booking.order
    what = f"**{weeks_text(order)}** · {escape(planned_text(plan, order, room))}"
    if order.ruling:
        what += f" → {whole_ruling(plan.rulebook, order.ruling, room)}"
    elif booking.price:
        what += f", {crowns_text(booking.price)}"
    if booking.obstacle:
        return f"⚠️ {what}. This would be skipped: {escape(booking.obstacle)}"
    return what
