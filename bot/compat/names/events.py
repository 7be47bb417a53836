"""Names that were retired when each event came to be worded in one place."""

RETIRED = {
    "cogs.embeds.gazette.months:sentence": "bot.compat.adapters.events:sentence",
}
