"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, GM, MONTH, ROBERT, Row

ROWS = [
    Row(Verb.HISTORY, ANYBODY, ROBERT, 0),
    Row(Verb.LOG, GM, 0, 0),
    Row(Verb.LOG, GM, ROBERT, 0),
    Row(Verb.LATE_ORDER, GM, MONTH - 1),
]
