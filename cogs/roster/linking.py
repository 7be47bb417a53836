"""An imported roster, and the menus that link its players to members."""

from dataclasses import replace

from cogs.kit.reply import Button, Reply, pager, present
from cogs.kit.text import escape
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from game.core.reports import Receipt
from game.roster.linking import Unlinked
from game.roster.roster import Imported


@present.register
def _imported(imported: Imported) -> Reply:
    reply = present(Receipt(imported.stamp, imported.details))
    link = Button("Link players (GM)", Verb.UNLINKED, imported.stamp.campaign.id, (FIRST_PAGE,))
    return replace(reply, buttons=[link] if imported.unlinked else [])


@present.register
def _unlinked(unlinked: Unlinked) -> Reply:
    campaign = unlinked.campaign
    page = unlinked.page
    menus = [
        Button(
            f"{each.name}: who is {each.player_name}?",
            Verb.LINK,
            campaign,
            (each.id, page.number),
            picks="member",
        )
        for each in page.items
    ]
    return Reply(
        text=f"{escape(unlinked.news)} Choose the member who plays each character.".strip(),
        private=True,
        buttons=[*menus, *pager(page, Verb.UNLINKED, campaign)],
    )
