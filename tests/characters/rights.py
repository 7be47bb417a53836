"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, BERTIE, BLANK_FORM, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.CAST, ANYBODY, "", 0),
    Row(Verb.STANDINGS, ANYBODY, "crowns", 0),
    Row(Verb.OTHERS, PLAYER, ROBERT, 0, 0),
    Row(Verb.PAY, BLANK_FORM, ROBERT, choice=BERTIE),
    Row(Verb.PAY, PLAYER, ROBERT, BERTIE, form={"crowns": 5}),
]
