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
    Row(Verb.ENTER, BLANK_FORM, EMPTY, ROBERT, choice="inferior"),
    Row(Verb.ENTER, PLAYER, EMPTY, ROBERT, "inferior", form={"name": "Tantivy"}),
    Row(Verb.RACE, GM),
    Row(Verb.RACE, GM, "show", choice=ENTERED),
    Row(Verb.RACE, GM, "run", ENTERED),
    Row(Verb.RACE, GM, "ask", ENTERED),
    Row(Verb.RACE, GM, "cancel", ENTERED),
    Row(Verb.OPEN_RACE, BLANK_FORM),
    Row(Verb.OPEN_RACE, GM, "The County Cup"),
    Row(Verb.OPEN_RACE, GM, form={"name": "The Guineas", "rivals": 2}),
    Row(Verb.RACE_DICE, GM, ENTERED),
    Row(Verb.RACE_DICE, GM, ENTERED, form={f"rider {ROBERT}": ""}),
]
