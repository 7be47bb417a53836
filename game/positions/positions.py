"""Taking and leaving positions."""

from game.core.intents import LeavePosition, TakePosition
from game.core.reports import Question, Receipt
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.book.chapters import Position
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import either
from rules.numbers import amounts_text, counted, crowns_text
from rules.positions import positions

_BAR = "It cannot be taken again this month or next."


def acts_as_gm(scene: Scene, character: Character) -> bool:
    """A GM who taps for his own character is its player."""
    return scene.is_gm and not (scene.request.is_tap and scene.plays(character))


def position_of(scene: Scene, key: str) -> Position:
    """Look up the key that a control or a question has kept."""
    if key not in scene.rulebook.positions:
        raise Refusal("The rules no longer have that position.")
    return scene.rulebook.positions[key]


def with_position(scene: Scene, character: Character, key: str, *, by_gm: bool) -> Character:
    if by_gm:
        return positions.gain(scene.rulebook, character, key, scene.season, by_gm=True)
    return positions.take(scene.rulebook, character, key, scene.season)


def without_position(scene: Scene, character: Character, key: str, *, by_gm: bool) -> Character:
    position = position_of(scene, key)
    if key not in character.positions:
        raise Refusal(f"{character.name} does not have {position.name}.")
    if by_gm:
        return positions.lose(character, [key])
    if not position.open:
        raise Refusal(f"{position.name} is not to be left at will.", "Ask a GM.")
    after, _ = positions.leave(scene.rulebook, character, key)
    return after


def take_or_leave(turn: Turn, typed: str, *, leaves: bool, who: Who) -> Receipt | Question:
    key = turn.rulebook.find_position(typed)
    return leave(turn, who, key) if leaves else take(turn, who, key)


def take(
    turn: Turn, who: Who, key: str, shown_price: int | None = None, *, by_gm: bool | None = None
) -> Receipt | Question:
    """`shown_price` is the one that the tapped button promised."""
    character, by_gm = _acting_for(turn, who, by_gm=by_gm)
    position = position_of(turn, key)
    after = with_position(turn, character, key, by_gm=by_gm)
    price = character.crowns - after.crowns
    if shown_price not in (None, price):
        raise Refusal(
            f"{position.name} now costs {crowns_text(price)}, so nothing has changed.",
            "Tap Take again to pay that.",
        )
    details = [f"It costs {crowns_text(price)}."] if price else []
    if monthly := amounts_text(*positions.monthly(turn.rulebook, character, position)):
        details.append(f"At each month's end, from this one: {monthly}.")
    if position.term:
        details.append(f"Its term is {counted(position.term, 'month')}, counting this one.")
    given_up = [
        each.name
        for held, each in positions.held(turn.rulebook, character).items()
        if held not in after.positions
    ]
    former = either(given_up, "and")
    if given_up:
        lines = [f"{character.name} would give up {former}. {_BAR}", *details]
        if not turn.has_confirmed(lines):
            title = f"Give up {former} for {position.name}?"
            intent = TakePosition(character.id, key, by_gm)
            return turn.ask(intent, title, "Give" if by_gm else "Take", *lines)
    turn.draft.update(character, after)
    summary = f"{character.name} {'is given' if by_gm else 'takes'} {position.name}"
    if given_up:
        summary += f", in place of {former}"
    return turn.receipt("take_position", summary, *details, *_purse(character, after))


def leave(turn: Turn, who: Who, key: str, *, by_gm: bool | None = None) -> Receipt | Question:
    character, by_gm = _acting_for(turn, who, by_gm=by_gm)
    position = position_of(turn, key)
    after = without_position(turn, character, key, by_gm=by_gm)
    paid = character.crowns - after.crowns
    owed = after.debt - character.debt
    details = [_BAR]
    if paid or owed:
        dues = f"This month's dues take {crowns_text(paid)} from the purse"
        details.insert(0, f"{dues}, and leave {owed:,} owing." if owed else f"{dues}.")
        if not turn.has_confirmed(details):
            title = f"Have {character.name} leave {position.name}?"
            return turn.ask(LeavePosition(character.id, key, by_gm), title, "Leave", *details)
    turn.draft.update(character, after)
    summary = f"{character.name} {'loses' if by_gm else 'leaves'} {position.name}"
    return turn.receipt("leave_position", summary, *details, *_purse(character, after))


def _acting_for(turn: Turn, who: Who, *, by_gm: bool | None) -> tuple[Character, bool]:
    """A confirmation says `by_gm`, as it is a tap whether or not its question came of one."""
    if by_gm:
        turn.require_gm("give a position, or take one away")
    character = turn.own_character(who)
    return character, acts_as_gm(turn, character) if by_gm is None else by_gm


def _purse(before: Character, after: Character) -> list[str]:
    if before.crowns == after.crowns:
        return []
    return [f"{before.name}'s purse: {before.crowns:,} → {after.crowns:,}."]
