"""What a month's end sets down for its Gazette, since it cannot be looked up afterwards."""

from collections import Counter

from game.core.turn import Turn
from game.gazette import article
from rules.characters.character import Character
from rules.gazette.press import WentToPress
from rules.month.schedule import DeadlineUsed


def go_to_press(
    turn: Turn, living: list[Character], used: DeadlineUsed | None
) -> WentToPress | None:
    """Note the article, the next deadline and the free seats, if there are any."""
    schedule = turn.campaign.schedule
    due_at = used.next_due_at if used else turn.campaign.due_at
    sheets = map(turn.draft.latest, living)
    held = Counter(key for each in sheets if each.is_alive for key in each.positions)
    free_seats = {
        key: position.seats - held[key]
        for key, position in turn.rulebook.positions.items()
        if position.seats and position.seats > held[key]
    }
    noted = WentToPress(
        article=article.text_of(turn) or None,
        due_at=due_at if schedule else None,
        timezone=schedule.timezone if schedule else None,
        free_seats=free_seats or None,
    )
    return None if noted == WentToPress() else noted
