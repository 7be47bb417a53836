"""A race's card, and its finishing order."""

from discord import ButtonStyle

from cogs.embeds.kit.common import footer
from cogs.embeds.kit.events import (
    RESULT_COLOURS,
    dice_text,
    mount_text,
    move_text,
    points_text,
    result_text,
    settled_line,
    table_text,
)
from cogs.embeds.kit.reply import Button, Reply, present
from cogs.embeds.kit.text import DESCRIPTION, bold, clip, embed, escape, fits, paged, some_lines
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.bets import return_text
from db.cards import CardKey
from game.play.race import RaceCard, RaceOpened, Starter
from game.play.running import RaceRun
from rules.contests.bets import Settled
from rules.contests.race import Finish
from rules.names import either
from rules.numbers import counted, crowns_text, ordinal, percent, score_text, signed, whole_text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def margin(finishes: list[Finish]) -> str:
    first, second = finishes[0].runner, finishes[1].runner
    if first.roll_off:
        return "by a whisker, after a roll-off"
    gap = first.total - second.total
    return ("by a short head", "by a length", "by two lengths")[gap] if gap < 3 else "in a canter"


@present.register
def _opened(opened: RaceOpened) -> Reply:
    return present(opened.card)


@present.register
def _card(card: RaceCard) -> Reply:
    race, title = card.race, f"🏇 {card.race.name}"
    if race.status != "open":
        winner = f" {bold(race.winner)} won." if race.winner else ""
        return Reply([embed(title, f"This race has been {race.status}.{winner}")])
    for room in (64, 30, 16, 8):  # so that a field of 40 fits
        lines = [_starter(card, each, room) for each in card.starters]
        lines += ["No entries yet. You need an owned or borrowed mount."] * (not race.entries)
        if fits(lines, DESCRIPTION - 200):
            break
    prizes = [crowns_text(race.purse)] * bool(race.purse) + [
        counted(race.fame, "Social Point")
    ] * bool(race.fame)
    note = f"{counted(race.field, 'runner')} · exact chances · Equestrian scores in brackets"
    terms = [
        f"**Purse:** {either(prizes, 'and') or 'glory'}",
        f"**Fee:** {crowns_text(race.fee) if race.fee else 'none'}"
        + f" · **Pool:** {crowns_text(card.pool)}" * bool(card.pool),
    ]
    made = embed(
        title,
        "\n".join([*terms, "", some_lines(lines, DESCRIPTION - 200)]),
        footer=note
        + " · runs at the month's end" * race.at_month_end
        + " · closed, and keeping its dice" * card.is_frozen,
    )
    buttons = [
        Button("Enter", Verb.ENTER, card.campaign, (race.id,), ButtonStyle.primary),
        Button("Withdraw", Verb.WITHDRAW, card.campaign, (race.id,)),
        Button("Run (GM)", Verb.RUN, card.campaign, (race.id,)),
        *[Button("Bet", Verb.SLIP, card.campaign, (race.id,), ButtonStyle.success)]
        * card.takes_bets,
    ]
    buttons = [each for each in buttons if not card.is_frozen or each.verb is Verb.RUN]
    return Reply([made], buttons=buttons, card=CardKey(card.campaign, "race", race.id))


def _starter(card: RaceCard, starter: Starter, room: int) -> str:
    mount = starter.mount
    on = f" on {escape(clip(mount.name, room))}, {mount.quality}" if mount else ", a rival"
    backing = f" · *{return_text(card, starter)}*" * bool(starter.staked)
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
    fame = f" The fame is worth {counted(winner.fame, 'Social Point')}." * bool(winner.fame)
    bets = [
        f"{bold(change.name)}: {settled_line(each)}"
        for change, each in run.stamp.action.events(Settled)
    ]
    lines = [
        f"{opening}.*{fame}",
        *map(_placing, run.finishes),
        *["\n**💰 The pool**"] * bool(bets),
        *bets,
    ]
    pages = paged(lines, DESCRIPTION)
    return Reply(
        [
            embed(
                f"🏁 {run.race.name}, continued" if index else f"🏁 {run.stamp.action.summary}",
                "\n".join(page),
                footer=footer(run.stamp),
                colour=RESULT_COLOURS[0],
            )
            for index, page in enumerate(pages)
        ]
    )


def _placing(finish: Finish) -> str:
    runner, check = finish.runner, finish.runner.check
    place = f"{_MEDALS.get(finish.place, '')} {ordinal(finish.place)}".strip()
    mount = f" on {mount_text(runner.mount)}" if runner.mount.name else ""
    result = result_text(check.table_result if check else runner.result, runner.result)
    race = dice_text([runner.race_die]) + (f" {signed(runner.bonus)}" if runner.bonus else "")
    roll_off = f" · roll-off {dice_text(runner.roll_off)}" if runner.roll_off else ""
    lines = [
        f"**{place} · {escape(runner.name)}**{mount}",
        f"Riding {table_text(runner.riding_die, runner.score)}, {result}",
        f"Race {race} = **{whole_text(runner.total)}**{roll_off}",
    ]
    if check:
        lines.append(
            f"{escape(check.name)} {move_text(check.before, check.after)} · "
            f"Social Points {points_text(check)}, now {whole_text(check.points_after)}"
            + " · ⚠️ too poor a rider for the post"
            * bool(check.riding_shortfall)
        )
    return "\n" + "\n> ".join(lines)
