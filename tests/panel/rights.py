"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import (
    ANYBODY,
    ASKED,
    BLANK_FORM,
    ENTERED,
    GM,
    PLAYER,
    QUESTION,
    ROBERT,
    SEAL,
    Row,
)

ROWS = [
    Row(Verb.TABLE, GM),
    Row(Verb.UNDO, GM),
    Row(Verb.CONFIRM, ASKED, QUESTION),
    Row(Verb.AMEND, ASKED, QUESTION, "columns"),
    Row(Verb.CANCEL, ASKED, QUESTION, notice="Cancelled. Nothing has changed."),
    Row(Verb.PLAY, ANYBODY),
    Row(Verb.PLAY, PLAYER, ROBERT),
    Row(Verb.PLAY, PLAYER, ROBERT, "more"),
    Row(Verb.PLAY, ANYBODY, 0, f"race/{ENTERED}"),
    Row(Verb.CARD, PLAYER, ROBERT, 0, choice=1),
    Row(Verb.CREATE, BLANK_FORM),
    Row(Verb.CREATE, ANYBODY, form={"name": "Newcomer"}),
    Row(Verb.GO, PLAYER, ROBERT, "hunting/0/"),
    Row(Verb.CARD, ANYBODY, choice=f"race/{ENTERED}"),
    Row(Verb.REOPEN, PLAYER, "press", ROBERT),
    Row(Verb.REOPEN, GM, "rule", ROBERT, 1, SEAL),
    Row(Verb.SCREEN, ANYBODY, "history", ROBERT),
    Row(Verb.SCREEN, PLAYER, "lessons", ROBERT),
    Row(Verb.SCREEN, PLAYER, "orders", ROBERT),
    Row(Verb.SCREEN, ANYBODY, "stable", ROBERT),
]
