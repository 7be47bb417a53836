"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.POSITIONS, PLAYER, ROBERT),
    Row(Verb.POSITION, PLAYER, ROBERT, choice="whites"),
    Row(Verb.TAKE, PLAYER, ROBERT, "whites", 0),
    Row(Verb.RESIGN, PLAYER, ROBERT, "boodles"),
    Row(Verb.HOLDERS, ANYBODY, 0, 0, 0),
]
