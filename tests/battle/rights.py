"""Who may use each of this room's controls."""

from cogs.kit.verbs import Verb
from game.battle.battle import Lineup
from game.battle.deploying import code_of
from tests.control_table import ANYBODY, GM, PARTY, PLAYER, ROBERT, Row

SIEGE = code_of("Siege")
ROBERT_ON_HORSEBACK = Lineup(0, None, {str(ROBERT): True}).seal

ROWS = [
    Row(Verb.BATTLE, GM),
    Row(Verb.DEPLOY, GM, choice=SIEGE),
    Row(Verb.SEND_IN, GM, SIEGE, choice=ROBERT),
    Row(Verb.VOLUNTEERS, GM, SIEGE),
    Row(Verb.BATTLE_DICE, GM, PARTY),
    Row(Verb.BATTLE_DICE, GM, PARTY, ROBERT_ON_HORSEBACK, form={"dice": "4 3 1 1"}),
    Row(Verb.RISKS, ANYBODY, PARTY),
    Row(Verb.RISKS, PLAYER, PARTY, choice=ROBERT),
    Row(Verb.JOIN, PLAYER, PARTY, ROBERT, choice=9),
    Row(Verb.LEAVE, PLAYER, PARTY, ROBERT),
    Row(Verb.RECRUITS, GM, PARTY, 0),
    Row(Verb.FIGHT, GM, PARTY),
    Row(Verb.CALL_OFF, GM, PARTY),
]
