"""Entering a race from its card: the choice of a mount, and the card afterwards."""

from dataclasses import replace

from cogs.kit.cards import back_to_card
from cogs.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.kit.text import bold, escape
from cogs.kit.verbs import Verb
from game.racing.race import Entered, EntryChoice
from game.stable.stable import Stable
from rules.frame import QUALITIES, Quality
from rules.names import MAX_NAME
from rules.numbers import crowns_text
from rules.racing.race import Race
from rules.stable.mounts import effect_text

_HORSES = ("Tantivy", "Marigold", "Corporal", "Quicksilver", "Sultan", "Larkspur", "Tipsy Parson")


@present.register
def _choice(choice: EntryChoice) -> Reply:
    race = choice.race
    stable = choice.stable
    rider = stable.character
    if not choice.mounts:
        return _unmounted(race, stable)
    options = []
    for mount in choice.mounts:
        effect = effect_text(stable.rulebook.mounts.of(mount.quality).steps)
        options.append(Option(mount.name, mount.id, f"Equestrian Result {effect} · {mount.breed}"))
    text = f"On which mount will {bold(rider.name)} enter {escape(race.name)}?"
    if race.fee:
        text += f" The fee is {crowns_text(race.fee)}."
    menu = Button("Enter on…", Verb.ENTER, stable.campaign, (race.id, rider.id), options=options)
    return Reply(text=text, private=True, buttons=[menu, back_to_card(stable.campaign, race)])


def _unmounted(race: Race, stable: Stable) -> Reply:
    """Offer the mounts that the purse can bear beside the fee."""
    rider = stable.character
    text = f"{bold(rider.name)} needs an owned or borrowed mount to enter {escape(race.name)}."
    if stable.mounts:
        text += " Every mount in this stable already runs in it."
    text += f" The purse holds {crowns_text(rider.crowns)}"
    text += f", and the fee is {race.fee:,}." if race.fee else "."
    breeds = {quality: stable.rulebook.mounts.of(quality) for quality in QUALITIES}
    campaign = stable.campaign
    ways = []
    for quality, breed in breeds.items():
        if breed.price + race.fee <= rider.crowns:
            effect = f"Equestrian Result {effect_text(breed.steps)}"
            text += f"\n- {quality.title()}, {crowns_text(breed.price)}: {effect}"
            ways.append(
                Button(f"Buy {quality}…", Verb.ENTER, campaign, (race.id, rider.id, quality))
            )
    if not ways:
        cheapest = min(breed.price for breed in breeds.values())
        text += (
            f" The cheapest mount costs {cheapest:,}. A friend can lend one from his stable, or a "
            "GM can award the Crowns."
        )
        ways = [Button("Stable", Verb.STABLE, campaign, (rider.id,))]
    return Reply(text=text, private=True, buttons=[*ways, back_to_card(campaign, race)])


def mount_form(campaign: int, race: int, rider: int, quality: Quality) -> Form:
    """A name is filled in, so that nothing need be typed."""
    name = _HORSES[(race + rider) % len(_HORSES)]
    submit = Button(f"Buy and enter: {quality}", Verb.ENTER, campaign, (race, rider, quality))
    return Form(submit, [Input("name", "The mount's name", MAX_NAME, value=name)])


@present.register
def _entered(entered: Entered) -> Reply:
    receipt = replace(present(entered.receipt), private=True)
    asides = [present(entered.purchase), receipt] if entered.purchase else [receipt]
    return replace(present(entered.card), private=True, card=None, asides=asides)
