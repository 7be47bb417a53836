"""The shape of a club's own chapters: its pursuits and its positions."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator
from rapidfuzz.distance import OSA

from rules.book.amounts import NOTHING, readable
from rules.book.section import Section
from rules.book.values import hundredths, lines, suggestion, table_of, text, whole
from rules.calendar import MONTHS, month_number
from rules.frame import MAX_AMOUNT, MAX_SCORE, MIN_SCORE, WEEKS_IN_MONTH, Branch
from rules.names import MAX_NAME, MAX_REASON, fold

MAX_PURSUITS = 100
MAX_POSITIONS = 200
_MAX_OUTCOMES = 12
MAX_GUESTS = 24
MAX_KEY = 32
_MAX_LINE = 300
_MOST_NAMES = 5  # in one line, so that it can be stored whatever the name


def as_key(typed: str) -> str:
    """The key that a GM's spelling stands for: "White's Club" is whites_club."""
    words = re.split(r"[\s_-]+", typed.strip().lower())
    return "_".join(filter(None, (re.sub(r"\W", "", word) for word in words)))


def _key(value: Any) -> str:
    if not isinstance(value, str) or not 1 <= len(as_key(value)) <= MAX_KEY:
        raise ValueError(f"must be a word in quotes, of 1 to {MAX_KEY} letters")
    return as_key(value)


def _month(value: Any) -> int:
    if isinstance(value, str) and (number := month_number(value.strip())):
        return number
    if isinstance(value, str):
        raise ValueError(f"must name a month, and “{value}” is none{suggestion(value, MONTHS)}")
    raise ValueError(f'must name a month in quotes, like "{MONTHS[5]}"')


def _line(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.count("{") > _MOST_NAMES:
        raise ValueError(f"may have up to {_MOST_NAMES} names in braces")
    for word in re.findall(r"\{([^{}]*)\}", value):
        if word != "name" and OSA.distance(fold(word), "name") <= 1:
            raise ValueError(f"has {{{word}}}, which would be printed as it is. Write {{name}}")
    return value


def _outcomes(value: Any) -> Any:
    listed = [value] if isinstance(value, dict) else value
    if not isinstance(listed, list) or not 1 <= len(listed) <= _MAX_OUTCOMES:
        raise ValueError(f"must be a list of 1 to {_MAX_OUTCOMES} tables, like [{{ crowns = 5 }}]")
    return listed


Key = Annotated[str, BeforeValidator(_key)]
Title = Annotated[str, text(MAX_NAME)]
About = Annotated[str, text(MAX_REASON)]
_Amount = Annotated[str, readable(has_dice=True)]
_Figure = Annotated[str, readable(has_dice=False)]
_Cost = Annotated[str, readable(has_dice=False, is_cost=True)]
Months = Annotated[tuple[Annotated[int, BeforeValidator(_month)], ...], lines(len(MONTHS))]
_Lines = Annotated[tuple[Annotated[str, text(_MAX_LINE), BeforeValidator(_line)], ...], lines(20)]


class Needs(Section):
    """All of it must hold when the thing is done."""

    level: Annotated[int, whole(1, 1000)] | None = None
    scores: Annotated[
        dict[Key, Annotated[int, hundredths(MIN_SCORE, MAX_SCORE)]], table_of(20)
    ] = {}
    position: Key | None = None  # or a group
    serving: bool | None = None
    rank: Annotated[tuple[Title, ...], lines(20)] = ()  # any one of them
    months: Months = ()


class Commission(Section):
    branch: Annotated[Branch, BeforeValidator(lambda typed: fold(str(typed)))] | None = None
    rank: Title | None = None
    regiment: Title | None = None


class Effects(Section):
    crowns: _Amount = NOTHING
    social_points: _Amount = NOTHING
    scores: Annotated[dict[Key, Annotated[int, hundredths(-900, 900)]], table_of(20)] = {}
    gain: Key | None = None
    lose: Key | None = None  # a position, or whichever of a group is held
    commission: Commission | None = None
    dies: bool = False


class Outcome(Effects):
    up_to: Annotated[int, whole(-MAX_AMOUNT, MAX_AMOUNT)] | None = None
    lines: _Lines = ()


class Pursuit(Section):
    name: Title
    about: About | None = None
    weeks: Annotated[int, whole(1, WEEKS_IN_MONTH)] = 1
    cost: _Cost = NOTHING
    per_month: Annotated[int, whole(1, 100)] | None = None
    needs: Needs = Needs()
    roll: _Amount | None = None
    check: Key | None = None
    battle: Title | None = None
    modifier: Annotated[int, whole(-20, 20)] = 0
    outcomes: Annotated[tuple[Outcome, ...], BeforeValidator(_outcomes)] = (Outcome(),)
    guests: Annotated[int, whole(1, MAX_GUESTS)] | None = None  # with these it is a party
    least_guests: Annotated[int, whole(0, MAX_GUESTS)] = 0
    guest_cost: _Cost = NOTHING
    rival: bool = False  # with one it is a challenge
    most_stake: Annotated[int, whole(0, MAX_AMOUNT)] = 0
    winner: Effects = Effects()
    loser: Effects = Effects()
    fatal_margin: Annotated[int, whole(0, 5)] | None = None

    @property
    def is_company(self) -> bool:
        """Whether it is done together, by invitation."""
        return self.rival or self.guests is not None

    @property
    def has_outcomes(self) -> bool:
        """Whether it has more than the empty outcome, which it gets if the rules give none."""
        return self.outcomes != (Outcome(),)

    @property
    def is_everyday(self) -> bool:
        """Whether it takes one week, is done alone, and puts no life, position or rank at stake."""
        if self.weeks != 1 or self.is_company or self.battle:
            return False
        return not any(
            each.dies or each.gain or each.lose or each.commission for each in self.outcomes
        )

    @property
    def possible_effects(self) -> tuple[Effects, ...]:
        return (*self.outcomes, self.winner, self.loser)

    def __hash__(self) -> int:
        """Hash by identity, so that what is worked out from it can be cached. It never changes."""
        return id(self)

    def outcome_of(self, total: int) -> Outcome:
        """The first outcome whose `up_to` is at least the total, or the Result."""
        return next(each for each in self.outcomes if each.up_to is None or total <= each.up_to)


class Position(Section):
    name: Title
    about: About | None = None
    group: Key | None = None
    open: bool = False
    needs: Needs = Needs()
    price: _Cost = NOTHING
    seats: Annotated[int, whole(1, 5000)] | None = None
    term: Annotated[int, whole(1, 1200)] | None = None
    crowns: _Figure = NOTHING
    social_points: _Figure = NOTHING

    @property
    def group_name(self) -> str:
        """Its group as players read it, which is empty if it has none."""
        return (self.group or "").replace("_", " ")
