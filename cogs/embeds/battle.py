"""A battle, term by term."""

from fractions import Fraction

from cogs.embeds.common import footer
from cogs.embeds.events import RESULT_COLOURS, dice_text, table_text
from cogs.embeds.outings import check_fields, mount_line, shortfall_text
from cogs.embeds.reply import Reply, present
from cogs.embeds.text import DESCRIPTION, Field, embed, prose, some_lines
from game.play.battle import Fought
from rules.battle import Battle
from rules.dice import total
from rules.numbers import percent, score_text, whole_text

_BLACK = 0x23272A
_FELL = (
    "The roll is called at dusk, and one name goes unanswered.",
    "Last seen where the smoke was thickest. The regiment mourns.",
    "A letter goes home, edged in black.",
)
_CLOSE = ("A ball passes through the hat, and spares what is under it.",)
_LIVED = (
    "Home from the field, with a story that will improve with age.",
    "The guns fall silent, and there is still somebody to hear it.",
    "Powder-stained, hoarse, and entirely alive.",
)


@present.register
def _fought(fought: Fought) -> Reply:
    battle, stamp = fought.battle, fought.stamp
    thrown = total(battle.death_dice)
    voice = _FELL if battle.died else _CLOSE if thrown == battle.death_number - 1 else _LIVED
    verdict = "**Killed in action**" if battle.died else "**Lives**"
    lines = [verdict, f"*{voice[stamp.action.number % len(voice)]}*", *map(prose, fought.ended)]
    fields = []
    if riding := battle.riding:
        fields += check_fields(riding, f"Riding: Result {riding.result}")
        if riding.mount:
            lines.append(mount_line(riding, riding.mount))
        if riding.riding_shortfall and not battle.died:
            lines.append(shortfall_text(riding.riding_shortfall))
    fields += [
        Field(
            f"Battle Result {battle.result}",
            f"{table_text(battle.die, battle.military)} (Military {score_text(battle.military)})",
        ),
        Field(f"Death number {whole_text(battle.death_number)}", _sum(battle)),
        Field(
            f"Death roll {thrown}",
            f"{dice_text(battle.death_dice)}\n{_risk(battle.death_number, battle.chance_of_death)}",
        ),
    ]
    made = embed(
        stamp.action.summary,
        some_lines(lines, DESCRIPTION // 2),
        fields,
        footer(stamp),
        _BLACK if battle.died else RESULT_COLOURS[2],
    )
    return Reply([made], private=stamp.action.secret)


def _sum(battle: Battle) -> str:
    terms = [
        f"{'−' if value < 0 or (name == 'bravery' and not value) else '+'} {abs(value)} {name}"
        for name, value in battle.modifiers
    ]
    return f"{battle.table_number} table {' '.join(terms)} = {whole_text(battle.death_number)}"


def _risk(death_number: int, chance: Fraction) -> str:
    if not chance:
        return "Two dice cannot reach it: a 0% chance of death."
    return (
        f"{whole_text(death_number)} or more kills: a {percent(chance)} chance of death "
        f"({chance * 36} in 36)."
    )
