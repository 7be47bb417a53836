"""Choosing somebody to pay or to lend to, and the form for a payment."""

from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import bold
from cogs.kit.verbs import Verb
from game.panel.panel import Others
from rules.numbers import crowns_text

_PAYMENT = (
    Input("crowns", "How many Crowns?", 14),
    Input("reason", "What for? Everybody sees this", is_required=False),
)


@present.register
def _others(others: Others) -> Reply:
    campaign = others.campaign
    character = others.character
    mount = others.mount
    options = [Option(each.name, each.id) for each in others.page.items]
    label = "Choose a character…"
    pages = pager(others.page, Verb.OTHERS, campaign, character.id, mount.id if mount else 0)
    if mount:
        text = f"Who may borrow {bold(mount.name)}?"
        menu = Button(label, Verb.LEND, campaign, (character.id, mount.id), options=options)
        back = Button("Back", Verb.STABLE, campaign, (character.id,))
    else:
        text = f"{bold(character.name)} has {crowns_text(character.crowns)}. Whom will you pay?"
        if not pages:
            submit = Button("A payment", Verb.PAY, campaign, (character.id,))
            inputs = [Input("payee", "To", options=options), *_PAYMENT]
            return Reply(form=Form(submit, inputs, text))
        menu = Button(label, Verb.PAY, campaign, (character.id,), options=options)
        back = back_to_panel(campaign, character.id)
    return Reply(text=text, private=True, buttons=[menu, *pages, back])


def payment_form(campaign: int, character: int, payee: int) -> Form:
    return Form(Button("A payment", Verb.PAY, campaign, (character, payee)), _PAYMENT)
