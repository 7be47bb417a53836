"""What no house rule can change. Scores are whole hundredths: 590 is 5.9."""

from enum import Enum, auto
from typing import Annotated, Literal, get_args

from pydantic import Field

FACES = range(1, 7)
RESULTS = range(1, 7)
ROWS = range(1, 11)
POINT = 100
MIN_SCORE = 1 * POINT
MAX_SCORE = 10 * POINT
WEEKS_IN_MONTH = 4
MAX_AMOUNT = 1_000_000_000
MAX_FIELD = 40  # runners in a race

HUNTING = "hunting"
EQUESTRIAN = "equestrian"
MILITARY = "military"

Branch = Literal["civilian", "cavalry", "infantry", "artillery", "navy"]
Quality = Literal["inferior", "normal", "purebred"]
Pace = Literal["monthly", "free", "orders"]
Status = Literal["alive", "dead", "retired"]

BRANCHES: tuple[Branch, ...] = get_args(Branch)
QUALITIES: tuple[Quality, ...] = get_args(Quality)


class Mark(Enum):
    """What a stored field means, for code that works on any kind of record."""

    HUNDREDTHS = auto()
    MEMBER = auto()
    GM_ONLY = auto()


# The bounds are checked wherever JSON is read, which guards against an edited export.
Score = Annotated[int, Field(ge=MIN_SCORE, le=MAX_SCORE), Mark.HUNDREDTHS]
Hundredths = Annotated[int, Field(ge=0, le=10**15), Mark.HUNDREDTHS]
Result = Annotated[int, Field(ge=1, le=6)]
Weeks = Annotated[int, Field(ge=0, le=WEEKS_IN_MONTH)]
Total = Annotated[int, Field(ge=-(10**15), le=10**15)]
Count = Annotated[int, Field(ge=0, le=10**15)]
Name = Annotated[str, Field(min_length=1, max_length=100)]
Words = Annotated[str, Field(max_length=1000)]
Digits = Annotated[str, Field(pattern=r"^[0-9]{1,15}$")]  # a number as the key of a JSON object
UserId = Annotated[str, Field(pattern=r"^[0-9]{1,20}$"), Mark.MEMBER]


def clamp_score(score: int) -> int:
    return max(MIN_SCORE, min(MAX_SCORE, score))


def row_of(score: int) -> int:
    """Tables are read at the score rounded down."""
    return score // POINT
