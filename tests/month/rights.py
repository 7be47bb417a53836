"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, GM, MONTH, Row

ROWS = [
    Row(Verb.READY, ANYBODY, MONTH),
    Row(Verb.CHASE, GM, MONTH),
    Row(Verb.ADVANCE, GM, MONTH, 0),
]
