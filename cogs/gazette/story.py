"""One thing that the Gazette has to tell. It goes on the front page or in a column, never both."""

from enum import IntEnum, auto
from typing import NamedTuple


class Interest(IntEnum):
    """What may lead an issue, the greatest first."""

    DEATH = auto()
    YEAR = auto()
    HONOUR = auto()
    DUEL = auto()
    OFFICE = auto()
    UPSET = auto()
    LEADER = auto()
    SPORT = auto()
    RISING = auto()
    UNMOVED = auto()
    NOTHING = auto()

    @property
    def is_rare(self) -> bool:
        return self <= Interest.LEADER


class Story(NamedTuple):
    heading: str | None  # of its column; with none, it is told only if the front page has room
    text: str
    interest: Interest | None = None  # with none, it never leads


ARTICLE = "✒️ From the Editor"
DEATHS = "🕯️ Deaths"
CHALLENGES = "🤺 Challenges"
TURF = "🏇 The Turf"
FRONT = "⚔️ From the Front"
COMMISSIONS = "🎖️ Commissions"
POSITIONS = "🗝️ Positions"
PARTIES = "🥂 In Company"
TRIUMPHS = "🏆 Triumphs"
DISGRACES = "🙈 Disgraces"
PURSUITS = "🎩 Out and About"
RULINGS = "🖋️ Heard in the Clubs"
PRESS = "📜 From Our Correspondents"
TOWN = "☕ About Town"
STANDINGS = "👑 The Standings"
YEAR = "🌿 The Year in Review"
COMING = "📅 What Is Coming"

# In the order of printing.
HEADINGS = (
    ARTICLE, DEATHS, CHALLENGES, TURF, FRONT, COMMISSIONS, POSITIONS, PARTIES, TRIUMPHS, DISGRACES,
    PURSUITS, RULINGS, PRESS, TOWN, STANDINGS, YEAR, COMING,
)  # fmt: skip
