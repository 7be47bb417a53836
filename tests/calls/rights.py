"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, CALL_TO_ALL, CALL_TO_ROBERT, GM, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.ANSWER, ANYBODY, CALL_TO_ALL),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ROBERT),
    Row(Verb.ANSWER, ANYBODY, CALL_TO_ALL, 0),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ALL, choice=ROBERT),
    Row(Verb.ABSENT, GM, CALL_TO_ALL, 0),
    Row(Verb.REST, GM, CALL_TO_ROBERT),
    Row(Verb.OWN_DICE, GM, CALL_TO_ALL, 0),
    Row(Verb.OWN_DICE, GM, CALL_TO_ALL, 0, form={"character": ROBERT, "dice": "4"}),
    Row(Verb.CLOSE, GM, CALL_TO_ALL),
    Row(Verb.CALL, GM),
    Row(Verb.CALL, GM, choice=ROBERT),
    Row(Verb.NEXT, GM, CALL_TO_ALL),
    Row(Verb.NEXT, GM, CALL_TO_ALL, choice=ROBERT),
    Row(Verb.SUMMON, GM, 0, "1.2", "covert"),
    Row(Verb.SUMMON, GM, CALL_TO_ALL, "", "gate"),
    Row(Verb.OWN_CALL, GM, 0, ""),
    Row(Verb.OWN_CALL, GM, 0, "1", form={"ability": "hunting", "way": "public"}),
    Row(Verb.OWN_CALL, GM, 0, "1", form={"ability": "hunting", "way": "secret"}),
]
