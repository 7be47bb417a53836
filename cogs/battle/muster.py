"""A muster's card, the screen on which a soldier joins it, and the form for its dice."""

from discord import ButtonStyle

from cogs.kit.cards import back_to_card
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import DESCRIPTION, bold, embed, escape, some_lines
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from db.cards import CardKey
from game.battle.battle import Lineup, MusterCard, Recruits, Risks
from rules.battle.battle import Risk, at_bravery
from rules.numbers import counted, percent, signed


@present.register
def _card(card: MusterCard) -> Reply:
    muster = card.muster
    campaign = card.campaign
    title = f"⚔️ A party musters: {muster.name}"
    if muster.status != "open":
        return Reply([embed(title, description=f"This battle has been {muster.status}.")])
    lines = []
    for key, soldier in muster.soldiers.items():
        line = bold(soldier.name)
        if soldier.bravery:
            line += f" · bravery {soldier.bravery}"
        if key in card.risks:
            line += f" · {percent(card.risks[key].death)} chance of death"
        lines.append(line)
    terms = [counted(len(muster.soldiers), "soldier")]
    if muster.modifier:
        terms.append(f"{signed(muster.modifier)} to the death number")
    if muster.mounted is not None:
        terms.append("all mounted" if muster.mounted else "all on foot")
    made = embed(
        title,
        description=some_lines(lines, DESCRIPTION) or "Tap Join to see your chance of death.",
        footer=" · ".join(terms),
    )
    buttons = [
        Button("Join", Verb.RISKS, campaign, (muster.id,), ButtonStyle.primary),
        Button("Add… (GM)", Verb.RECRUITS, campaign, (muster.id, FIRST_PAGE)),
        Button("Fight (GM)", Verb.FIGHT, campaign, (muster.id,), ButtonStyle.danger),
        Button("Own dice (GM)", Verb.BATTLE_DICE, campaign, (muster.id,)),
        Button("Call off (GM)", Verb.CALL_OFF, campaign, (muster.id,)),
    ]
    return Reply([made], buttons=buttons, card=CardKey(campaign, "party", muster.id))


@present.register
def _recruits(recruits: Recruits) -> Reply:
    muster = recruits.muster
    campaign = recruits.campaign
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
    muster = risks.muster
    campaign = risks.campaign
    character = risks.character
    values = (muster.id, character.id)
    soldier = muster.soldiers.get(str(character.id))
    text = f"{bold(character.name)}, {escape(muster.name)}"
    buttons = []
    if len(risks.by_bravery) > 1:
        text += (
            ". Bravery makes death likelier, and mention and promotion too. The chances are "
            "exact. A death at a bravery above 0 of your own choosing counts like retiring."
        )
        options = [
            Option(f"Bravery {bravery} · {percent(risk.death)} death", bravery, _honours(risk))
            for bravery, risk in risks.by_bravery.items()
        ]
        buttons.append(Button("Pick a bravery…", Verb.JOIN, campaign, values, options=options))
    else:
        text += f": the chance of death is {percent(risks.by_bravery[0].death)}."
        if soldier is None or soldier.bravery:
            join = Button("Join the party", Verb.JOIN, campaign, (*values, 0), ButtonStyle.primary)
            buttons.append(join)
    if soldier:
        text += f"\nNow in the party{at_bravery(soldier.bravery)}."
        buttons.append(Button("Leave the party", Verb.LEAVE, campaign, values))
    return Reply(text=text, private=True, buttons=[*buttons, back_to_card(campaign, muster)])


@present.register
def _dice_form(lineup: Lineup) -> Reply:
    muster = lineup.muster
    soldiers = [
        f"- {escape(soldier.name)} ({'mounted' if lineup.is_mounted[key] else 'on foot'})"
        for key, soldier in muster.soldiers.items()
    ]
    text = (
        f"In this order, parted by `;` or a new line:\n"
        f"{some_lines(soldiers, DESCRIPTION * 3 // 4)}\n\n"
        "For each: the riding die if mounted, the battle die, and two death dice. "
        "Those for Social Points and honours may follow. The bot rolls any that you leave out."
    )
    hint = "; ".join("4 3 2 5" if each else "3 2 5" for each in [*lineup.is_mounted.values()][:3])
    submit = Button(
        "Fight with own dice", Verb.BATTLE_DICE, lineup.campaign, (muster.id, lineup.seal)
    )
    return Reply(form=Form(submit, [Input("dice", "Dice", 1000, hint)], text))


def _honours(risk: Risk) -> str:
    return (
        f"{percent(risk.mention)} mention · {percent(risk.promotion)} promotion · "
        f"{percent(risk.plunder)} plunder"
    )
