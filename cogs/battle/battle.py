"""A battle, term by term."""

from fractions import Fraction

from cogs.checks.hunt_and_ride import check_fields, mount_line, shortfall_text
from cogs.kit.common import footer, play_button, secrecy_note
from cogs.kit.events import RESULT_COLOURS, dice_text, event_line, honour_text, table_text
from cogs.kit.reply import Reply, present
from cogs.kit.text import DESCRIPTION, Field, bold, embed, escape, paged, prose, some_lines
from game.battle.battle import Fate, Fought, MusterFought
from game.characters.leaving import Obituary
from rules.battle.battle import Battle
from rules.battle.honours import Honour
from rules.characters.service import station
from rules.dice import total
from rules.numbers import counted, crowns_text, percent, score_text, whole_text

_BLACK = 0x23272A
_GREEN = RESULT_COLOURS[2]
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
    battle = fought.fate.battle
    stamp = fought.stamp
    verdict = "**Killed in action**" if battle.died else "**Lives**"
    lines = [
        verdict,
        f"*{_narration(battle, stamp.action.number)}*",
        *map(prose, fought.fate.ended),
    ]
    if stamp.action.secret:
        lines.append(secrecy_note(stamp.action))
    fields = []
    if riding := battle.riding:
        die = table_text(riding.die, riding.before)
        fields += [
            Field(f"Riding: Result {riding.result}", die, inline=True),
            *check_fields(riding),
        ]
        if riding.mount:
            lines.append(mount_line(riding, riding.mount))
        if riding.riding_shortfall and not battle.died:
            lines.append(shortfall_text(riding.riding_shortfall))
    else:
        lines.append("On foot.")
    fields += [
        Field(
            f"Battle Result {battle.result}",
            f"{table_text(battle.die, battle.military)} (Military {score_text(battle.military)})",
        ),
        Field(
            f"Death number {whole_text(battle.death_number)}",
            _sum(battle.table_number, battle.modifiers),
        ),
        Field(
            f"Death roll {total(battle.death_dice)}",
            f"{dice_text(battle.death_dice)}\n{_risk(battle.death_number, battle.chance_of_death)}",
        ),
    ]
    fields += [
        Field(f"{each.prize.title()} number {whole_text(each.number)}", _honour(each))
        for each in battle.honours
    ]
    made = embed(
        stamp.action.summary,
        description=some_lines(lines, DESCRIPTION // 2),
        fields=fields,
        footer=footer(stamp),
        colour=_BLACK if battle.died else _GREEN,
    )
    return Reply([made], private=stamp.action.secret)


def _narration(battle: Battle, action: int) -> str:
    """A line of colour for a soldier's fate. The lines take turns, by the action's number."""
    if battle.died:
        lines: tuple[str, ...] = _FELL
    elif total(battle.death_dice) == battle.death_number - 1:
        lines = _CLOSE
    else:
        lines = _LIVED
    return lines[action % len(lines)]


@present.register
def _obituary(obituary: Obituary) -> Reply:
    character = obituary.character
    rank = f", {escape(station(character))}," if character.rank else ","
    lines = [f"*{escape(obituary.cause)}*", ""] if obituary.cause else []
    lines += [
        f"Society mourns {bold(character.name)}{rank} who leaves {crowns_text(character.crowns)} "
        f"and a name worth {counted(character.social_points, 'Social Point')}.",
        *map(prose, obituary.ended),
    ]
    made = embed(
        f"🕯️ {character.name} is dead",
        description=some_lines(lines, DESCRIPTION),
        footer=footer(obituary.stamp),
        colour=_BLACK,
    )
    return Reply([made])


@present.register
def _party_fought(fought: MusterFought) -> Reply:
    stamp = fought.stamp
    colour = _BLACK if any(each.battle.died for each in fought.fates) else _GREEN
    pages = paged(map(_report, fought.fates), DESCRIPTION)
    return Reply(
        [
            embed(
                f"⚔️ {stamp.action.summary}",
                description="\n".join(page),
                footer=footer(stamp),
                colour=colour,
            )
            for page in pages
        ],
        buttons=[play_button(stamp.campaign.id)],
    )


def _report(fate: Fate) -> str:
    battle = fate.battle
    verdict = "**killed in action**" if battle.died else "lives"
    lines = [f"\n{bold(fate.character.name)} · {verdict}"]
    if battle.riding:
        lines.append(event_line(battle.riding))
    modifiers = tuple((name, value) for name, value in battle.modifiers if value)
    number = _sum(battle.table_number, modifiers) if modifiers else battle.table_number
    lines += [
        f"Battle Result {battle.result}: {table_text(battle.die, battle.military)}",
        f"Death number: {number} · rolled {dice_text(battle.death_dice)}",
        *(
            f"{each.prize.title()} on {each.number}: {_honour_roll(each)}"
            for each in battle.honours
        ),
    ]
    return "\n> ".join([*lines, *map(prose, fate.ended)])


def _honour(honour: Honour) -> str:
    if not honour.modifiers:
        return _honour_roll(honour)
    return f"{_sum(honour.table_number, honour.modifiers)}\n{_honour_roll(honour)}"


def _honour_roll(honour: Honour) -> str:
    dice = dice_text(honour.roll)
    if not honour.is_won:
        return f"{dice}, missed"
    worth = f" ({dice_text(honour.worth)})" if honour.worth else ""
    return f"{dice}, **{honour_text(honour)}**{worth}"


def _term(name: str, value: int) -> str:
    # Bravery is taken from the death number, so it keeps its minus even at 0.
    is_taken = value < 0 or (name == "bravery" and value == 0)
    sign = "−" if is_taken else "+"
    return f"{sign} {abs(value)} {name}"


def _sum(table_number: int, modifiers: tuple[tuple[str, int], ...]) -> str:
    terms = [_term(name, value) for name, value in modifiers]
    number = table_number + sum(value for _, value in modifiers)
    return f"{table_number} table {' '.join(terms)} = {whole_text(number)}"


def _risk(death_number: int, chance: Fraction) -> str:
    if not chance:
        return "Two dice cannot reach it: a 0% chance of death."
    return (
        f"{whole_text(death_number)} or more kills: a {percent(chance)} chance of death "
        f"({chance * 36} in 36)."
    )
