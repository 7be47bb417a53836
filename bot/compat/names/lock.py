"""Checks that each command once had to remember, and that are now made as an action is recorded."""

RETIRED = {
    "game.core.kept_dice:require_unseen": "bot.compat.adapters.lock:require_unseen",
    "game.play.race:require_unfrozen": "bot.compat.adapters.lock:require_unfrozen",
}
