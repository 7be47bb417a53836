"""A character's mounts."""

from dataclasses import replace

from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.kit.text import DESCRIPTION, bold, embed, escape, paged
from cogs.kit.verbs import Verb
from game.core.reports import Question, Report
from game.stable.stable import Stable
from rules.frame import QUALITIES, Quality
from rules.names import MAX_NAME
from rules.numbers import crowns_text
from rules.stable.mounts import HIRED, MAX_MOUNTS, Mount, effect_text, resale_price


@present.register
def _stable(stable: Stable) -> Reply:
    lines = [_line(stable, mount) for mount in stable.mounts]
    if stable.usual is None:
        hired = stable.rulebook.mounts.hired
        lines.append(f"Usually rides a hired mount ({hired}).")
    if stable.is_own and not _purchases(stable):
        lines.append(f"\n{_why_no_purchase(stable)}")
    title = f"{stable.character.name}'s stable"
    embeds = [embed(title, description="\n".join(page)) for page in paged(lines, DESCRIPTION)]
    return Reply(embeds, private=True, buttons=_menus(stable) if stable.is_own else ())


def purchase_form(stable: Stable, chosen: Quality | None) -> Reply:
    """The stable comes back in its place if nothing can now be bought, and says why."""
    options = [each._replace(is_chosen=each.value == chosen) for each in _purchases(stable)]
    if not (options and stable.is_own):
        return present(stable)
    inputs = [
        Input("quality", "Its quality", options=options),
        Input("name", "Its name", MAX_NAME),
        Input("species", "Species", MAX_NAME, hint="horse", is_required=False),
    ]
    submit = Button("Buy a mount", Verb.BUY, stable.campaign, (stable.character.id,))
    return Reply(form=Form(submit, inputs))


def asked_in_stable(report: Report, campaign: int, character: int) -> Report:
    """Have a question's answers bring the stable back. Any other outcome is left as it is."""
    if not isinstance(report, Question):
        return report
    asked = present(report)
    buttons = [
        replace(each, campaign=campaign, values=(*each.values, character)) for each in asked.buttons
    ]
    return replace(asked, buttons=buttons)


def renewed(stable: Stable) -> Reply:
    text = "That menu was out of date, so nothing has changed. Choose again."
    return replace(present(stable), text=text)


def _menus(stable: Stable) -> list[Button]:
    """The controls that have something to offer, and the way back."""
    character = stable.character
    menus = [
        _mount_menu(stable, "Usually ride…", deed="choose", options=_rides(stable)),
        _loan_menu(stable),
        _mount_menu(stable, "Sell…", deed="sell", options=_sales(stable)),
    ]
    offered = [each for each in menus if each.options]
    if _purchases(stable):
        label = f"Buy, with {crowns_text(character.crowns)}…"
        offered.append(Button(label, Verb.BUY, stable.campaign, (character.id,)))
    return [*offered, back_to_panel(stable.campaign, character.id)]


def _loan_menu(stable: Stable) -> Button:
    """Two deeds share a row, so each choice carries its own, like `lend/3`."""
    options = []
    for mount in stable.mounts:
        if mount.borrower:
            options.append(Option(f"End the loan of {mount.name}", f"recall/{mount.id}"))
        else:
            options.append(Option(f"Lend {mount.name}", f"lend/{mount.id}"))
    return _mount_menu(stable, "Lend or recall…", deed="loan", options=options)


def _why_no_purchase(stable: Stable) -> str:
    if len(stable.mounts) >= MAX_MOUNTS:
        return f"A stable holds {MAX_MOUNTS}, so there is no room to buy another."
    cheapest = min(stable.rulebook.mounts.of(quality).price for quality in QUALITIES)
    return (
        f"The cheapest mount costs {crowns_text(cheapest)}, and the purse holds "
        f"{stable.character.crowns:,}. Another character can lend one."
    )


def _mount_menu(stable: Stable, label: str, deed: str, options: list[Option]) -> Button:
    return Button(label, Verb.MOUNT, stable.campaign, (stable.character.id, deed), options=options)


def _purchases(stable: Stable) -> list[Option]:
    if len(stable.mounts) >= MAX_MOUNTS:
        return []
    options = []
    for quality in QUALITIES:
        breed = stable.rulebook.mounts.of(quality)
        if breed.price <= stable.character.crowns:
            label = f"{quality.title()}, {crowns_text(breed.price)}"
            options.append(Option(label, quality, f"Equestrian Results {effect_text(breed.steps)}"))
    return options


def _rides(stable: Stable) -> list[Option]:
    options = [
        Option(each.name, each.id, each.breed) for each in stable.mounts if each != stable.usual
    ]
    if stable.usual:
        options.append(Option("A hired mount", HIRED, stable.rulebook.mounts.hired))
    return options


def _sales(stable: Stable) -> list[Option]:
    return [
        Option(each.name, each.id, f"Fetches {crowns_text(resale_price(stable.rulebook, each))}")
        for each in stable.mounts
        if each.owner == stable.character.id
    ]


def _line(stable: Stable, mount: Mount) -> str:
    steps = stable.rulebook.mounts.of(mount.quality).steps
    facts = [escape(mount.breed), f"Results {effect_text(steps)}"]
    if mount.owner != stable.character.id:
        facts.append(f"borrowed from {escape(stable.names[mount.owner])}")
    elif mount.borrower:
        facts.append(f"lent to {escape(stable.names[mount.borrower])}")
    usual = " (usual)" if mount == stable.usual else ""
    return f"{bold(mount.name)}{usual}\n{' · '.join(facts)}"
