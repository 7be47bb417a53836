"""Checks that the GM calls for. They take no week."""

from dataclasses import dataclass, replace

from db.states import Listed
from game.core import cast
from game.core.reports import MENU, Page, Receipt, Recorded, Report, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from game.post.spending import Outing
from rules.calls.call import Answer, Call
from rules.characters.character import Character
from rules.checks.check import make_check
from rules.checks.hunt_and_ride import headline
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.names import clean_reason, some_of
from rules.numbers import amounts_text
from rules.stable.mounts import ridden, usual_mount


@dataclass(frozen=True)
class CallCard(Report):
    campaign: int
    call: Call
    character: Character | None


@dataclass(frozen=True)
class Called(Recorded):
    card: CallCard


@dataclass(frozen=True)
class Absentees(Report):
    campaign: int
    call: int
    page: Page[Listed]


def call_for(turn: Turn, ability: str, who: str | None = None, reason: str | None = None) -> Called:
    turn.require_gm()
    key = turn.rulebook.find_practised(ability)
    character = turn.own_character(who) if who is not None else None
    name = turn.rulebook.abilities[key].name
    number = turn.next_id(Call)
    call = Call(number, name, key, clean_reason(reason), character.id if character else None)
    turn.draft.add(call)
    turn.draft.touch(character)
    summary = f"The GM calls for {name} from {character.name if character else 'all comers'}"
    return Called(turn.record("call", summary), CallCard(turn.campaign.id, call, character))


def card(scene: Scene, number: int) -> CallCard:
    call = scene.get(Call, number)
    character = scene.get(Character, call.character) if call.character else None
    return CallCard(scene.campaign.id, call, character)


def answer(turn: Turn, number: int, absentee: int | None = None) -> Outing:
    rulebook = turn.rulebook
    call = _open(turn, number)
    character = turn.own_character(call.character or absentee)
    if str(character.id) in call.answers:
        raise Refusal(f"{character.name} has rolled already.", "Each rolls once.")
    riding = None
    if rulebook.require_practised(call.ability) == EQUESTRIAN:
        mount = usual_mount(character, turn.stable(character))
        turn.draft.touch(mount)
        riding = ridden(rulebook, mount)
    dice = turn.dice()
    after, check = make_check(
        rulebook, character, call.ability, dice.roll(), dice, mount=riding, reason=call.reason
    )
    turn.draft.update(character, after, check)
    answered = {str(character.id): Answer(character.name, check.result, check.points)}
    turn.draft.update(call, replace(call, answers=call.answers | answered))
    summary = headline(rulebook, character.name, check, is_called=True)
    return Outing(turn.record("answer", summary), after, check)


def close(turn: Turn, number: int) -> Receipt:
    turn.require_gm("close a call")
    call = _open(turn, number)
    turn.draft.update(call, replace(call, closed=True))
    summary = f"The call for {call.name} is closed"
    if call.reason:
        summary += f": {call.reason}"
    verdict = "Nobody rolled."
    if best := call.best:
        names = some_of([each.name for each in best])
        points = amounts_text(0, best[0].points) or "no Social Points"
        verdict = f"🏆 Best of the day: {names}, with Result {best[0].result} and {points}."
    return turn.receipt("close_call", summary, verdict)


def absentees(scene: Scene, number: int, page: int = 0) -> Absentees:
    scene.require_gm("roll for somebody else")
    call = _open(scene, number)
    absent = [each for each in cast.for_menu(scene) if str(each.id) not in call.answers]
    if not absent:
        raise Refusal("Everybody has rolled.", "Press Close to end the day.")
    return Absentees(scene.campaign.id, number, page_of(absent, page, MENU))


def _open(scene: Scene, number: int) -> Call:
    call = scene.get(Call, number)
    if not call.is_open:
        state = "closed" if call.closed else "answered"
        raise Refusal(f"That call has been {state}.", "Wait for the GM's next.")
    return call
