"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, AUTHOR, GM, MONTH, PIECE, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.GAZETTE, ANYBODY),
    Row(Verb.MINE, ANYBODY, MONTH - 1),
    Row(Verb.ROLLS, ANYBODY, MONTH - 1, 0),
    Row(Verb.PRESS, PLAYER, ROBERT),
    Row(Verb.PRESS, PLAYER, ROBERT, form={"text": "A denial"}),
    Row(Verb.ARTICLE, GM),
    Row(Verb.ARTICLE, GM, MONTH, 0, form={"text": "Hear ye"}),
    Row(Verb.PIECES, ANYBODY, 0),
    Row(Verb.RETRACT, AUTHOR, PIECE),
    Row(Verb.TRAY, GM, 0),
    Row(Verb.JUDGE, GM, PIECE, 1),
    Row(Verb.JUDGE, GM, PIECE, 0),
]
