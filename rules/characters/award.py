"""A GM's adjustment of Crowns or Social Points, as the Gazette needs it."""

from dataclasses import dataclass
from typing import Literal

from rules.frame import Total, Words


@dataclass(frozen=True)
class Award:
    crowns: Total
    social_points: Total
    reason: Words
    kind: Literal["award"] = "award"
