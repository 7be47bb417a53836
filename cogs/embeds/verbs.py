"""What a button, menu or form can ask for.

Posted buttons stay in channels for years: never change a verb's text, or what its values mean.
"""

from enum import StrEnum, auto


class Verb(StrEnum):
    # Questions
    CONFIRM = auto()
    AMEND = auto()
    CANCEL = auto()
    # A roster's players
    UNLINKED = auto()
    LINK = auto()
    # Pages
    CAST = auto()
    HISTORY = auto()
    LOG = auto()
    ORDERS = auto()
    STANDINGS = auto()
    # Races
    ENTER = auto()
    WITHDRAW = auto()
    RUN = auto()
    # Called checks
    ANSWER = auto()
    ABSENT = auto()
    CLOSE = auto()
