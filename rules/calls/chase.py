"""What a day's hunting meets, for a GM who has nothing prepared."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.checks.check import Difficulty
from rules.frame import EQUESTRIAN, HUNTING


@dataclass(frozen=True)
class Stage:
    reason: str
    ability: str
    difficulty: Difficulty = "ordinary"


# Posted controls hold these keys. The first five make a whole chase, as easy as it is hard.
STAGES = {
    "covert": Stage("The covert", HUNTING, "easy"),
    "gate": Stage("A five-barred gate", EQUESTRIAN),
    "scent": Stage("The lost scent", HUNTING),
    "brook": Stage("The brook", EQUESTRIAN, "hard"),
    "kill": Stage("The kill", HUNTING),
    "gallop": Stage("A long gallop", EQUESTRIAN, "easy"),
    "view": Stage("A view halloo", HUNTING, "easy"),
    "hedge": Stage("A blind hedge", EQUESTRIAN, "hard"),
    "home": Stage("The ride home", EQUESTRIAN, "easy"),
}


def suggestions(met: Sequence[str], count: int) -> dict[str, Stage]:
    """What might come after the stages with these reasons, the likeliest first."""
    keys = list(STAGES)
    last = max((keys.index(key) for key in keys[:5] if STAGES[key].reason in met), default=-1)
    ahead = keys[last + 1 :] + keys[: last + 1]
    unmet_first = sorted(ahead, key=lambda key: STAGES[key].reason in met)
    return {key: STAGES[key] for key in unmet_first[:count]}
