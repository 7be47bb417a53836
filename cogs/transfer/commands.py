"""/campaign export and /campaign import."""

from typing import Literal

import discord
from discord import app_commands

from cogs.delivery.messages import upload_limit
from cogs.runtime import options
from cogs.runtime.commands import campaign_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from cogs.site.pages import typeset
from game.roster import roster
from game.site import packing
from game.transfer import archive, importing


@campaign_group.command(
    name="export", description="GM: download the roster, the whole campaign, or its web site"
)
@app_commands.rename(form="format")
@described(
    form="csv is the roster, for a spreadsheet; json is everything; site is public web pages"
)
async def campaign_export(interaction: Interaction, form: Literal["csv", "json", "site"]) -> None:
    responder = Responder(interaction, heavy=True)
    if form == "site":
        await responder.run(packing.export, typeset, upload_limit(interaction))
    else:
        export = roster.export if form == "csv" else archive.export
        await responder.look(export, upload_limit(interaction))


@campaign_group.command(
    name="import", description="GM: upload a roster, or a whole campaign. Asks first"
)
@described(
    file="A roster as CSV or a workbook, or a JSON export",
    sheet="Read only this sheet of the workbook, or several parted by semicolons",
)
async def campaign_import(
    interaction: Interaction, file: discord.Attachment, sheet: str | None = None
) -> None:
    await Responder(interaction, heavy=True).run(
        importing.ask_to_import, options.upload(file), sheet
    )
