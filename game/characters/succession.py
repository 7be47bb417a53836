"""When a member's next character is a GM's to give, since each brings new dice and a new purse."""

from dataclasses import dataclass
from datetime import timedelta

from db import ledger, states
from db import questions as stored_questions
from db.actions import Action
from db.campaigns import Campaign
from game.core import questions
from game.core.intents import Begin
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from rules.characters.character import Character
from rules.company.gathering import Attended, CalledOff
from rules.numbers import crowns_text
from rules.racing.bets import Settled

PETITION_LIFETIME = timedelta(days=7)

# The actions in which Crowns pass between characters, or are put up for that.
_DEALINGS = {
    "pay", "bet", "enter", "withdraw", "race", "cancel_race",
    "attend", "gathering", "leave_gathering", "end_gathering",
}  # fmt: skip


@dataclass(frozen=True)
class Petition:
    """A member's request for a character, which waits for a GM."""

    id: int
    player: str
    name: str
    why: str | None  # it is needed, unless that has to do with an erasure


@dataclass(frozen=True)
class Petitioned(Report):
    campaign: Campaign
    petition: Petition
    is_repeat: bool


def needs_a_gm(scene: Scene, member: str) -> bool:
    if states.played_by(scene.reader, scene.campaign.id, member):
        return own_reason(scene, member) is not None
    return _follows_an_erasure(scene)


def own_reason(scene: Scene, member: str) -> str | None:
    """Judge the characters that a member has given up since last getting one."""
    own = states.played_by(scene.reader, scene.campaign.id, member)
    for character in own:
        if character.retired_in is None:  # it lives, or its death was not its player's choice
            continue
        if _last_set(scene, character.id, "status") < _last_set(scene, own[-1].id, "id"):
            continue
        if character.retired_in == scene.campaign.month:
            how = "retired" if character.status == "retired" else "chose a fatal risk"
            return f"{character.name} {how} this month."
        if reason := _unsettled(scene, character):
            return reason
    return None


def _follows_an_erasure(scene: Scene) -> bool:
    """Nothing tells a forgotten player from a newcomer, so the next newcomer answers for him."""
    campaign = scene.campaign
    if ledger.orphaned_in(scene.reader, campaign.id, campaign.month):
        return True
    first_characters = {each.player: each.id for each in reversed(scene.listed()) if each.player}
    last_arrival = _last_set(scene, max(first_characters.values(), default=0), "id")
    return any(
        _unsettled(scene, character)
        for character in states.ownerless(scene.reader, campaign.id)
        if (character.is_alive or character.retired_in)
        and _last_set(scene, character.id, "is_ownerless") > last_arrival
    )


def _last_set(scene: Scene, character: int, field: str) -> int:
    return ledger.last_to_set(scene.reader, scene.campaign.id, character, field)


def _unsettled(scene: Scene, character: Character) -> str | None:
    if character.debt:
        return f"{character.name} left owing {crowns_text(character.debt)}."
    career = ledger.in_effect_for_character(
        scene.reader, scene.campaign.id, character.id, after=0, last=scene.last_action
    )
    given = -sum(map(_received, career))
    if given > 0:
        return f"{character.name} paid or staked {crowns_text(given)} more than came back."
    return None


def _received(action: Action) -> int:
    """What one character had from others in an action. It is negative if they had it from him."""
    if action.kind in _DEALINGS:
        before = action.changes[0].before or {}
        after = action.changes[0].after or {}
        return int(after.get("crowns", 0) - before.get("crowns", 0))
    return (
        sum(event.returned for _, event in action.events(Settled))
        + sum(event.returned for _, event in action.events(CalledOff))
        + sum(event.winnings for _, event in action.events(Attended))
    )


def petition(turn: Turn, member: str, name: str) -> Petitioned:
    """It is kept as a question is: no part of the game, and gone with an erasure."""
    is_repeat = close_petition(turn, member)
    number = questions.put(
        turn.transaction,
        turn.request,
        turn.campaign.id,
        Begin(name, is_sent=True),
        lifetime=PETITION_LIFETIME,
    )
    sent = Petition(number, member, name, own_reason(turn, member))
    return Petitioned(turn.campaign, sent, is_repeat)


def petitions(scene: Scene) -> list[Petition]:
    sent = stored_questions.sent_to_gms(scene.reader, scene.campaign.id, scene.request.seconds)
    return [Petition(number, asker, name, own_reason(scene, asker)) for number, asker, name in sent]


def close_petition(turn: Turn, member: str) -> bool:
    """Tell whether the member had one."""
    own = [each for each in petitions(turn) if each.player == member]
    for each in own:
        stored_questions.remove(turn.transaction, each.id)
    return bool(own)
