"""Names from before activities and cards were each described in one place."""

_ADAPTERS = "bot.compat.adapters.activities"

RETIRED = {
    "cogs.background.cards:READERS": f"{_ADAPTERS}:READERS",
    "game.core.turn:ON_CARDS": f"{_ADAPTERS}:ON_CARDS",
    "game.play.outings:headline": "rules.activities.outing:headline",
    "game.play.planner:WeekMenu": f"{_ADAPTERS}:WeekMenu",
    "game.play.planner:WeekChoices.courses": f"{_ADAPTERS}:WeekMenu.courses",
    "game.play.planner:WeekChoices.outings": f"{_ADAPTERS}:WeekMenu.outings",
    "game.play.planner:code_of": f"{_ADAPTERS}:code_of",
    "game.play.resolution:resolve": f"{_ADAPTERS}:resolve",
    "rules.month.orders:Ruled": "rules.activities.words:Ruled",
    "rules.month.orders:carry_out": f"{_ADAPTERS}:carry_out",
    "rules.month.orders:carry_out_words": f"{_ADAPTERS}:carry_out_words",
    "rules.month.orders:foresee": f"{_ADAPTERS}:foresee",
    "rules.month.orders:mount_for": "rules.activities.outing:mount_for",
    "rules.month.orders:set_out": "rules.activities.outing:set_out",
    "rules.month.orders:why": f"{_ADAPTERS}:why",
}
