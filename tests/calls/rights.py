"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, CALL_TO_ALL, CALL_TO_ROBERT, GM, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.ANSWER, ANYBODY, CALL_TO_ALL),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ALL, choice=ROBERT),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ROBERT),
    Row(Verb.ABSENT, GM, CALL_TO_ALL, 0),
    Row(Verb.CLOSE, GM, CALL_TO_ALL),
]
