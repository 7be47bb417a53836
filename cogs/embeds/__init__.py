"""How things look. Importing this package registers a presenter for every outcome."""

from cogs.embeds import (
    battle,
    call,
    campaign,
    character,
    common,
    fairness,
    gazette,
    history,
    odds,
    orders,
    outings,
    race,
    roll,
    stable,
    standings,
)

__all__ = [
    "battle",
    "call",
    "campaign",
    "character",
    "common",
    "fairness",
    "gazette",
    "history",
    "odds",
    "orders",
    "outings",
    "race",
    "roll",
    "stable",
    "standings",
]
