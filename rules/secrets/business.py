"""What others may know of a secret that counts: only what the sheet would tell them anyway."""

from dataclasses import dataclass
from typing import Literal

from rules.book.rulebook import Rulebook
from rules.characters.character import Character, ScoreMoved
from rules.frame import Total, UserId


@dataclass(frozen=True)
class PrivateBusiness:
    """Secrets of releases 1 to 3 have none of these, and so stay wholly hidden."""

    scores: tuple[ScoreMoved, ...]
    social_points: Total
    crowns: Total
    booked_by: UserId | None = None  # whose secret it is, and who is shown the roll instead
    kind: Literal["private_business"] = "private_business"


def private_business(
    rulebook: Rulebook, before: Character, after: Character, member: str | None
) -> PrivateBusiness | None:
    """The effects of a member's secret on a sheet, if it had any."""
    scores = tuple(
        ScoreMoved(ability.name, before.scores[key], after.scores[key])
        for key, ability in rulebook.abilities.items()
        if before.scores.get(key) != after.scores.get(key)
    )
    points = after.social_points - before.social_points
    crowns = after.crowns - before.crowns
    return PrivateBusiness(scores, points, crowns, member) if scores or points or crowns else None
