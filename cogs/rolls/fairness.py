"""The bot's dice, beside fair ones."""

from cogs.kit.reply import Reply, present
from cogs.kit.text import AMBER, INK, Field, embed
from game.rolls.fairness import DiceReport
from rules.numbers import counted
from rules.rolls.fairness import FEWEST_DICE, Fairness

_BAR = 10  # the length of the longest bar


@present.register
def _report(report: DiceReport) -> Reply:
    fairness = report.fairness
    most = max(*fairness.counts, 1)
    fair = f"{fairness.expected:,.1f}"
    width = max(4, len(fair))
    rows = [f"Face {'':{_BAR}} Rolled {'Fair':>{width}}"] + [
        f"{face:^4} {'█' * round(_BAR * count / most):{_BAR}} {count:>6,} {fair:>{width}}"
        for face, count in enumerate(fairness.counts, 1)
    ]
    made = embed(
        f"The dice of {report.name}",
        description="```\n" + "\n".join(rows) + "\n```",
        fields=[_verdict(fairness)],
        footer=f"{counted(fairness.rolled, 'die', 'dice')} from the operating system's generator · "
        "entered and secret dice are left out",
        colour=AMBER if fairness.is_suspicious else INK,
    )
    return Reply([made])


def _verdict(fairness: Fairness) -> Field:
    if fairness.is_too_few:
        return Field("Too few to tell", f"The test needs {FEWEST_DICE} dice. Play on!")
    chance = fairness.p_value
    if chance < 0.005:
        often = "less than 1 time in 200"
    elif chance < 0.015:
        often = "about 1 time in 100"
    else:
        often = f"{chance * 100:.0f} times in 100"
    words = f"Fair dice stray at least this far {often} (chi-square {fairness.chi_square:,.1f})."
    if fairness.is_suspicious:
        advice = "Luck does that now and then. If it lasts as the count grows, tell the bot's host."
        return Field("⚠️ These dice look suspicious", f"{words} {advice}")
    return Field("These dice look fair", words)
