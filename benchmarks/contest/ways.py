"""The ways of playing. Each is a set of habits, which player.py follows."""

from dataclasses import dataclass

GOOD_RIDER = 5  # the least Equestrian of one


@dataclass(frozen=True)
class Way:
    name: str
    hosts: tuple[str, ...] = ()  # the parties and challenges that it proposes
    seeks: tuple[str, ...] = ()  # the pursuits by which it stands for office
    commissions: tuple[str, ...] = ()  # those that it buys
    bravery: int | None = None  # at which it fights every battle; with none, it stays at home
    house: bool = False  # whether it takes a house in Mayfair
    purebred_from: int | None = GOOD_RIDER  # the least Equestrian at which it buys one
    lessons: tuple[tuple[str, int], ...] = ()  # abilities, each with the score to train it to
    rides_regardless: bool = False  # as often as the rules allow, whatever the odds
    races: bool = True
    courts: bool = True
    gambles: bool = True
    takes_any_chance: bool = False  # it also hosts and seeks whatever another way does
    keeps_company: bool = True
    thrift: float = 9  # the Social Points that it would take for a month's spare Crowns
    patience: float = 0  # how much dearer it holds Crowns early on, when a level comes cheaply
    haste: float = 10  # the points above which a week is booked before any invitation is read


_SPORT = ("hunting_party", "park")  # anybody gets up one of these

SPORTSMAN = Way(
    "sportsman",
    hosts=("match", *_SPORT),
    seeks=("stand_master", "stand_equerry"),
)
CLUBMAN = Way("clubman", hosts=("supper", *_SPORT), seeks=("stand_chairman",))
HOST = Way("host", hosts=("ball", "dinner", *_SPORT), seeks=("stand_patron",), house=True)
SOLDIER = Way(
    "soldier",
    hosts=_SPORT,
    seeks=("stand_aide",),
    commissions=("ensigncy", "lieutenancy", "captaincy", "majority"),
    bravery=0,
)
DUELLIST = Way("duellist", hosts=("duel", "pistols", *_SPORT), seeks=("stand_champion",))
WAYS = (SPORTSMAN, CLUBMAN, HOST, SOLDIER, DUELLIST)

# It rides as often as the rules allow, and makes the best of its other weeks without anybody else.
RIDER = Way(
    "ride and repeat",
    purebred_from=1,
    lessons=(("equestrian", 4),),
    rides_regardless=True,
    courts=False,
    keeps_company=False,
)
