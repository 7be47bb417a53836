"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, BLANK_FORM, DOBBIN, EMPTY, ENTERED, GM, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.ENTER, ANYBODY, EMPTY),
    Row(Verb.ENTER, PLAYER, EMPTY, ROBERT, choice=DOBBIN),
    Row(Verb.WITHDRAW, ANYBODY, ENTERED),
    Row(Verb.RUN, GM, ENTERED),
    Row(Verb.SLIP, ANYBODY, ENTERED),
    Row(Verb.BACK, PLAYER, ENTERED, ROBERT, 0, choice=ROBERT),
    Row(Verb.STAKE, BLANK_FORM, ENTERED, ROBERT, ROBERT),
    Row(Verb.STAKE, PLAYER, ENTERED, ROBERT, ROBERT, form={"crowns": 5}),
]
