"""A withheld roll, the same once it is revealed, and the list of those that wait."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import back_to_table
from cogs.kit.reply import Button, Option, Reply, present
from cogs.kit.text import DESCRIPTION, bold, embed, some_lines
from cogs.kit.verbs import Verb
from game.battle.battle import Fate, Fought
from game.core.reports import MENU, Stamp
from game.post.spending import Outing
from game.secrets.secrets import Revealed, Secrets, Withheld
from rules.battle.battle import Battle
from rules.characters.character import Character
from rules.pursuits.pursuit import PursuitEvent
from rules.secrets.secret import verdict


def _as_any_roll(stamp: Stamp, character: Character, roll: PursuitEvent, ended: list[str]) -> Reply:
    if isinstance(roll, Battle):
        return present(Fought(stamp, Fate(character, roll, ended)))
    return present(Outing(stamp, character, roll))


@present.register
def _withheld(withheld: Withheld) -> Reply:
    campaign = withheld.stamp.campaign.id
    secret = withheld.secret
    buttons = [
        Button("Reveal", Verb.REVEAL, campaign, (secret.id,), style=ButtonStyle.primary),
        Button("Discard", Verb.DISCARD, campaign, (secret.id,)),
    ]
    reply = _as_any_roll(withheld.stamp, withheld.character, secret.roll, ended=[])
    return replace(reply, buttons=buttons)


@present.register
def _revealed(revealed: Revealed) -> Reply:
    reply = _as_any_roll(revealed.stamp, revealed.character, revealed.roll, revealed.ended)
    return replace(reply, text="🔓 The GM reveals a secret roll.")


@present.register
def _secrets(secrets: Secrets) -> Reply:
    campaign = secrets.campaign
    shown = secrets.waiting[:MENU]
    lines = [f"{bold(each.summary)} · {verdict(each.roll)}" for each in shown]
    options = [Option(each.summary, each.id, verdict(each.roll)) for each in shown]
    menus = [
        Button("Reveal one, so that it counts", Verb.REVEAL, campaign, (), options=options),
        Button("Discard one: it never happened", Verb.DISCARD, campaign, (), options=options),
    ]
    note = "Only GMs see these, and none counts until it is revealed"
    if len(secrets.waiting) > MENU:
        note += f" · the oldest {MENU} of {len(secrets.waiting)}"
    made = embed(
        "🔒 Secret rolls",
        description=some_lines(lines, DESCRIPTION) or "None is waiting.",
        footer=note,
    )
    return Reply([made], private=True, buttons=[*(menus if shown else ()), back_to_table(campaign)])
