"""The modules that have moved, by the paths that a release gave them."""

# Each folder, with the modules that once lay directly in the folder above it.
_FOLDERS = {
    "cogs.background": "cards clock",
    "cogs.commands": "inspection options",
    "cogs.delivery": "errors exchange messages",
    "cogs.embeds.gazette": "press",
    "cogs.embeds.gm": "campaign linking rulings",
    "cogs.embeds.kit": "changes charts common events reply text verbs",
    "cogs.embeds.play": (
        "battle call character choices orders outings panel party planner race roll screens stable"
    ),
    "cogs.embeds.reports": "fairness guide history odds rulebook standings",
    "cogs.runtime": "buttons gate host responder",
    "game.admin": "calendar campaign dates house_rules schedule upkeep",
    "game.core": "draft engine files intents outcomes questions request scene turn",
    "game.ledger": "audit replay undo",
    "game.play": "adjustment battle call character leaving orders outings race roll service stable",
    "game.reports": "fairness gazette history odds standings suggestions",
    "game.transfer": "archive archive_format importing privacy roster spreadsheet",
    "rules.book": "house_rules rulebook values",
    "rules.contests": "battle bets call check honours odds race",
    "rules.month": "calendar obstacles orders press schedule standings",
    "rules.reading": "cells deadlines headers roster roster_rows roster_sheet",
    "rules.sheet": "award character death fields mounts service society training",
}

MOVED = {
    f"{folder.rpartition('.')[0]}.{name}": f"{folder}.{name}"
    for folder, names in _FOLDERS.items()
    for name in names.split()
} | {
    "cogs.embeds.betting": "cogs.embeds.play.bets",
    "cogs.embeds.gazette_columns": "cogs.embeds.gazette.columns",
    "cogs.embeds.sentences": "cogs.embeds.gazette.months",
    "cogs.press": "cogs.background.poster",
    "game.moved": "bot.compat.paths",
    "game.reports.choices": "bot.compat.adapters.activities",
    "game.play.kept_dice": "game.core.kept_dice",
    "game.play.betting": "game.play.bets",
    "game.play.payouts": "game.play.bet_payouts",
}
