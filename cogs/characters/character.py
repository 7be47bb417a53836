"""A new character, a sheet, and the list of characters."""

from typing import NamedTuple

import discord

from cogs.characters.standings import aim_text
from cogs.checks.hunt_and_ride import shortfall_text
from cogs.kit.common import footer
from cogs.kit.events import dice_text
from cogs.kit.reply import Reply, pager, present
from cogs.kit.text import (
    DESCRIPTION,
    FIELD,
    INK,
    Field,
    bold,
    clip,
    embed,
    escape,
    fits,
    mention,
    name_of,
    paged,
    some_lines,
)
from cogs.kit.verbs import Verb
from cogs.positions.positions import term_left
from game.characters.character import Cast, Created, Sheet
from rules.book.tables import Ability
from rules.characters.character import Character
from rules.characters.fields import ABOUT, PLAYERS_OWN, PORTRAIT
from rules.characters.portrait import portrait_link
from rules.characters.service import riding_shortfall, station
from rules.characters.society import level_of, stakes_at
from rules.frame import ROWS, row_of
from rules.names import some_of
from rules.numbers import amounts_text, counted, crowns_text, score_text, signed, whole_text
from rules.positions import positions
from rules.stable.mounts import Mount

_GREY = 0x747F8D


class Paragraph(NamedTuple):
    """A part of a sheet, in full. One that is `inline` is a single figure."""

    name: str
    lines: list[str]
    inline: bool = False


def _score_line(ability: Ability, score: int) -> str:
    row = row_of(score)
    bar = "▰" * row + "▱" * (len(ROWS) - row)
    return (
        f"{bar} {bold(f'{ability.name} {score_text(score)}')} · {escape(ability.repute[row - 1])}"
    )


@present.register
def _created(created: Created) -> Reply:
    character = created.character
    stamp = created.stamp
    abilities = stamp.rulebook.abilities
    lines = [f"Played by {mention(character.player)}" if character.player else "An NPC", ""]
    for each in created.scores:
        bonus = f" {signed(each.bonus)}" if each.bonus else ""
        rolled = f" · {dice_text(each.dice)}{bonus}" if each.dice else ""
        lines.append(_score_line(abilities[each.ability], each.score) + rolled)
    lines += ["", f"{crowns_text(character.crowns)} in the purse. `/play` shows what can be done."]
    if character.player and stamp.rulebook.society.levels:
        lines.append(aim_text(stamp.campaign))
    return Reply(
        [embed(stamp.action.summary, description="\n".join(lines), footer=footer(stamp, character))]
    )


def _score_lines(sheet: Sheet) -> list[str]:
    character = sheet.character
    rulebook = sheet.rulebook
    lines = [_score_line(each, character.scores[key]) for key, each in rulebook.abilities.items()]
    if character.is_alive and (needed := riding_shortfall(rulebook, character)):
        lines.append(shortfall_text(needed))
    return lines


def glance(sheet: Sheet) -> list[str]:
    """Sum up a sheet in a few lines, for the panel."""
    character = sheet.character
    abilities = sheet.rulebook.abilities.items()
    scores = [
        f"{escape(each.name)} **{score_text(character.scores[key])}**" for key, each in abilities
    ]
    noun = "Social Point" if abs(character.social_points) == 1 else "Social Points"
    points = (
        f"**{whole_text(character.social_points)}** {noun} "
        f"({signed(character.month_points)} this month)"
    )
    means = f"**{character.crowns:,}** Crowns{_owing(character)}"
    if sheet.campaign.pace == "monthly":
        means += f" · {counted(character.weeks, 'week')} free{_duty(character)}"
    lines = [" · ".join(scores), stakes_text(sheet) or points, means]
    if held := [each.name for each in positions.held(sheet.rulebook, character).values()]:
        lines.append(f"Holds {escape(some_of(held, 5))}")
    return lines


@present.register
def _sheet(sheet: Sheet) -> Reply:
    character = sheet.character
    campaign = sheet.campaign
    fields = [
        Field(each.name, some_lines(each.lines, FIELD), inline=each.inline)
        for each in sheet_sections(sheet)
    ]
    particulars = particular_lines(character)
    further_pages = []
    if fits(particulars, FIELD):
        fields.append(Field("Particulars", "\n".join(particulars)))
    else:
        further_pages = _pages(f"{character.name}: particulars", particulars)
    made = embed(
        f"{character.name} †" if character.status == "dead" else character.name,
        description="\n".join(_sheet_lines(sheet)),
        fields=fields,
        footer=campaign.calendar.title(campaign.month),
        colour=INK if character.is_alive else _GREY,
    )
    if portrait := portrait_link(character.fields.get(PORTRAIT, "")):
        made.set_thumbnail(url=portrait)
    secrets = _field_lines(character.private_fields) if sheet.is_for_gm else []
    secret_pages = _pages(f"🔒 {character.name}, for GMs only", secrets)
    asides = [Reply([each], private=True) for each in secret_pages]
    return Reply([made, *further_pages], asides=asides)


def particular_lines(character: Character) -> list[str]:
    """The club's own public fields."""
    return _field_lines(
        {key: text for key, text in character.fields.items() if key not in PLAYERS_OWN}
    )


