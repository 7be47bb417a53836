"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, BLANK_FORM, GM, MONTH, PLAYER, ROBERT, Row

ROWS = [
    Row(Verb.ORDERS, GM, 0),
    Row(Verb.PLAN, ANYBODY, 0),
    Row(Verb.PLAN, PLAYER, ROBERT),
    Row(Verb.WEEK, BLANK_FORM, ROBERT, MONTH, 1, "in words"),
    Row(Verb.SHELF, PLAYER, ROBERT, MONTH, 1, "week"),
    Row(Verb.SHELF, PLAYER, ROBERT, MONTH, 0, "spare", 0),
    Row(Verb.SPARE, PLAYER, ROBERT, choice="hunting/0/"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 1, choice="lessons"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 1, choice="nothing"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice="hunting/0/"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice=1),  # more choices
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 1, "edit words"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice="why hunting/2/"),
    Row(Verb.REPEAT, PLAYER, ROBERT, 1, MONTH),
    Row(Verb.WRITE, PLAYER, ROBERT, MONTH, 4, form={"text": "Dine out"}),
    Row(Verb.AGAIN, PLAYER, ROBERT, MONTH),
    Row(Verb.REPEAT, PLAYER, ROBERT, 1),
]
