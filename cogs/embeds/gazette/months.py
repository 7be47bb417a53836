"""A month in plain sentences: one member's own, or everybody's public rolls."""

from cogs.embeds.kit.events import (
    accounts,
    dice_text,
    event_line,
    honour_text,
    level_text,
    mount_text,
    result_text,
)
from cogs.embeds.kit.reply import Button, Reply, pager, present
from cogs.embeds.kit.text import (
    DESCRIPTION,
    FIELD,
    Field,
    capitalised,
    clip,
    embed,
    escape,
    paged,
    some_lines,
)
from cogs.embeds.kit.verbs import Verb
from db.actions import Action, Event
from db.campaigns import Campaign
from game.reports.gazette import OwnMonth, Rolls
from rules.book.rulebook import Rulebook
from rules.contests.battle import Battle
from rules.contests.check import Check
from rules.contests.race import Finish
from rules.month.calendar import MonthEnd
from rules.month.orders import Sealed
from rules.numbers import amounts_text, counted, crowns_text, ordinal, score_text
from rules.sheet.award import Award
from rules.sheet.training import Course

_MOST_PAGES = 5
_TOLD_BY_SUMMARY = (
    "buy",
    "sell",
    "lend",
    "recall",
    "pay",
    "commission",
    "create",
    "enter",
    "bet",
    "retire",
    "adjust",
    "recurring",
)


@present.register
def _own_month(own: OwnMonth) -> Reply:
    month, embeds = own.campaign.calendar.name(own.month), []
    for character, actions in own.accounts:
        lines = [line for action in actions for line in _told(action, own.rulebook)]
        title = f"📖 {character.name} in {month}"
        embeds += [
            embed(title, "\n".join(page))
            for page in paged([f"- {each}" for each in lines], DESCRIPTION)
        ]
    note = (
        "Only you see this"
        if len(embeds) <= _MOST_PAGES
        else "Cut short: /character history has the rest"
    )
    buttons = [next_step(own.campaign)]
    return Reply(
        [each.set_footer(text=note) for each in embeds[:_MOST_PAGES]], private=True, buttons=buttons
    )


@present.register
def _rolls(rolls: Rolls) -> Reply:
    gazette, page = rolls.gazette, rolls.page
    fields = [
        Field(
            each.name,
            some_lines([f"- {sentence(event, gazette.rulebook)}" for event in each.events], FIELD),
        )
        for each in page.items
    ]
    title = f"🎲 The rolls of {gazette.campaign.calendar.name(gazette.month)}"
    note = f"Page {page.number + 1} · secret rolls are left out · /character history has more"
    made = embed(title, "" if fields else "Nobody was about.", fields, note)
    return Reply(
        [made], private=True, buttons=pager(page, Verb.ROLLS, gazette.campaign.id, gazette.month)
    )


def next_step(campaign: Campaign) -> Button:
    label, verb = ("Orders", Verb.PLAN) if campaign.pace == "orders" else ("Play", Verb.PLAY)
    return Button(label, verb, campaign.id, (0,))


def sentence(event: Event, rulebook: Rulebook) -> str:
    if isinstance(event, Sealed):
        return f"🔒 {sentence(event.event, rulebook)}"
    week = getattr(event, "week", None)
    opening = f"**Week {week}.** " if week else ""
    match event:
        case Check():
            return opening + _check(event, rulebook)
        case Course():
            price = f"cost {crowns_text(event.price)}" if event.price else "cost nothing"
            return (
                f"{opening}{counted(event.weeks, 'week')} of {escape(event.name)} lessons "
                f"{price}, and {_moved(event)}."
            )
        case Battle():
            return _battle(event, rulebook)
        case Finish():
            return _finish(event, rulebook)
        case MonthEnd():
            level = f", and {level_text(event)}" if event.level else ""
            points = counted(event.month_points, "Social Point")
            return (
                f"**Accounts.** {capitalised('; '.join(accounts(event)))}.\n- **In all.** Makes "
                f"{points} this month{level}."
            )
    line = event_line(event)
    return opening + line + "." * (line[-1] not in ".!?")


def _told(action: Action, rulebook: Rulebook) -> list[str]:
    lock = "🔒 " * action.secret
    if action.kind in _TOLD_BY_SUMMARY and not action.events(Award):
        return [f"{lock}{escape(action.summary)}."]
    return [lock + sentence(event, rulebook) for each in action.changes for event in each.events]


def _check(check: Check, rulebook: Rulebook) -> str:
    ability = rulebook.abilities.get(check.ability)
    what = escape(check.name) + f" ({escape(clip(check.reason, 60))})" * bool(check.reason)
    what += f" on {mount_text(check.mount)}" if check.mount else ""
    what += f", for {crowns_text(check.price)}" if check.price else ""
    verdict = f": *{escape(ability.verdicts[check.result - 1])}*" if ability else ""
    points = (
        f"{'won' if check.points >= 0 else 'lost'} {counted(abs(check.points), 'Social Point')}"
    )
    points += f" ({dice_text(check.social_dice)})" * bool(check.social_dice)
    return (
        f"{what}{verdict}. A die of {dice_text([check.die])} gave "
        f"{result_text(check.table_result, check.result)}, which {_moved(check)} and {points}."
    )


def _moved(event: Check | Course) -> str:
    if event.before == event.after:
        return f"left the score at {score_text(event.after)}"
    return f"took the score from {score_text(event.before)} to {score_text(event.after)}"


def _battle(battle: Battle, rulebook: Rulebook) -> str:
    parts = [
        f"**{escape(battle.deployment)}: {'killed' if battle.died else 'survived'}.**",
        f"The battle die of {dice_text([battle.die])} helped set a death number of "
        f"{battle.death_number}, and the death roll was {dice_text(battle.death_dice)}.",
        *(
            f"The roll for {each.prize} was {dice_text(each.roll)} against "
            f"{each.number}{f': {honour_text(each)}' * each.is_won}."
            for each in battle.honours
        ),
    ]
    return " ".join(parts + ([_check(battle.riding, rulebook)] if battle.riding else []))


def _finish(finish: Finish, rulebook: Rulebook) -> str:
    runner, prizes = finish.runner, amounts_text(finish.winnings, finish.fame)
    parts = [
        f"**{ordinal(finish.place)} of {finish.field} in "
        f"{escape(finish.race)}**{f', for {prizes}' * bool(prizes)}.",
        f"The race die was {dice_text([runner.race_die])}, for a total of {runner.total}.",
        *[f"The roll-off was {dice_text(runner.roll_off)}."] * bool(runner.roll_off),
    ]
    return " ".join(parts + ([_check(runner.check, rulebook)] if runner.check else []))
