"""Writing a piece for the Gazette, an author's own pieces, and the GM's tray of those that wait."""

from discord import ButtonStyle

from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import bold, embed, quoted
from cogs.kit.verbs import Verb
from game.gazette.press import Blank, OwnPieces, Tray
from rules.gazette.press import MAX_PIECE

_FATES = {
    "waiting": "It waits for a GM.",
    "approved": "A GM approved it.",
    "declined": "A GM declined it, so it will not be printed.",
    "withdrawn": "You withdrew it.",
}


@present.register
def _blank(blank: Blank) -> Reply:
    signatures = [
        Option("Signed", "no", "In your character's name", is_chosen=not blank.is_anonymous),
        Option("Anonymous", "yes", "Only GMs know who wrote it", is_chosen=blank.is_anonymous),
    ]
    inputs = [
        Input("text", "Your piece", limit=MAX_PIECE),
        Input("anonymous", "Signature", options=signatures),
    ]
    submit = Button("Write to the Gazette", Verb.PRESS, blank.campaign, (blank.character,))
    return Reply(form=Form(submit, inputs))


@present.register
def _tray(tray: Tray) -> Reply:
    (piece,) = tray.page.items
    campaign = tray.campaign
    signature = "to be printed unsigned" if piece.is_anonymous else "signed"
    made = embed(
        "📜 Press that waits",
        description=f"{quoted(piece.text)}\n\n"
        f"From {bold(piece.author or 'the editor')}, {signature}.",
        footer=f"{tray.page.number + 1} of {tray.count}",
    )
    buttons = [
        Button("Approve", Verb.JUDGE, campaign, (piece.id, 1), style=ButtonStyle.success),
        Button("Decline", Verb.JUDGE, campaign, (piece.id, 0), style=ButtonStyle.danger),
        *pager(tray.page, Verb.TRAY, campaign),
        back_to_panel(campaign),
    ]
    return Reply([made], text=tray.news, private=True, buttons=buttons)


@present.register
def _own_pieces(own: OwnPieces) -> Reply:
    (piece,) = own.page.items
    signature = "Unsigned" if piece.is_anonymous else f"Signed {bold(piece.author or 'The Editor')}"
    made = embed(
        "📜 Your press",
        description=f"{quoted(piece.text)}\n\n{signature}. {_FATES[piece.status]}",
        footer=f"{own.page.number + 1} of {own.count}",
    )
    buttons = [
        *pager(own.page, Verb.PIECES, own.campaign, labels="Later Earlier"),
        back_to_panel(own.campaign),
    ]
    if piece.status == "waiting":
        withdraw = Button("Withdraw", Verb.RETRACT, own.campaign, (piece.id,), ButtonStyle.danger)
        buttons.insert(0, withdraw)
    return Reply([made], text=own.news, private=True, buttons=buttons)
