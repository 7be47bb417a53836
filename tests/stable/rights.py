"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, BERTIE, DOBBIN, LENT, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.STABLE, ANYBODY, ROBERT),
    Row(Verb.BUY, ANYBODY, ROBERT),
    Row(Verb.BUY, PLAYER, ROBERT, "inferior", form={"name": "Nag"}),
    Row(Verb.MOUNT, PLAYER, ROBERT, "choose", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, ROBERT, "sell", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, BERTIE, "sell", choice=LENT),  # the borrower may not sell it
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=LENT),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=f"lend/{DOBBIN}"),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=f"recall/{LENT}"),
    Row(Verb.LEND, PLAYER, ROBERT, DOBBIN, choice=BERTIE),
]
