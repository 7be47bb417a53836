"""A muster's card, and the menu from which each soldier picks a bravery."""

from discord import ButtonStyle

from cogs.kit.cards import back_to_card
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import DESCRIPTION, bold, embed, escape, some_lines
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from db.cards import CardKey
from game.battle.battle import MusterCard, MusterOpened, Recruits, Risks
from rules.battle.battle import Risk
from rules.numbers import counted, percent, signed


@present.register
def _opened(opened: MusterOpened) -> Reply:
    return present(opened.card)


@present.register
def _card(card: MusterCard) -> Reply:
    muster = card.muster
    campaign = card.campaign
    title = f"⚔️ A party musters: {muster.name}"
    if muster.status != "open":
        return Reply([embed(title, description=f"This battle has been {muster.status}.")])
    lines = [f"{bold(each.name)} · bravery {each.bravery}" for each in muster.soldiers.values()]
    terms = [counted(len(muster.soldiers), "soldier")]
    if muster.modifier:
        terms.append(f"{signed(muster.modifier)} to the death number")
    if muster.mounted is not None:
        terms.append("all mounted" if muster.mounted else "all on foot")
    made = embed(
        title,
        description=some_lines(lines, DESCRIPTION)
        or "Tap Join to see your odds, and pick your bravery.",
        footer=" · ".join(terms),
    )
    buttons = [
        Button("Join", Verb.RISKS, campaign, (muster.id,), ButtonStyle.primary),
        Button("Add… (GM)", Verb.RECRUITS, campaign, (muster.id, FIRST_PAGE)),
        Button("Fight (GM)", Verb.FIGHT, campaign, (muster.id,), ButtonStyle.danger),
        Button("Call off (GM)", Verb.CALL_OFF, campaign, (muster.id,)),
    ]
    return Reply([made], buttons=buttons, card=CardKey(campaign, "party", muster.id))


@present.register
def _recruits(recruits: Recruits) -> Reply:
    muster = recruits.card.muster
    campaign = recruits.card.campaign
    options = [
        Option(each.name, each.id, "has joined" if str(each.id) in muster.soldiers else "")
        for each in recruits.page.items
    ]
    menu = Button("Choose a character…", Verb.RISKS, campaign, (muster.id,), options=options)
    return Reply(
        text="Whom will you add?",
        private=True,
        buttons=[menu, *pager(recruits.page, Verb.RECRUITS, campaign, muster.id)],
    )


@present.register
def _risks(risks: Risks) -> Reply:
    muster = risks.card.muster
    campaign = risks.card.campaign
    character = risks.character
    options = [
        Option(
            f"Bravery {bravery} · {percent(risk.death)} death",
            bravery,
            _honours(risk) if risks.has_honours else "",
        )
        for bravery, risk in risks.by_bravery.items()
    ]
    buttons = [
        Button("Pick a bravery…", Verb.JOIN, campaign, (muster.id, character.id), options=options)
    ]
    soldier = muster.soldiers.get(str(character.id))
    if soldier:
        buttons.append(Button("Leave the party", Verb.LEAVE, campaign, (muster.id, character.id)))
    gain = "and mention and promotion too" if risks.has_honours else "and brings no honours here"
    text = (
        f"{bold(character.name)}, {escape(muster.name)}. Bravery makes death likelier, {gain}. The "
        "chances are exact. A death at a bravery of your own choosing counts like retiring."
    )
    if soldier:
        text += f"\nNow in the party, at bravery {soldier.bravery}."
    return Reply(text=text, private=True, buttons=[*buttons, back_to_card(campaign, muster)])


def _honours(risk: Risk) -> str:
    return (
        f"{percent(risk.mention)} mention · {percent(risk.promotion)} promotion · "
        f"{percent(risk.plunder)} plunder"
    )
