"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, GM, PARTY, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.RISKS, ANYBODY, PARTY),
    Row(Verb.RISKS, PLAYER, PARTY, choice=ROBERT),
    Row(Verb.JOIN, PLAYER, PARTY, ROBERT, choice=9),
    Row(Verb.LEAVE, PLAYER, PARTY, ROBERT),
    Row(Verb.RECRUITS, GM, PARTY, 0),
    Row(Verb.FIGHT, GM, PARTY),
    Row(Verb.CALL_OFF, GM, PARTY),
]
