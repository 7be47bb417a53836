"""Wording that has left the module of events."""

RETIRED = {
    "cogs.embeds.kit.events:faces_text": "cogs.embeds.kit.notation:faces_text",
}
