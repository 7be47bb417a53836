"""The kinds of card, one to a module: see `game/core/cards.py`."""
