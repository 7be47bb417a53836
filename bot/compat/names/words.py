"""Names that changed so that each word has one meaning."""

RETIRED = {
    "bot.client:Equerry.on_press": "bot.client:Equerry.on_tap",
    "cogs.controls.orders:standing": "cogs.controls.orders:repeat",
    "cogs.embeds.gazette:WITHDRAWN": "cogs.embeds.gazette.issue:WITHDRAWN",
    "cogs.embeds.kit.verbs:Verb.STANDING": "cogs.embeds.kit.verbs:Verb.REPEAT",
    "cogs.runtime.buttons:take_press": "cogs.runtime.buttons:take_tap",
    "db.ledger:latest_standing": "db.ledger:latest_in_effect",
    "db.ledger:standing_between": "db.ledger:in_effect_between",
    "db.ledger:standing_of_character": "db.ledger:in_effect_for_character",
    "game.core.turn:Turn.ask_first": "bot.compat.adapters.core:ask_first",
    "rules.reading.roster_rows:Sheet": "rules.reading.roster_rows:Worksheet",
    "rules.sheet.character:Character.but": "bot.compat.adapters.core:but",
}

KEYWORDS = {
    "cogs.background.cards:Cards.catch_up": {"pressed": "tapped"},
    "cogs.runtime.responder:Responder": {"pressed": "redraw"},
    "game.core.request:Request": {"is_press": "is_tap"},
}
