"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.LESSONS, PLAYER, ROBERT),
    Row(Verb.TRAIN, PLAYER, ROBERT, 0, choice="hunting/1/"),
]
