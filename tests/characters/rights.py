"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from tests.control_table import ANYBODY, BERTIE, BLANK_FORM, GM, PLAYER, ROBERT, Row

PETITION = 1


async def cat_asks_for_an_heir(club):
    await club.create("Cedric", club.cat)
    await club.cat.does("character retire")
    await club.cat.does("character create", name="Heir")
    club.sql("UPDATE question SET id = ? WHERE asker = ?", PETITION, str(club.cat.id))


ROWS = [
    Row(Verb.GIVE, GM, PETITION, given=cat_asks_for_an_heir),
    Row(Verb.CAST, ANYBODY, "", 0),
    Row(Verb.STANDINGS, ANYBODY, "crowns", 0),
    Row(Verb.OTHERS, PLAYER, ROBERT, 0, 0),
    Row(Verb.PAY, BLANK_FORM, ROBERT, choice=BERTIE),
    Row(Verb.PAY, PLAYER, ROBERT, BERTIE, form={"crowns": 5}),
    Row(Verb.AWARD, GM),
    Row(Verb.AWARD, GM, 0, choice=ROBERT),
    Row(Verb.GRANT, BLANK_FORM, "party"),
    Row(Verb.GRANT, GM, "party", "crowns", 10),
    Row(Verb.GRANT, GM, ROBERT, form={"prize": "crowns", "amount": 3}),
]
