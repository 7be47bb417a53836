"""A race's card, and its finishing order."""

from discord import ButtonStyle

from cogs.kit.common import footer, play_button
from cogs.kit.events import (
    RESULT_COLOURS,
    dice_text,
    mount_text,
    move_text,
    points_text,
    result_text,
    settled_line,
    table_text,
)
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import DESCRIPTION, bold, clip, embed, escape, fits, paged, some_lines
from cogs.kit.verbs import Verb
from cogs.racing.bets import return_text
from cogs.racing.finish_picture import finish_chart
from db.cards import CardKey
from game.racing.race import RaceCard, Starter
from game.racing.running import RaceRun
from rules.names import either
from rules.numbers import counted, crowns_text, ordinal, percent, score_text, signed, whole_text
from rules.racing.bets import Settled
from rules.racing.race import Finish

_GOLD = RESULT_COLOURS[0]
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_CLOSE_MARGINS = ("by a short head", "by a length", "by two lengths")  # for gaps of 0, 1 and 2
_NAME_LIMITS = (64, 30, 16, 8)  # tried in turn, so that a field of 40 fits


def margin(finishes: list[Finish]) -> str:
    """Say how far ahead the winner was, like “by a length”."""
    first = finishes[0].runner
    second = finishes[1].runner
    if first.roll_off:
        return "by a whisker, after a roll-off"
    gap = first.total - second.total
    return _CLOSE_MARGINS[gap] if gap < len(_CLOSE_MARGINS) else "in a canter"


@present.register
def _card(card: RaceCard) -> Reply:
    race = card.race
    title = f"🏇 {race.name}"
    if race.status != "open":
        winner = f" {bold(race.winner)} won." if race.winner else ""
        text = f"This race has been {race.status}.{winner}"
        if race.status == "cancelled" and race.fixture:
            text = "This race is called off. Any fees and stakes have gone back."
        return Reply([embed(title, description=text)])
    terms = f"{_terms(card)}\n\n"
    made = embed(
        title, description=terms + _starters(card, DESCRIPTION - len(terms)), footer=_notes(card)
    )
    key = CardKey(card.campaign, "race", race.id)
    return Reply([made], buttons=_buttons(card), card=key, home=card.home)


def _terms(card: RaceCard) -> str:
    race = card.race
    prizes = []
    if race.purse:
        prizes.append(crowns_text(race.purse))
    if race.fame:
        prizes.append(counted(race.fame, "Social Point"))
    purse = either(prizes, "and") or "glory"
    fee = crowns_text(race.fee) if race.fee else "none"
    pool = f" · **Pool:** {crowns_text(card.pool)}" if card.pool else ""
    about = f"{escape(card.about)}\n\n" if card.about else ""
    return f"{about}**Purse:** {purse}\n**Fee:** {fee}{pool}"


def _notes(card: RaceCard) -> str:
    notes = [counted(card.race.field, "runner"), "exact chances", "Equestrian scores in brackets"]
    if card.race.at_month_end:
        notes.append("runs at the month's end")
    if card.is_frozen:
        notes.append("closed, and keeping its dice")
    return " · ".join(notes)


def _buttons(card: RaceCard) -> list[Button]:
    values = (card.race.id,)
    run = Button("Run (GM)", Verb.RUN, card.campaign, values)
    if card.is_frozen:
        return [run]
    buttons = [
        Button("Enter", Verb.ENTER, card.campaign, values, ButtonStyle.primary),
        Button("Withdraw", Verb.WITHDRAW, card.campaign, values),
        run,
    ]
    if card.takes_bets:
        buttons.append(Button("Bet", Verb.SLIP, card.campaign, values, ButtonStyle.success))
    return buttons


def _starters(card: RaceCard, space: int) -> str:
    for room in _NAME_LIMITS:
        lines = [_starter(card, each, room) for each in card.starters]
        if not card.race.entries:
            lines.append("No entries yet. You need an owned or borrowed mount.")
        if fits(lines, space):
            break
    return some_lines(lines, space)


def _starter(card: RaceCard, starter: Starter, room: int) -> str:
    mount = starter.mount
    on = f" on {escape(clip(mount.name, room))}, {mount.quality}" if mount else ", a rival"
    backing = f" · *{return_text(card, starter)}*" if starter.staked else ""
    return (
        f"`{percent(starter.chance):>5}` {bold(clip(starter.name, room))} "
        f"({score_text(starter.score)}){on}{backing}"
    )


@present.register
def _run(run: RaceRun) -> Reply:
    winner = run.finishes[0]
    opening = f"*They're off! {escape(winner.runner.name)} takes it {margin(run.finishes)}"
    if winner.winnings:
        opening += f", and with it a purse of {crowns_text(winner.winnings)}"
    elif run.race.purse:
        opening += ", and the purse goes to nobody"
    fame = f" The fame is worth {counted(winner.fame, 'Social Point')}." if winner.fame else ""
    bets = [
        f"{bold(change.name)}: {settled_line(each)}"
        for change, each in run.stamp.action.events(Settled)
    ]
    lines = [f"{opening}.*{fame}", *map(_placing, run.finishes)]
    if bets:
        lines += ["\n**💰 The pool**", *bets]
    embeds = []
    title = f"🏁 {run.stamp.action.summary}"
    for page in paged(lines, DESCRIPTION):
        embeds.append(
            embed(title, description="\n".join(page), footer=footer(run.stamp), colour=_GOLD)
        )
        title = f"🏁 {run.race.name}, continued"
    chart = finish_chart(run.finishes, margin(run.finishes))
    return Reply(embeds, chart=chart, buttons=[play_button(run.stamp.campaign.id)])


def _placing(finish: Finish) -> str:
    runner = finish.runner
    check = runner.check
    place = f"{_MEDALS.get(finish.place, '')} {ordinal(finish.place)}".strip()
    mount = f" on {mount_text(runner.mount)}" if runner.mount.name else ""
    result = result_text(check.table_result if check else runner.result, runner.result)
    bonus = f" {signed(runner.bonus)}" if runner.bonus else ""
    roll_off = f" · roll-off {dice_text(runner.roll_off)}" if runner.roll_off else ""
    lines = [
        f"**{place} · {escape(runner.name)}**{mount}",
        f"Riding {table_text(runner.riding_die, runner.score)}, {result}",
        f"Race {dice_text([runner.race_die])}{bonus} = **{whole_text(runner.total)}**{roll_off}",
    ]
    if check:
        warning = " · ⚠️ too poor a rider for the post" if check.riding_shortfall else ""
        fame = f" and {signed(finish.fame)} for fame" if finish.fame else ""
        total = whole_text(check.points_after + finish.fame)
        lines.append(
            f"{escape(check.name)} {move_text(check.before, check.after)} · "
            f"Social Points {points_text(check)}{fame}, now {total}{warning}"
        )
    return "\n" + "\n> ".join(lines)
