"""A new character, a sheet, and the list of characters."""

from cogs.embeds.common import footer
from cogs.embeds.events import dice_text
from cogs.embeds.outings import shortfall_text
from cogs.embeds.reply import Reply, pager, present
from cogs.embeds.text import FIELD, INK, Field, bold, embed, escape, mention, some_lines
from cogs.embeds.verbs import Verb
from game.play.character import Cast, Created, Sheet
from rules.frame import ROWS, row_of
from rules.numbers import counted, crowns_text, score_text, signed, whole_text
from rules.rulebook import Ability
from rules.service import riding_shortfall, station

_GREY = 0x747F8D


def _score_line(ability: Ability, score: int) -> str:
    row = row_of(score)
    bar = "▰" * row + "▱" * (len(ROWS) - row)
    return (
        f"{bar} {bold(f'{ability.name} {score_text(score)}')} · {escape(ability.repute[row - 1])}"
    )


@present.register
def _created(created: Created) -> Reply:
    character, abilities = created.character, created.stamp.rulebook.abilities
    lines = [f"Played by {mention(character.player)}" if character.player else "An NPC", ""]
    for each in created.scores:
        bonus = f" {signed(each.bonus)}" if each.bonus else ""
        rolled = f" · {dice_text(each.dice)}{bonus}" if each.dice else ""
        lines.append(_score_line(abilities[each.ability], each.score) + rolled)
    lines += [
        "",
        f"{crowns_text(character.crowns)} in the purse. Try `/hunt`, `/ride` or `/train`.",
    ]
    stamp = created.stamp
    return Reply([embed(stamp.action.summary, "\n".join(lines), footer=footer(stamp, character))])


@present.register
def _sheet(sheet: Sheet) -> Reply:
    character, rulebook = sheet.character, sheet.rulebook
    standing = [station(character), *([] if character.is_alive else [character.status])]
    lines = [f"{mention(character.player)} · {escape(' · '.join(standing))}", ""]
    lines += [_score_line(each, character.scores[key]) for key, each in rulebook.abilities.items()]
    if character.is_alive and (needed := riding_shortfall(rulebook, character)):
        lines.append(shortfall_text(needed))
    points = whole_text(character.social_points)
    if character.is_alive:
        points += f" ({signed(character.month_points)} this month)"
    fields = [Field("Social Points", points, True), Field("Crowns", f"{character.crowns:,}", True)]
    if character.is_alive and sheet.pace != "free":
        duty = f", {character.duty_weeks} of duty" if character.duty_weeks else ""
        fields.append(Field("Weeks", f"{character.weeks} free{duty}", True))
    mounts = [
        f"{escape(mount.name)} ({escape(mount.breed)})"
        + " · usual" * (mount == sheet.usual)
        + " · borrowed" * (mount.borrower == character.id)
        for mount in sheet.stable
    ]
    fields.append(Field("Mounts", some_lines(mounts, FIELD)))
    title = character.name + " †" * (character.status == "dead")
    colour = INK if character.is_alive else _GREY
    return Reply([embed(title, "\n".join(lines), fields, f"Month {sheet.month}", colour)])


@present.register
def _cast(cast: Cast) -> Reply:
    lines = [
        f"{bold(each.name)} · {mention(each.player)}"
        + (f" · {each.status}" if each.status != "alive" else "")
        for each in cast.page.items
    ]
    return Reply(
        [
            embed(
                "Characters",
                "\n".join(lines) or "Nobody yet. Start with `/character create`.",
                footer=f"{counted(cast.count, 'character')} · page {cast.page.number + 1}",
            )
        ],
        private=True,
        buttons=pager(cast.page, Verb.CAST, cast.campaign, cast.player or ""),
    )
