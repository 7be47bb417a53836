"""Names that moved when the Gazette's words were parted from its layout."""

_COLUMNS = "cogs.embeds.gazette.columns"

RETIRED = {
    f"{_COLUMNS}:Column": "cogs.embeds.gazette.paper:Column",
    f"{_COLUMNS}:OWN_WRITING": "cogs.embeds.gazette.issue:OWN_WRITING",
    f"{_COLUMNS}:PRESS": "cogs.embeds.gazette.story:PRESS",
    f"{_COLUMNS}:RULINGS": "cogs.embeds.gazette.story:RULINGS",
    f"{_COLUMNS}:lead": "bot.compat.adapters.gazette:lead",
    f"{_COLUMNS}:news": "bot.compat.adapters.gazette:news",
}
