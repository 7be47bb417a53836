"""What a button, menu or form can ask for.

Posted buttons stay in channels for years: never change a verb's text, or what its values mean.
"""

from enum import StrEnum, auto


class Verb(StrEnum):
    # Questions
    CONFIRM = auto()
    AMEND = auto()
    CANCEL = auto()
    # Under a refusal
    REOPEN = auto()
    SCREEN = auto()
    # A roster's players
    UNLINKED = auto()
    LINK = auto()
    # Pages
    CAST = auto()
    HISTORY = auto()
    LOG = auto()
    ORDERS = auto()
    STANDINGS = auto()
    RULES = auto()
    # Races
    ENTER = auto()
    WITHDRAW = auto()
    RUN = auto()
    SLIP = auto()
    BACK = auto()
    STAKE = auto()
    # Musters
    RISKS = auto()
    JOIN = auto()
    LEAVE = auto()
    RECRUITS = auto()
    FIGHT = auto()
    CALL_OFF = auto()
    # The panel
    PLAY = auto()
    CREATE = auto()
    GIVE = auto()
    GO = auto()
    LESSONS = auto()
    TRAIN = auto()
    ODDS = auto()
    CARD = auto()
    STABLE = auto()
    BUY = auto()
    MOUNT = auto()
    OTHERS = auto()
    LEND = auto()
    PAY = auto()
    # Orders by menu
    PLAN = auto()
    WEEK = auto()
    SHELF = auto()
    SPARE = auto()
    WRITE = auto()
    AGAIN = auto()
    REPEAT = "standing"
    # Pursuits
    PURSUITS = auto()
    PURSUIT = auto()
    DO = auto()
    # Company
    ARRANGE = auto()
    INVITE = auto()
    INVITATION = auto()
    ATTEND = auto()
    DECLINE = auto()
    EXCUSE = auto()
    BEGIN = auto()
    DISBAND = auto()
    TURN_AWAY = auto()
    LEAST_LEVEL = auto()
    # Positions
    POSITIONS = auto()
    POSITION = auto()
    TAKE = auto()
    RESIGN = auto()
    HOLDERS = auto()
    # A new campaign
    SET_UP = auto()
    LAUNCH = auto()
    # A GM's day
    CHASE = auto()
    BY_WEEK = auto()
    CONSEQUENCES = auto()
    DECREE = auto()
    DOCKET = auto()
    CASE = auto()
    RULE = auto()
    ADVANCE = auto()
    LATE_ORDER = auto()
    # The Gazette
    GAZETTE = auto()
    MINE = auto()
    ROLLS = auto()
    PRESS = auto()
    PIECES = auto()
    RETRACT = auto()
    TRAY = auto()
    JUDGE = auto()
    ARTICLE = auto()
    # Called checks
    ANSWER = auto()
    ABSENT = auto()
    CLOSE = auto()
    CALL = auto()
    SUMMON = auto()
    OWN_CALL = auto()
    NEXT = auto()
    REST = auto()
    OWN_DICE = auto()

    # Under a roll
    OUTING = auto()
    READY = auto()

    # The GM's table
    TABLE = auto()
    UNDO = auto()
    BATTLE = auto()
    DEPLOY = auto()
    SEND_IN = auto()
    VOLUNTEERS = auto()
    BATTLE_DICE = auto()
    RACE = auto()
    OPEN_RACE = auto()
    RACE_DICE = auto()
    AWARD = auto()
    GRANT = auto()
    SECRETS = auto()
    REVEAL = auto()
    DISCARD = auto()
