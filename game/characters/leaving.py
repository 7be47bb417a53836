"""What ends when a character dies or retires."""

from dataclasses import dataclass, replace
from typing import Literal

from game.core.intents import Kill
from game.core.reports import Question, Recorded
from game.core.turn import Turn
from game.stable.stable import change_of_mount
from rules.characters.character import Character
from rules.characters.death import Died, Loss
from rules.names import clean_reason, is_whole


@dataclass(frozen=True)
class Obituary(Recorded):
    character: Character
    cause: str
    ended: list[str]


def kill(turn: Turn, who: str | int, cause: str | None) -> Obituary | Question:
    turn.require_gm()
    character = turn.own_character(who)
    cause = clean_reason(cause)
    lapsing = [
        f"⚠️ The ruling on week {order.week} would lapse, as the dead carry out no orders: "
        f"{order.ruling.line or 'it has no line'}."
        for order in character.orders
        if order.ruling
    ]
    lines = ["The obituary is posted at once.", *lapsing]
    is_guessed = isinstance(who, str) and not is_whole(who, character.name)
    if (is_guessed or lapsing) and not turn.has_confirmed(lines):
        return turn.ask(Kill(character.id, cause), f"Kill {character.name}?", "Kill", *lines)
    dead = turn.draft.update(character, replace(character, status="dead"))
    ended = end_career(turn, dead, cause)
    dead = turn.draft.latest(dead)  # with the fees and stakes that have come back
    summary = f"{dead.name} dies: {cause}" if cause else f"{dead.name} dies"
    return Obituary(turn.record("kill", summary), dead, cause, ended)


def end_career(turn: Turn, character: Character, cause: str = "") -> list[str]:
    """End orders, places on cards, and loans, and say what others should know of it."""
    character = turn.draft.latest(character)
    events = [Died(character.name, cause)] if character.status == "dead" else []
    turn.draft.update(
        character,
        replace(
            character, orders=(), repeats_orders=False, later_orders=None, spare=(), positions={}
        ),
        *events,
    )
    news = []
    if events and any(order.ruling for order in character.orders):
        news.append("A ruling that awaited the month's end lapses.")
    for feature in turn.features:
        news += feature.leave(turn, character)
    return news + _end_loans(turn, character)


def tell_of_loss(
    turn: Turn, gone: Character, other: int, ended: Literal["loan", "entry"], subject: str
) -> None:
    """Put what a death or a retirement has ended into another character's history."""
    if other != gone.id:
        sheet = turn.current(Character, other)
        loss = Loss(gone.name, is_death=gone.status == "dead", ended=ended, subject=subject)
        turn.draft.update(sheet, sheet, loss)


def _end_loans(turn: Turn, character: Character) -> list[str]:
    news = []
    for mount in map(turn.draft.latest, turn.stable(character)):
        if mount.borrower:
            borrower = turn.current(Character, mount.borrower)
            tell_of_loss(turn, character, mount.owner, "loan", mount.name)
            tell_of_loss(turn, character, borrower.id, "loan", mount.name)
            turn.draft.update(mount, replace(mount, borrower=None))
            news.append(f"The loan of {mount.name} ends.")
            news += change_of_mount(turn, borrower, mount)
    return news
