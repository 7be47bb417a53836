"""The Battle screens of the GM's table."""

from cogs.kit.common import back_to_table
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import embed
from cogs.kit.verbs import Verb
from game.battle.deploying import Candidates, Deployments, code_of
from rules.characters.service import station
from rules.numbers import percent


@present.register
def _deployments(deployments: Deployments) -> Reply:
    campaign = deployments.campaign
    options = [Option(name, code_of(name)) for name in deployments.page.items]
    buttons = [
        Button("What kind of battle?", Verb.DEPLOY, campaign, (), options=options),
        *pager(deployments.page, Verb.BATTLE, campaign),
        back_to_table(campaign),
    ]
    text = "Choose the kind, and then who goes. You see each one's chance of death first."
    return Reply([embed("⚔️ Battle", description=text)], private=True, buttons=buttons)


@present.register
def _candidates(candidates: Candidates) -> Reply:
    campaign = candidates.campaign
    code = code_of(candidates.deployment)
    options = [
        Option(character.name, character.id, f"{percent(risk.death)} death · {station(character)}")
        for character, risk in candidates.page.items
    ]
    buttons = [
        Button("Ask for volunteers", Verb.VOLUNTEERS, campaign, (code,)),
        *pager(candidates.page, Verb.DEPLOY, campaign, code),
        Button("Back", Verb.BATTLE, campaign, ()),
    ]
    text = "Nobody is alive to be sent."
    if options:
        most = len(options)
        menu = Button("Who goes?", Verb.SEND_IN, campaign, (code,), options=options, most=most)
        buttons.insert(0, menu)
        text = (
            "Choose one or several, with or without a rank. That posts the battle's card, "
            "and nobody fights until you tap **Fight** on it."
        )
    made = embed(f"⚔️ {candidates.deployment}", description=text)
    return Reply([made], private=True, buttons=buttons)
