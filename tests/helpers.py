"""Steps that several tests of commands take on the way to what they check."""


async def import_and_confirm(club, content, name="roster.csv"):
    """Upload a file as the GM, confirm its import, and return the bot's last answer."""
    question = await club.import_roster(content, name)
    return await question.confirm()


async def copy_to_another_server(club):
    """Export the campaign, and return a new club that has imported it."""
    other = await club.elsewhere()
    export = await club.export("json")
    await import_and_confirm(other, export, "c.json")
    return other


async def download_own_data(member):
    """Return the bytes that /privacy export hands to a member."""
    said = await member("privacy export")
    _, content = await said.file()
    return content


async def download_rules(club):
    """Return the name and the bytes of the club's rulebook."""
    said = await club.gm("campaign rules")
    return await said.file()


async def tap_on_panel(member, label):
    """Open /play, and tap one of its buttons."""
    panel = await member("play")
    return await panel.tap(label)


async def open_rulings(club):
    """Open the GM's list of the orders that await a ruling."""
    orders = await club.gm("gm orders")
    return await orders.tap("Rulings")


def purses(club):
    """Return each character's Crowns, in the order in which they were created."""
    return [each.crowns for each in club.states("character")]
