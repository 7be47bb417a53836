"""Who may use each of this room's controls."""

from cogs.kit.choices import ABOUT
from cogs.kit.verbs import Verb
from tests.control_table import FARO, MONTH, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.PURSUITS, PLAYER, ROBERT, MONTH, 0),
    Row(Verb.PURSUIT, PLAYER, ROBERT, MONTH, 0, 0, choice=f"{ABOUT}{FARO}"),
    Row(Verb.PURSUIT, PLAYER, ROBERT, MONTH, 4, 0, choice=FARO),
    Row(Verb.DO, PLAYER, ROBERT, MONTH, 0, FARO),
]
