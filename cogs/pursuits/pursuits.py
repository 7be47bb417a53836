"""The club's pursuits: the list of them, one in full, and what came of one."""

from discord import ButtonStyle

from cogs.kit.choices import ABOUT, CHOICES, choice_option
from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Option, Reply, present
from cogs.kit.text import (
    DESCRIPTION,
    FIELD,
    Field,
    bold,
    capitalised,
    clip,
    embed,
    escape,
    some_lines,
)
from cogs.kit.verbs import Verb
from db.campaigns import Campaign
from game.pursuits.pursuits import ANY_WEEK, Catalogue, Particulars, Slot
from rules.numbers import crowns_text, percent, signed_average
from rules.pursuits import describing
from rules.pursuits.pursuit import PursuitChoice
from rules.weeks.codes import OrderCode

_MOST_DESCRIBED = 6  # a longer list is too much for a phone, so it is left to the menus
_CHOOSE = "Choose a pursuit…"
_GUIDE_WORD = 13  # characters, so that a phone shows both ends of a menu's range


@present.register
def _catalogue(catalogue: Catalogue) -> Reply:
    campaign = catalogue.campaign
    slot = catalogue.slot
    shelves = _shelves(catalogue.choices)
    number = max(0, min(catalogue.shelf, len(shelves) - 1))
    _, shown = shelves[number]
    character = catalogue.character
    lines = [f"{bold(character.name)} has {crowns_text(character.crowns)} to spend."]
    if len(catalogue.choices) <= _MOST_DESCRIBED:
        lines += [f"\n{bold(each.pursuit.name)}\n{escape(_gist(each, campaign))}" for each in shown]
    elif shown[0].obstacle:
        lines.append("These cannot be done now, and each says why.")
    values = _values(slot)
    options = [_option(each, campaign, slot) for each in shown]
    buttons = [Button(_CHOOSE, Verb.PURSUIT, campaign.id, (*values, number), options=options)]
    others = [Option(label, each) for each, (label, _) in enumerate(shelves) if each != number]
    if len(others) > 1:
        buttons.append(Button("More pursuits…", Verb.PURSUITS, campaign.id, values, options=others))
    elif others:
        buttons.append(
            Button(others[0].label, Verb.PURSUITS, campaign.id, (*values, others[0].value))
        )
    made = embed(f"Pursuits{_when(slot)}", description=some_lines(lines, DESCRIPTION))
    return Reply([made], private=True, buttons=[*buttons, _back(campaign, slot)])


def _shelves(choices: list[PursuitChoice]) -> list[tuple[str, list[PursuitChoice]]]:
    """Share the pursuits among menus, and label each. Those that can be done come first."""
    possible = [each for each in choices if not each.obstacle]
    barred = [each for each in choices if each.obstacle]
    if len(choices) <= _MOST_DESCRIBED:
        return [("", possible + barred)]
    shelves = []
    for label, group in (("Open now", possible), ("🚫 Not now", barred)):
        if len(group) > CHOICES:  # they are set out as the volumes of a dictionary are
            group.sort(key=lambda each: each.pursuit.name.casefold())
        for start in range(0, len(group), CHOICES):
            volume = group[start : start + CHOICES]
            span = f": {_guide_word(volume[0])} to {_guide_word(volume[-1])}"
            shelves.append((label + span if len(group) > CHOICES else label, volume))
    return shelves


def _guide_word(choice: PursuitChoice) -> str:
    return clip(choice.pursuit.name, _GUIDE_WORD)


@present.register
def _particulars(particulars: Particulars) -> Reply:
    campaign = particulars.campaign
    choice = particulars.choice
    pursuit = choice.pursuit
    rulebook = choice.situation.rulebook
    prospect = choice.prospect
    lines = [f"*{escape(pursuit.about)}*"] if pursuit.about else []
    terms = describing.terms(rulebook, pursuit, prospect.level)
    lines.append(escape(capitalised(" · ".join(terms))))
    if choice.obstacle:
        lines.append(f"🚫 {escape(choice.obstacle)}")
    else:
        lines += [f"⚠️ {escape(each)}" for each in choice.warnings]
    heading = "What may come of it"
    if pursuit.battle and particulars.ways:
        lines.append("Bravery makes death likelier, but also a mention or a promotion.")
        heading += ", at bravery 0"
    elif choice.terms.mount is not None:
        heading += f", on {choice.terms.mount_name or 'a hired mount'}"
    chances = [f"- {escape(each)}" for each in describing.chances(rulebook, prospect)]
    made = embed(
        pursuit.name + _when(particulars.slot),
        description="\n".join(lines),
        fields=[Field(heading, some_lines(chances, FIELD))],
        footer=describing.mean_gain(prospect, choice.cost),
    )
    back = Button("Back", Verb.PURSUITS, campaign.id, _values(particulars.slot))
    return Reply([made], private=True, buttons=[*_ways(particulars), back])


def _ways(particulars: Particulars) -> list[Button]:
    """The controls that do the pursuit, or book it."""
    campaign = particulars.campaign
    choice = particulars.choice
    values = _values(particulars.slot)
    verb = "Book it" if campaign.pace == "orders" else "Do it"
    if choice.obstacle:
        return []
    if not particulars.ways:
        code = str(OrderCode.of(choice.terms))
        return [Button(verb, Verb.DO, campaign.id, (*values, code), ButtonStyle.primary)]
    label = f"{verb}, at a bravery…" if choice.pursuit.battle else f"{verb}, on a mount…"
    options = [_way(each) for each in particulars.ways]
    return [Button(label, Verb.DO, campaign.id, values, options=options)]


def _way(choice: PursuitChoice) -> Option:
    terms = choice.terms
    prospect = choice.prospect
    code = str(OrderCode.of(terms))
    if choice.pursuit.battle:
        return Option(f"Bravery {terms.bravery} · {percent(prospect.death)} death", code)
    details = f"averages {signed_average(prospect.social_points)} points"
    return Option(terms.mount_name or "A hired mount", code, details)


def _option(choice: PursuitChoice, campaign: Campaign, slot: Slot) -> Option:
    option = choice_option(choice, counts_weeks=campaign.pace != "free")
    about = f"{ABOUT}{OrderCode.of(choice.terms)}"
    if choice.obstacle:
        return Option(f"🚫 {option.label}", about, choice.obstacle)
    # A booking can be changed, but what is done at once is first shown in full.
    return option._replace(value=about) if slot.week == ANY_WEEK else option


def _gist(choice: PursuitChoice, campaign: Campaign) -> str:
    if choice.obstacle:
        return f"🚫 {choice.obstacle}"
    return choice_option(choice, counts_weeks=campaign.pace != "free").details


def _when(slot: Slot) -> str:
    return "" if slot.week == ANY_WEEK else f", for week {slot.week}"


def _values(slot: Slot) -> tuple[int, int, int]:
    return slot.character, slot.month, slot.week


def _back(campaign: Campaign, slot: Slot) -> Button:
    if slot.week == ANY_WEEK:
        return back_to_panel(campaign.id, slot.character)
    return Button("Back", Verb.SHELF, campaign.id, (*_values(slot), "week"))