def station_text(character: Character) -> str:
    """The character's post, fate and mentions, as plain text."""
    facts = [station(character)]
    if not character.is_alive:
        facts.append(character.status)
    if character.mentions:
        facts.append(f"{counted(character.mentions, 'mention')} in dispatches")
    return " · ".join(facts)


def _sheet_lines(sheet: Sheet) -> list[str]:
    character = sheet.character
    lines = [f"{mention(character.player)} · {escape(station_text(character))}"]
    if about := character.fields.get(ABOUT):
        lines.append(f"*{escape(about)}*")
    lines += ["", *_score_lines(sheet)]
    if stakes := stakes_text(sheet):
        lines += ["", stakes]
    return lines


def sheet_sections(sheet: Sheet) -> list[Paragraph]:
    character = sheet.character
    points = whole_text(character.social_points)
    if character.is_alive:
        points += f" ({signed(character.month_points)} this month)"
    figures = [
        Paragraph("Social Points", [points], inline=True),
        Paragraph("Crowns", [f"{character.crowns:,}{_owing(character)}"], inline=True),
    ]
    if character.is_alive and sheet.campaign.pace != "free":
        figures.append(
            Paragraph("Weeks", [f"{character.weeks} free{_duty(character)}"], inline=True)
        )
    mounts = [_mount_line(sheet, each) for each in sheet.stable]
    items = [
        f"{escape(each.label)}: {amounts_text(each.crowns, each.social_points)}"
        for each in character.recurring
        if character.is_alive
    ]
    return [
        *figures,
        Paragraph("Positions", _position_lines(sheet)),
        Paragraph("Mounts", mounts),
        Paragraph("Each month", items),
    ]


@present.register
def _cast(cast: Cast) -> Reply:
    entries = [_cast_entry(cast, each) for each in cast.page.items]
    made = embed(
        "Characters",
        description=some_lines(entries, DESCRIPTION) or "Nobody yet. Start with `/play`.",
        footer=f"{counted(cast.count, 'character')} · page {cast.page.number + 1}",
    )
    return Reply(
        [made], private=True, buttons=pager(cast.page, Verb.CAST, cast.campaign, cast.player or "")
    )


def _cast_entry(cast: Cast, character: Character) -> str:
    rulebook = cast.rulebook
    who = [bold(character.name), name_of(character.player)]
    if not character.is_alive:
        who.append(character.status)
    who.append(escape(character.rank or ""))
    if cast.is_for_gm and character.is_ownerless and character.is_alive:
        who.append("⚠️ ownerless")
    scores = [
        f"{escape(each.name)} {score_text(character.scores[key])}"
        for key, each in rulebook.abilities.items()
    ]
    worth = [f"Level {level_of(rulebook, character)}"] if rulebook.society.levels else []
    worth += [counted(character.social_points, "Social Point"), crowns_text(character.crowns)]
    return "\n".join(
        [" · ".join(filter(None, who)), " · ".join(worth), clip(" · ".join(scores), 110), ""]
    )


def stakes_text(sheet: Sheet) -> str:
    """Give the Social Level and what holds or raises it, or nothing if the rules have no levels."""
    character = sheet.character
    rulebook = sheet.rulebook
    if not rulebook.society.levels:
        return ""
    stakes = stakes_at(rulebook, level_of(rulebook, character))
    text = f"**Level {stakes.level}**"
    if not (character.player and character.is_alive):
        return text
    text += (
        f" · {counted(character.month_points, 'Social Point')} so far this month\n"
        f"Earn {stakes.to_hold:,} in the month to keep this level, or {stakes.to_rise:,} to rise "
        f"to Level {stakes.level + 1}."
    )
    if sheet.lacks_support:
        text += (
            f"\n⚠️ The purse will not meet the support of {crowns_text(stakes.support)}, so the "
            "level would fall."
        )
    return text


def _position_lines(sheet: Sheet) -> list[str]:
    character = sheet.character
    lines = []
    for key, position in positions.held(sheet.rulebook, character).items():
        facts = [escape(position.name)]
        if monthly := amounts_text(*positions.monthly(sheet.rulebook, character, position)):
            facts.append(f"{monthly} a month")
        if left := term_left(position, character.positions[key]):
            facts.append(left)
        lines.append(" · ".join(facts))
    return lines


def _duty(character: Character) -> str:
    return f", {character.duty_weeks} of duty" if character.duty_weeks else ""


def _mount_line(sheet: Sheet, mount: Mount) -> str:
    marks = []
    if mount == sheet.usual:
        marks.append("usual")
    if mount.borrower == sheet.character.id:
        marks.append("borrowed")
    if borrower := sheet.borrowers.get(mount.id):
        marks.append(f"lent to {escape(borrower)}")
    return " · ".join([f"{escape(mount.name)} ({escape(mount.breed)})", *marks])


def _field_lines(fields: dict[str, str]) -> list[str]:
    return [f"{bold(title)}: {escape(text)}" for title, text in fields.items()]


def _pages(title: str, lines: list[str]) -> list[discord.Embed]:
    return [embed(title, description="\n".join(page)) for page in paged(lines, DESCRIPTION) if page]


def _owing(character: Character) -> str:
    return f", and owes {character.debt:,}" if character.debt else ""
