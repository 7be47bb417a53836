"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import GM, SENDER, UNLINKED, Row

ROWS = [
    Row(Verb.UNLINKED, GM, 0),
    Row(Verb.LINK, GM, UNLINKED, 0, choice=SENDER),
]
