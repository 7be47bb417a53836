"""A month's plan, and the GM's list of everybody's."""

from cogs.embeds.reply import Reply, pager, present
from cogs.embeds.text import FIELD, Field, clip, embed, escape, mention, moment, some_lines
from cogs.embeds.verbs import Verb
from game.play.orders import AllPlans, Booked, Plan
from rules.mounts import HIRED
from rules.numbers import counted, crowns_text
from rules.orders import Booking


@present.register
def _booked(booked: Booked) -> Reply:
    return _plan(booked.plan, f"Month {booked.plan.month} · action {booked.stamp.action.number}")


@present.register
def _plan(plan: Plan, note: str = "") -> Reply:
    after = plan.foreseen
    lines = [_line(plan, booking, 200) for booking in plan.bookings]
    duty = f", and {after.duty_weeks} of duty" if after.duty_weeks else ""
    made = embed(
        f"✉️ {after.name}'s orders for month {plan.month}",
        "\n".join(lines) or "Nothing is booked. Use `/hunt`, `/ride`, `/check` or `/train`.",
        [
            Field("Still free", counted(after.weeks, "week") + duty, inline=True),
            Field("Left to spend", crowns_text(after.crowns), inline=True),
            Field("Repeats", "Every month" if after.repeats_orders else "No", inline=True),
            Field(
                "Carried out", moment(plan.due_at) if plan.due_at else "When the GM ends the month"
            ),
        ],
        note or "Only you and the GMs see this",
    )
    return Reply([made], private=True)


@present.register
def _all_plans(plans: AllPlans) -> Reply:
    idle = [f"{escape(each.name)} · {mention(each.player)}" for each in plans.idle]
    fields = [
        Field(
            plan.foreseen.name + " (repeats)" * plan.foreseen.repeats_orders,
            some_lines([_line(plan, booking, 40) for booking in plan.bookings], 400),
        )
        for plan in plans.page.items
    ]
    if not plans.page.number:
        fields.insert(0, Field(f"No orders yet: {len(idle)}", some_lines(idle, FIELD - 200)))
    made = embed(
        f"Orders for month {plans.month}",
        "" if plans.page.items else "Nobody has sent any.",
        fields,
        f"Page {plans.page.number + 1}",
    )
    return Reply([made], private=True, buttons=pager(plans.page, Verb.ORDERS, plans.campaign))


def _line(plan: Plan, booking: Booking, reason_room: int) -> str:
    order, first = booking.order, booking.first_week
    ability = plan.rulebook.abilities.get(order.ability)
    what = escape(ability.name if ability else order.ability)
    if order.lessons:
        what += f" lessons, {crowns_text(booking.price)}" if booking.price else " lessons"
    if order.mount is not None:
        what += " on a hired mount" if order.mount == HIRED else f" on {escape(order.mount_name)}"
    what += f": {escape(clip(order.reason, reason_room))}" if order.reason else ""
    what += " 🔒" * order.secret
    if booking.obstacle:
        return f"⚠️ {what}. This would be skipped: {escape(booking.obstacle)}"
    weeks = f"Weeks {first}–{first + order.weeks - 1}" if order.weeks > 1 else f"Week {first}"
    return f"**{weeks}** · {what}"
