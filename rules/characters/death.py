"""What the ledger keeps of a death. These are public, even when the roll was secret."""

from dataclasses import dataclass
from typing import Literal

from rules.frame import Name, Words


@dataclass(frozen=True)
class Died:
    name: Name
    cause: Words = ""
    kind: Literal["died"] = "died"


@dataclass(frozen=True)
class Loss:
    """What somebody else's death or retirement has ended."""

    name: Name  # of the one who is gone
    is_death: bool
    ended: Literal["loan", "entry"]
    subject: Name  # the mount, or the race
    kind: Literal["loss"] = "loss"
