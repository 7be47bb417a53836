"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import GM, ROBERT, SEAL, Row

ROWS = [
    Row(Verb.DOCKET, GM),
    Row(Verb.CASE, GM, f"{ROBERT}/1"),
    Row(Verb.RULE, GM, ROBERT, 1, SEAL, form={"crowns": 500}),
    Row(Verb.CONSEQUENCES, GM, choice=f"{ROBERT}/1"),
    Row(Verb.CONSEQUENCES, GM, f"{ROBERT}/1", SEAL, "others"),
    Row(Verb.DECREE, GM, f"{ROBERT}/1", SEAL, "gain", choice="whites"),
    Row(Verb.DECREE, GM, f"{ROBERT}/1", SEAL, "dies", "yes"),
    Row(Verb.BY_WEEK, GM, 1),
]
