"""Rolling a check that the GM has called for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from db.states import Listed
from game.calls.call import card, find_open, require_callable
from game.core import cast
from game.core.reports import MENU, Page, Report, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from game.post.spending import Outing
from game.secrets.secrets import withhold
from rules.calls.call import MAX_CALLED, Answer, Call
from rules.calls.chase import Stage
from rules.characters.character import Character
from rules.checks.check import Check, make_check
from rules.checks.hunt_and_ride import headline
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.names import some_of
from rules.stable.mounts import ridden, usual_mount


@dataclass(frozen=True)
class Absentees(Report):
    campaign: int
    call: int
    page: Page[Listed]
    awaited: list[str]


@dataclass(frozen=True)
class Answered(Report):
    outing: Outing
    call: Call


@dataclass(frozen=True)
class SeveralRolled(Report):
    rolls: list[Report]


def answer(
    turn: Turn,
    number: int,
    absentee: int | None = None,
    *,
    entered_dice: str | None = None,
    is_last: bool = True,
) -> Answered:
    dice = turn.dice(entered_dice=entered_dice)
    call = find_open(turn, number)
    character = turn.own_character(call.character or absentee or _own_among(turn, call))
    if call.called and character.id not in call.called:
        names = some_of([each.name for each in card(turn, number).called])
        advice = "A GM can call you to the next. See /play for what you can do meanwhile."
        raise Refusal(f"This call is for {names}.", advice)
    if str(character.id) in call.answers:
        raise Refusal(f"{character.name} has rolled already.", "Each rolls once. See /play.")
    stage = Stage(call.reason, call.ability, call.difficulty)
    after, check = roll(turn, character, stage, dice)
    turn.draft.update(character, after, check)
    answered = {str(character.id): Answer(character.name, check.result, check.points)}
    call = turn.draft.update(call, replace(call, answers=call.answers | answered))
    summary = headline(turn.rulebook, character.name, check, is_called=True)
    return Answered(Outing(turn.record("answer", summary, is_last=is_last), after, check), call)


def answer_for_the_rest(turn: Turn, number: int) -> SeveralRolled:
    """Each roll is an action of its own, so that one can be undone alone."""
    turn.require_gm("roll for somebody else")
    awaited = card(turn, find_open(turn, number).id).awaited[:MAX_CALLED]
    if not awaited:
        raise Refusal("Everybody has rolled.", "Tap Next or Finish on the card.")
    return SeveralRolled(
        [answer(turn, number, each.id, is_last=each is awaited[-1]) for each in awaited]
    )


def roll_in_secret(turn: Turn, stage: Stage, *, company: Sequence[int]) -> SeveralRolled:
    """The GM rolls at once, and no card is posted. With nobody named, the whole party is meant."""
    turn.require_gm("call for a check")
    party = [each.id for each in cast.living(turn) if each.player]
    called = require_callable(turn, company or party)
    if not called:
        raise Refusal("Nobody has a character yet.", "Name an NPC, or wait for the players.")
    rolls: list[Report] = []
    for character in called:
        after, check = roll(turn, character, stage, turn.dice())
        summary = headline(turn.rulebook, character.name, check, is_called=True)
        is_last = character is called[-1]
        if turn.plays(character):  # or a GM could choose which of his own rolls count
            turn.draft.update(character, after, check)
            stamp = turn.record("answer", summary, secret=True, is_last=is_last)
            rolls.append(Outing(stamp, after, check))
        else:
            rolls.append(withhold(turn, character, check, summary, is_last=is_last))
    return SeveralRolled(rolls)


def roll(turn: Turn, character: Character, stage: Stage, dice: Dice) -> tuple[Character, Check]:
    riding = None
    if turn.rulebook.require_practised(stage.ability) == EQUESTRIAN:
        mount = usual_mount(character, turn.stable(character))
        turn.draft.touch(mount)
        riding = ridden(turn.rulebook, mount)
    return make_check(
        turn.rulebook,
        character,
        stage.ability,
        dice.roll(),
        dice,
        mount=riding,
        reason=stage.reason,
        difficulty=stage.difficulty,
    )


def absentees(scene: Scene, number: int, page: int = 0) -> Absentees:
    scene.require_gm("roll for somebody else")
    call = find_open(scene, number)
    absent = [
        each
        for each in cast.for_menu(scene)
        if str(each.id) not in call.answers and (each.id in call.called or not call.called)
    ]
    if not absent:
        raise Refusal("Everybody has rolled.", "Tap Next or Finish on the card.")
    awaited = [each.name for each in card(scene, number).awaited]
    return Absentees(scene.campaign.id, number, page_of(absent, page, MENU), awaited)


def _own_among(scene: Scene, call: Call) -> int | None:
    """The member's character who is called and has yet to roll. None is the active one."""
    due = [
        each.id
        for each in (scene.own_characters() if call.company else ())
        if each.id in call.called and each.is_alive and str(each.id) not in call.answers
    ]
    return None if not due or (scene.active and scene.active.id in due) else due[0]
