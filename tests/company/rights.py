"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import (
    ANYBODY,
    BERTIE,
    DINNER,
    DOBBIN,
    HOST,
    MATCH,
    MONTH,
    PLAYER,
    ROBERT,
    UNLINKED,
    Row,
)

ROWS = [
    Row(Verb.ARRANGE, PLAYER, ROBERT, "match/2///0", "rival", choice=BERTIE),
    Row(Verb.INVITE, PLAYER, ROBERT, MONTH, f"match/2//{BERTIE}/5"),
    Row(Verb.INVITATION, ANYBODY, DINNER, 0),
    Row(Verb.ATTEND, ANYBODY, DINNER, notice="Sir Robert is going to Dinner (Sir Robert) already."),
    Row(Verb.ATTEND, PLAYER, MATCH),
    Row(Verb.ATTEND, PLAYER, MATCH, "", ROBERT, choice=DOBBIN),
    Row(Verb.DECLINE, PLAYER, MATCH),
    Row(
        Verb.EXCUSE,
        ANYBODY,
        DINNER,
        notice="Sir Robert is the host. Tap More…, and then Call it off.",
    ),
    Row(Verb.BEGIN, HOST, DINNER, notice="Dinner (Sir Robert) is in week 4, when the month ends."),
    Row(Verb.DISBAND, HOST, DINNER),
    Row(Verb.TURN_AWAY, HOST, DINNER, choice=UNLINKED),
    Row(
        Verb.LEAST_LEVEL,
        HOST,
        DINNER,
        choice=2,
        notice="That gathering can ask no such Social Level of its guests.",
    ),
]
