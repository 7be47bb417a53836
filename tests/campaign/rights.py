"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import GM, SET_UP_ALREADY, Row

ROWS = [
    Row(Verb.LAUNCH, GM, "free", "standard", notice=SET_UP_ALREADY),
    Row(Verb.SET_UP, GM, notice=SET_UP_ALREADY),
    Row(Verb.LAUNCH, GM, "orders", "town", notice=SET_UP_ALREADY),
    Row(Verb.LAUNCH, GM, "orders", "town", form={"days": 7}, notice=SET_UP_ALREADY),
]
