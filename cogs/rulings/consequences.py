"""The screen for one ruling, and the menus that set its parts."""

from discord import ButtonStyle

from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import capitalised, embed, escape, some_lines
from cogs.kit.verbs import Verb
from cogs.rulings.rulings import case_body, case_heading, warning_lines
from game.core.reports import MENU, page_of
from game.rulings.consequences import Consequences, View
from game.rulings.rulings import Case
from rules.characters.order import Ruling
from rules.characters.service import station
from rules.frame import BRANCHES
from rules.positions.positions import held
from rules.rulings.amendments import NO_REGIMENT

_NEWS_ROOM = 800


@present.register
def _consequences(shown: Consequences) -> Reply:
    case = shown.case
    positions = ", ".join(each.name for each in held(case.rulebook, case.character).values())
    lines = [
        case_body(case),
        *warning_lines(shown.obstacle, shown.cautions),
        "",
        escape(f"At present: {station(case.character)}. Positions: {positions or 'none'}."),
    ]
    if shown.view == "others" and not shown.waiting:
        lines.insert(1, "No other order awaits a ruling.")
    made = embed(
        f"🖋️ {case_heading(case)}",
        description="\n".join(lines),
        footer="Each tap is saved · It takes effect when the month ends, all of it or none",
    )
    news = some_lines([escape(each) for each in shown.news], _NEWS_ROOM)
    return Reply([made], text=news, private=True, buttons=_controls(shown))


def _controls(shown: Consequences) -> list[Button]:
    case = shown.case
    docket = Button("Back to the rulings", Verb.DOCKET, case.campaign.id, ())
    match shown.view:
        case "all":
            return [*_parts(case), docket]
        case "position" | "lose":
            controls = _positions(shown)
        case "commission":
            controls = _commission(shown)
        case "others":
            controls = _others(shown)
    return [*controls, _opens(case, "Back to this ruling", "all"), docket]


def _parts(case: Case) -> list[Button]:
    ruling = case.order.ruling or Ruling()
    buttons = [Button("Line, amounts and note…", Verb.CASE, case.campaign.id, (case.code,))]
    if case.rulebook.positions or ruling.gain or ruling.lose:
        buttons.append(_opens(case, "Gain a position…", "position"))
        buttons.append(_opens(case, "Lose a position…", "lose"))
    buttons.append(_opens(case, "Commission…", "commission"))
    if ruling.dies:
        buttons.append(_sets(case, "Does not die", "dies", "no"))
    else:
        buttons.append(_sets(case, "Dies", "dies", "yes", style=ButtonStyle.danger))
    if ruling.repeats:
        buttons.append(_sets(case, "This month only", "repeats", "no"))
    else:
        buttons.append(_sets(case, "Make it standing", "repeats", "yes"))
    if case.order.ruling:
        buttons.append(_opens(case, "Same for others…", "others"))
        buttons.append(_sets(case, "Withdraw the ruling", "remove", "ruling"))
    return buttons


def _positions(shown: Consequences) -> list[Button]:
    case = shown.case
    ruling = case.order.ruling or Ruling()
    listed = sorted(case.rulebook.positions.items(), key=lambda each: each[1].name.casefold())
    if shown.view == "lose":
        listed.sort(key=lambda each: each[0] not in case.character.positions)
    options = [
        Option(each.name, key, details="Held now" if key in case.character.positions else "")
        for key, each in listed
    ]
    part = "lose" if shown.view == "lose" else "gain"
    controls = _paged_menus(shown, {part: (f"A position to {part}", options)})
    if getattr(ruling, part):
        controls.append(_sets(case, f"No position to {part}", "remove", shown.view))
    return controls


def _commission(shown: Consequences) -> list[Button]:
    case = shown.case
    rulebook = case.rulebook
    ruling = case.order.ruling or Ruling()
    branches = [Option(capitalised(each), each) for each in BRANCHES]
    controls = [_menu(case, "Branch", "branch", branches)]
    if ruling.branch and ruling.branch != "civilian":
        ranks = [Option(capitalised(each), each) for each in rulebook.ranks_in(ruling.branch)]
        regiments = [Option("No regiment", NO_REGIMENT)]
        regiments += [
            Option(name, name)
            for name, each in rulebook.regiments.items()
            if each.only_in in (None, ruling.branch)
        ]
        menus = {"rank": ("Rank", ranks), "regiment": ("Regiment", regiments)}
        controls += _paged_menus(shown, menus)
    if ruling.branch:
        controls.append(_sets(case, "No commission", "remove", "commission"))
    return controls


def _others(shown: Consequences) -> list[Button]:
    options = [
        Option(case_heading(each), f"{each.code}/{each.seal}", each.text) for each in shown.waiting
    ]
    controls = _paged_menus(shown, {"other": ("Give the same ruling to", options)})
    if shown.alike:
        label = f"Give it to all in the same words ({len(shown.alike)})"
        controls.append(_sets(shown.case, label, "alike", "all", style=ButtonStyle.primary))
    return controls


def _paged_menus(shown: Consequences, menus: dict[str, tuple[str, list[Option]]]) -> list[Button]:
    """A menu for each part, from its label and choices, and buttons that turn them together."""
    case = shown.case
    controls = [
        _menu(case, label, part, page_of(options, shown.page, MENU).items)
        for part, (label, options) in menus.items()
        if options
    ]
    longest = max((options for _, options in menus.values()), key=len)
    values = (case.code, case.seal, shown.view)
    page = page_of(longest, shown.page, MENU)
    return controls + pager(page, Verb.CONSEQUENCES, case.campaign.id, *values)


def _opens(case: Case, label: str, view: View) -> Button:
    values = (case.code, case.seal, view)
    return Button(label, Verb.CONSEQUENCES, case.campaign.id, values)


def _sets(
    case: Case, label: str, part: str, value: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    values = (case.code, case.seal, part, value)
    return Button(label, Verb.DECREE, case.campaign.id, values, style)


def _menu(case: Case, label: str, part: str, options: list[Option]) -> Button:
    values = (case.code, case.seal, part)
    return Button(label, Verb.DECREE, case.campaign.id, values, options=options)
