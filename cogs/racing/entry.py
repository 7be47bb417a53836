"""Entering a race from its card: the choice of a mount, and the card afterwards."""

from dataclasses import replace

from cogs.kit.cards import back_to_card
from cogs.kit.reply import Button, Option, Reply, present
from cogs.kit.text import bold, escape
from cogs.kit.verbs import Verb
from game.racing.race import Entered, EntryChoice
from rules.numbers import crowns_text
from rules.stable.mounts import effect_text


@present.register
def _choice(choice: EntryChoice) -> Reply:
    race = choice.race
    stable = choice.stable
    rider = stable.character
    if not choice.mounts:
        text = f"{bold(rider.name)} needs an owned or borrowed mount to enter {escape(race.name)}."
        if stable.mounts:
            text += " Every mount in this stable already runs in it."
        return replace(present(stable), text=text)
    options = []
    for mount in choice.mounts:
        effect = effect_text(stable.rulebook.mounts.of(mount.quality).steps)
        options.append(Option(mount.name, mount.id, f"Equestrian Result {effect} · {mount.breed}"))
    text = f"On which mount will {bold(rider.name)} enter {escape(race.name)}?"
    if race.fee:
        text += f" The fee is {crowns_text(race.fee)}."
    menu = Button("Enter on…", Verb.ENTER, stable.campaign, (race.id, rider.id), options=options)
    return Reply(text=text, private=True, buttons=[menu, back_to_card(stable.campaign, race)])


@present.register
def _entered(entered: Entered) -> Reply:
    receipt = replace(present(entered.receipt), private=True)
    return replace(present(entered.card), private=True, card=None, asides=[receipt])
