"""A pool of stakes, which the winner's backers share. No Crown is made or lost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.frame import Count, Name, Total

MAX_BETS = 500  # in one race


@dataclass(frozen=True)
class Bet:
    backer: Count
    runner: Total  # a character's id, or minus a rival's number
    crowns: Count


@dataclass(frozen=True)
class Settled:
    """What came of one backer's stakes."""

    race: Name
    staked: Count
    returned: Count
    is_refund: bool = False
    kind: Literal["settled"] = "settled"
    race_id: Count | None = None  # releases 1 and 2 recorded only the name


def stakes_by_backer(bets: Sequence[Bet]) -> Counter[int]:
    stakes = Counter[int]()
    for bet in bets:
        stakes[bet.backer] += bet.crowns
    return stakes


def winnings(bets: Sequence[Bet], winner: int) -> dict[int, int]:
    """Share the pool among the winner's backers, if there are any. `bets` are in the order made."""
    pool = sum(bet.crowns for bet in bets)
    stakes = stakes_by_backer([bet for bet in bets if bet.runner == winner])
    shares = {backer: pool * stake // stakes.total() for backer, stake in stakes.items()}
    odd_crowns = pool - sum(shares.values())
    for backer in list(shares)[:odd_crowns]:  # the earliest backers get one each
        shares[backer] += 1
    return shares
