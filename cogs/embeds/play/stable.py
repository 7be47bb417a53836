"""A character's mounts."""

from cogs.embeds.kit.common import back_to_panel
from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.embeds.kit.text import DESCRIPTION, bold, embed, escape, paged
from cogs.embeds.kit.verbs import Verb
from game.play.stable import Stable
from rules.frame import QUALITIES
from rules.names import MAX_NAME
from rules.numbers import crowns_text
from rules.sheet.mounts import HIRED, Mount, effect_text, resale_price


@present.register
def _stable(stable: Stable) -> Reply:
    lines = [_line(stable, mount) for mount in stable.mounts]
    if stable.usual is None:
        hired = stable.rulebook.mounts.hired
        lines.append(f"Usually rides a hired mount ({hired}).")
    title = f"{stable.character.name}'s stable"
    embeds = [embed(title, "\n".join(page)) for page in paged(lines, DESCRIPTION)]
    return Reply(embeds, private=True, buttons=_menus(stable) if stable.is_own else ())


def purchase_form(campaign: int, character: int, quality: str) -> Form:
    inputs = [
        Input("name", "Its name", MAX_NAME),
        Input("species", "Species", MAX_NAME, "horse", is_required=False),
    ]
    return Form(Button(f"Buy a mount: {quality}", Verb.BUY, campaign, (character, quality)), inputs)


def _menus(stable: Stable) -> list[Button]:
    rulebook, character, mounts = stable.rulebook, stable.character, stable.mounts
    breeds = [
        Option(
            f"{each.title()}, {crowns_text(breed.price)}",
            each,
            f"Equestrian Results {effect_text(breed.steps)}",
        )
        for each in QUALITIES
        if (breed := rulebook.mounts.of(each)).price <= character.crowns
    ]
    rides = [Option(each.name, each.id, each.breed) for each in mounts if each != stable.usual]
    rides += [Option("A hired mount", HIRED, rulebook.mounts.hired)] * bool(stable.usual)
    loans = [
        Option(f"{'End the loan of' if each.borrower else 'Lend'} {each.name}", each.id)
        for each in mounts
    ]
    sales = [
        Option(each.name, each.id, f"Fetches {crowns_text(resale_price(rulebook, each))}")
        for each in mounts
        if each.owner == character.id
    ]
    menus = [
        Button(
            f"Buy, with {crowns_text(character.crowns)}…",
            Verb.BUY,
            stable.campaign,
            (character.id,),
            options=breeds,
        ),
        *(
            Button(label, Verb.MOUNT, stable.campaign, (character.id, deed), options=options)
            for label, deed, options in [
                ("Usually ride…", "choose", rides),
                ("Lend or recall…", "loan", loans),
                ("Sell…", "sell", sales),
            ]
        ),
    ]
    return [*(each for each in menus if each.options), back_to_panel(stable.campaign, character.id)]


def _line(stable: Stable, mount: Mount) -> str:
    steps = stable.rulebook.mounts.of(mount.quality).steps
    facts = [escape(mount.breed), f"Results {effect_text(steps)}"]
    if mount.owner != stable.character.id:
        facts.append(f"borrowed from {escape(stable.names[mount.owner])}")
    elif mount.borrower:
        facts.append(f"lent to {escape(stable.names[mount.borrower])}")
    return f"{bold(mount.name)}{' (usual)' * (mount == stable.usual)}\n{' · '.join(facts)}"
