"""Getting out of a gathering: leaving it, being turned away, and its being called off."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.core.reports import Receipt
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.characters.character import Character
from rules.characters.order import Order
from rules.company.company import order_of, sent_home
from rules.company.gathering import Attendee, Ending, Gathering
from rules.errors import NotAllowed, Refusal


@dataclass(frozen=True)
class Noted(Receipt):
    """The card tells the others, so this is for the member alone."""


@dataclass(frozen=True)
class Answered(Receipt):
    """A word about a challenge, which the other side is to hear."""

    told: tuple[str, ...] = ()


def players_to_tell(scene: Scene, gathering: Gathering) -> tuple[str, ...]:
    """The players of those in a challenge, but for the member who acts."""
    sheets = [scene.character(number) for number in gathering.characters]
    players = [each.player for each in sheets if each.player and not scene.plays(each)]
    return tuple(dict.fromkeys(players))


def require_same_pace(scene: Scene, gathering: Gathering) -> None:
    if scene.pace == "orders" and not gathering.week:
        raise Refusal(
            f"{gathering.title} has no week, and the campaign is now played by post.",
            "Its host can call it off, and invite again.",
        )


def find_open(scene: Scene, number: int) -> Gathering:
    gathering = scene.get(Gathering, number)
    if gathering.status != "open":
        raise Refusal(
            f"{gathering.title} is over. {gathering.ending}", "See /play for what is open."
        )
    return gathering


def require_host(scene: Scene, gathering: Gathering, what: str) -> None:
    if not scene.is_gm and not scene.plays(scene.character(gathering.host.character)):
        raise NotAllowed(f"Only {gathering.host.name} or a GM may {what}.")


def require_orders_open(scene: Scene, gathering: Gathering) -> None:
    if gathering.week:
        scene.require_orders_open()


def leave(turn: Turn, number: int, who: Who = None) -> Receipt:
    """A guest leaves a party. After a challenge is accepted, both must ask to call it off."""
    gathering = find_open(turn, number)
    require_orders_open(turn, gathering)
    if turn.is_gm and not (who or turn.active):
        raise Refusal("You play nobody here.", "Tap More… to call it off, or turn a guest away.")
    character = turn.own_character(who or _own_attendee(turn, gathering))
    attendee = gathering.attendee(character.id)
    if attendee is None:
        raise Refusal(f"{character.name} is not going to {gathering.title}.")
    if not gathering.is_accepted:
        if attendee is gathering.host:
            raise Refusal(f"{character.name} is the host.", "Tap More…, and then Call it off.")
        _means_to_free(turn, gathering, attendee)
        return Noted(turn.record("leave_gathering", _drop_out(turn, gathering, attendee)))
    if any(each.wants_off for each in gathering.company if each is not attendee):
        _means_to_free(turn, gathering, *gathering.company)
        end(turn, gathering, "Both have thought better of it.")
        return Noted(turn.record("end_gathering", f"{gathering.title} is off, as both wish"))
    if attendee.wants_off:
        raise Refusal(f"{character.name} has asked already.", "Now the other must ask too.")
    turn.draft.update(gathering, gathering.with_attendee(replace(attendee, wants_off=True)))
    turn.draft.touch(character)
    return Answered(
        turn.record("leave_gathering", f"{character.name} would call off {gathering.title}"),
        details=("It goes ahead unless the other taps “Ask to call it off” on its card too.",),
        told=players_to_tell(turn, gathering),
    )


def decline(turn: Turn, number: int) -> Receipt:
    gathering = find_open(turn, number)
    if gathering.rival is None:
        raise Refusal("A party needs no answer from those who do not come.")
    rival = turn.own_character(gathering.rival)
    if gathering.is_accepted:
        raise Refusal(f"{rival.name} has accepted, and neither may now withdraw alone.")
    require_orders_open(turn, gathering)
    _means_to_free(turn, gathering, gathering.host)
    end(turn, gathering, f"{rival.name} has declined.", status="declined")
    return turn.receipt(
        "end_gathering",
        f"{rival.name} declines the challenge: {gathering.title}",
        "It costs nothing.",
    )


def call_off(turn: Turn, number: int) -> Receipt:
    gathering = find_open(turn, number)
    require_host(turn, gathering, "call it off")
    require_orders_open(turn, gathering)
    if gathering.is_accepted:
        turn.require_gm("call off a challenge that has been accepted")
    _means_to_free(turn, gathering, gathering.host)
    is_host = turn.plays(turn.character(gathering.host.character))
    end(turn, gathering, _withdrawn(gathering) if is_host else "A GM has cancelled it.")
    return turn.receipt("end_gathering", f"{gathering.title} is called off")


def turn_away(turn: Turn, number: int, guest: int) -> Receipt:
    gathering = find_open(turn, number)
    require_host(turn, gathering, "turn a guest away")
    require_orders_open(turn, gathering)
    attendee = gathering.attendee(guest)
    if gathering.rival or attendee is None or attendee is gathering.host:
        raise Refusal(f"That is no guest of {gathering.title}.")
    _means_to_free(turn, gathering, attendee)
    why = f"{gathering.host.name} has turned {attendee.name} away."
    _send_home(turn, gathering, attendee, why, goes_on=True)
    after = replace(gathering.without(guest), turned_away=(*gathering.turned_away, guest))
    turn.draft.update(gathering, after)
    return turn.receipt("leave_gathering", f"{attendee.name} is turned away from {gathering.title}")


def release(turn: Turn, character: Character, keeping: Collection[Order]) -> Character:
    """Take a character out of the gatherings whose weeks he is about to give to other orders.

    Each is an action of its own, since it is public and his new orders are not.
    """
    kept = {each.gathering for each in keeping}
    for order in character.orders:
        if order.gathering and order.gathering not in kept:
            gathering = turn.get(Gathering, order.gathering)
            attendee = gathering.attendee(character.id)
            if gathering.is_accepted:
                raise Refusal(
                    f"Week {gathering.week} is pledged to {gathering.title}, from which neither "
                    "may withdraw alone.",
                    "Change the other weeks one by one, or ask on its card to call it off.",
                )
            if attendee and gathering.status == "open":
                summary = _drop_out(turn, gathering, attendee)
                turn.record("leave_gathering", summary, is_last=False)
                character = turn.get(Character, character.id)
    return character


def end(turn: Turn, gathering: Gathering, why: str, status: Ending = "cancelled") -> None:
    """Give back what was pledged, free everybody's week, and tell them."""
    for attendee in gathering.company:
        _send_home(turn, gathering, attendee, why)
    turn.draft.update(gathering, replace(gathering, status=status, ending=why))


