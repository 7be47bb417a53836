"""The odds, and what they mean."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import partial

from cogs.kit import charts
from cogs.kit.common import back_to_panel
from cogs.kit.events import mount_text
from cogs.kit.reply import Button, Chart, Option, Reply, present
from cogs.kit.text import Field, embed, escape
from cogs.kit.verbs import Verb
from game.checks.odds import Prospects
from rules.book.rulebook import Rulebook
from rules.checks.odds import Forecast
from rules.frame import FACES, WEEKS_IN_MONTH, row_of
from rules.numbers import counted, crowns_text, percent, score_text, signed_average


@present.register
def _prospects(prospects: Prospects) -> Reply:
    ability = prospects.ability
    odds = prospects.odds
    mount = prospects.mount
    subject = f"{ability.name} {score_text(prospects.score)}"
    if prospects.character:
        subject = f"{prospects.character.name}, {subject}"
    lines = []
    if mount:
        lines.append(f"On {mount_text(mount) if mount.name else _any_mount(mount.quality)}.")
    lines += [
        f"`{result}` {_bar(chance)} **{percent(chance)}** {escape(ability.verdicts[result - 1])}"
        for result, chance in odds.results.items()
    ]
    fields = [
        Field("Results 1 to 3", percent(odds.goes_well), inline=True),
        Field("Score", f"{signed_average(odds.score_change)} on average", inline=True),
        Field("Social Points", f"{signed_average(odds.social_points)} on average", inline=True),
        Field("What it means", _meaning(prospects)),
    ]
    if ladder := prospects.ladder:
        outings = (
            f"With {counted(ladder.outings, 'such outing')} more"
            if ladder.outings
            else "With no more outings"
        )
        text = (
            f"{outings} this month: **{percent(ladder.holds)}** to hold it or better, and "
            f"**{percent(ladder.rises)}** to rise."
        )
        fields.append(Field(f"Social Level {ladder.level}", text))
    chart = None
    if forecast := prospects.forecast:
        outlook = _outlook(forecast)
        fields.append(Field(f"After {counted(len(forecast.spreads) - 1, 'outing')}", outlook))
        draw = partial(charts.forecast, subject, forecast)
        chart = Chart(draw, f"A chart of the likely score, outing by outing. {outlook}")
    note = f"Exact, from row {row_of(prospects.score)} of the table in force"
    return Reply(
        [embed(f"The odds: {subject}", description="\n".join(lines), fields=fields, footer=note)],
        chart=chart,
    )


def _any_mount(quality: str) -> str:
    return f"{'an' if quality == 'inferior' else 'a'} {quality} mount"


def _bar(chance: Fraction) -> str:
    faces = int(chance * len(FACES))
    return "▰" * faces + "▱" * (len(FACES) - faces)


def _meaning(prospects: Prospects) -> str:
    paying = prospects.paying_score
    cheapest = prospects.cheapest
    quickest = prospects.quickest
    if paying is None:
        return "Under these rules, outings lose Social Points on average even at the top."
    begins = f"Outings begin to pay at {score_text(paying)}"
    if prospects.score >= paying:
        return f"{begins}, so at this score they pay already."
    if prospects.duty_weeks == WEEKS_IN_MONTH:
        return f"{begins}. Duty leaves no week for lessons."
    if not cheapest.weeks:
        return f"{begins}. Lessons stop at {score_text(prospects.cap)}, so only luck leads there."
    cost = f"{crowns_text(cheapest.crowns)} and {counted(cheapest.weeks, 'week')}"
    if cheapest.weeks > quickest.weeks:
        cost += f" at the cheapest, or {crowns_text(quickest.crowns)} and "
        cost += f"{counted(quickest.weeks, 'week')} at the quickest"
    if duty := prospects.duty_weeks:
        months = counted(math.ceil(quickest.weeks / (WEEKS_IN_MONTH - duty)), "month")
        cost += f", over at least {months}, as duty takes {counted(duty, 'week')} of each"
    if paying > prospects.cap:
        return f"{begins}. Lessons stop at {score_text(prospects.cap)}, which would cost {cost}."
    return f"{begins}. Reaching that by lessons would cost {cost}."


def _outlook(forecast: Forecast) -> str:
    start = forecast.spreads[0].median
    last = forecast.spreads[-1]
    rises = sum((chance for end, chance in forecast.final.items() if end > start), Fraction())
    return (
        f"The median score is {score_text(last.median)}, and at least 8 careers in 10 end from "
        f"{score_text(last.low)} to {score_text(last.high)}. {percent(rises)} end above the "
        "start. On the way, "
        f"{percent(forecast.touches_top)} reach 10 and {percent(forecast.touches_bottom)} "
        "sink to 1."
    )


def with_abilities(odds: Reply, rulebook: Rulebook, campaign: int, character: int) -> Reply:
    options = [Option(ability.name, key) for key, ability in rulebook.practised.items()]
    menu = Button("Another ability…", Verb.ODDS, campaign, (character,), options=options)
    return replace(odds, buttons=[menu, back_to_panel(campaign, character)])
