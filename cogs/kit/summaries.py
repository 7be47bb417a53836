"""How much an action's summary tells, which decides what a list of actions shows of it."""

from enum import Enum, auto

from db.actions import Action, ActionKind
from rules.characters.award import Award


class _Summary(Enum):
    WHOLE_STORY = auto()  # it is news of the month, and there is nothing to add
    HEADLINE = auto()  # it is news of the month, and a history adds the figures
    ROUTINE = auto()  # it is no news, and there is nothing to add


# Any other kind of action is told by its events.
_SUMMARIES: dict[ActionKind, _Summary] = {
    "adjust": _Summary.WHOLE_STORY,
    "commission": _Summary.WHOLE_STORY,
    "lend": _Summary.WHOLE_STORY,
    "recall": _Summary.WHOLE_STORY,
    "recurring": _Summary.WHOLE_STORY,
    "bet": _Summary.HEADLINE,
    "buy": _Summary.HEADLINE,
    "create": _Summary.HEADLINE,
    "enter": _Summary.HEADLINE,
    "leave_position": _Summary.HEADLINE,
    "pay": _Summary.HEADLINE,
    "retire": _Summary.HEADLINE,
    "sell": _Summary.HEADLINE,
    "take_position": _Summary.HEADLINE,
    "attend": _Summary.ROUTINE,
    "book": _Summary.ROUTINE,
    "call": _Summary.ROUTINE,
    "choose": _Summary.ROUTINE,
    "close_call": _Summary.ROUTINE,
    "invite": _Summary.ROUTINE,
    "open_race": _Summary.ROUTINE,
    "ready": _Summary.ROUTINE,
    "rename": _Summary.ROUTINE,
    "ruling": _Summary.ROUTINE,
}


def summary_says_all(action: Action) -> bool:
    """Whether the action's events and changes would only repeat its summary."""
    return _SUMMARIES.get(action.kind) in (_Summary.WHOLE_STORY, _Summary.ROUTINE)


def summary_is_news(action: Action) -> bool:
    """Whether an account of the month gives the action's summary in place of its events."""
    if action.events(Award):  # one summary can cover many characters, and the award is their own
        return False
    return _SUMMARIES.get(action.kind) in (_Summary.WHOLE_STORY, _Summary.HEADLINE)