def _means_to_free(turn: Turn, gathering: Gathering, *attendees: Attendee) -> None:
    for attendee in attendees:
        turn.watch.means_to_drop(attendee.character, [order_of(gathering, attendee)])


def _drop_out(turn: Turn, gathering: Gathering, attendee: Attendee) -> str:
    """Return the summary."""
    if attendee.character == gathering.host.character:
        end(turn, gathering, _withdrawn(gathering))
        return f"{gathering.title} is called off"
    _send_home(turn, gathering, attendee, f"{attendee.name} has sent regrets.", goes_on=True)
    turn.draft.update(gathering, gathering.without(attendee.character))
    return f"{attendee.name} will not come to {gathering.title}"


def _withdrawn(gathering: Gathering) -> str:
    what = "challenge" if gathering.rival else "invitation"
    return f"{gathering.host.name} has withdrawn the {what}."


def _send_home(
    turn: Turn, gathering: Gathering, attendee: Attendee, why: str, *, goes_on: bool = False
) -> None:
    character = turn.current(Character, attendee.character)
    change = sent_home(character, gathering, attendee, why, goes_on=goes_on)
    turn.draft.update(character, change.character, change.event)


def _own_attendee(scene: Scene, gathering: Gathering) -> int | None:
    """The member's character who could leave. Of several, it is the active one if that is one."""
    own = {each.id for each in scene.own_characters()}
    going = [each for each in gathering.company if each.character in own]
    could_leave = gathering.company if gathering.is_accepted else gathering.guests
    likeliest = [each for each in going if each in could_leave and not each.wants_off] or going
    numbers = [each.character for each in likeliest]
    is_active = scene.active and scene.active.id in numbers
    return numbers[0] if numbers and not is_active else None
