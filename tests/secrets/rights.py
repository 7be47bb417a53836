"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import GM, Row


async def a_secret(club):
    await club.gm.does("hunt", character="Bertie", secret=True)


ROWS = [
    Row(Verb.SECRETS, GM, given=a_secret),
    Row(Verb.REVEAL, GM, 1, given=a_secret),
    Row(Verb.DISCARD, GM, choice=1, given=a_secret),
]
