"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, ROBERT, Row

ROWS = [
    Row(Verb.OUTING, ANYBODY, "hunting"),
    Row(Verb.ODDS, ANYBODY, ROBERT, "hunting"),
]
