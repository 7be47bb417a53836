"""Checks that the GM calls for, singly or in a run. They take no week."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import states
from game.characters.adjustment import EVERYBODY, named_characters
from game.core import cast
from game.core.reports import Recorded, Report
from game.core.scene import Scene
from game.core.turn import Turn
from rules.calls.call import MAX_CALLED, MAX_RUN, Call
from rules.calls.chase import STAGES, Stage, suggestions
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import fold, some_of

_SUGGESTED = 4


@dataclass(frozen=True)
class CallCard(Report):
    campaign: int
    run: list[Call]  # this call comes last
    called: list[Character]
    awaited: list[Character]  # those who are called or have ridden so far, and have yet to roll

    @property
    def call(self) -> Call:
        return self.run[-1]


@dataclass(frozen=True)
class Finished(Recorded):
    run: list[Call]


@dataclass(frozen=True)
class Suggested(Report):
    """What a GM might call for: first, or after an earlier call."""

    campaign: int
    stages: dict[str, Stage]
    abilities: dict[str, str]  # their names, by key
    cast: list[states.Listed]
    chosen: tuple[int, ...]
    earlier: CallCard | None


def named(turn: Turn, who: str | None) -> list[int]:
    """The ids of those whom a GM has typed. With none, all comers are meant."""
    if who is None:
        return []
    found = named_characters(turn, who)
    is_everybody = fold(who) == EVERYBODY and [fold(each.name) for each in found] != [EVERYBODY]
    return [] if is_everybody else [each.id for each in found]


def summon(turn: Turn, stage: Stage, *, company: Sequence[int] = (), after: int = 0) -> CallCard:
    """Call for a check. One that comes `after` another closes it, and inherits its company."""
    turn.require_gm("call for a check")
    if after:
        earlier = _last_of_run(turn, after)
        turn.draft.update(earlier, replace(earlier, closed=True))
        meant = company or earlier.called
        company = [each for each in meant if turn.get(Character, each).is_alive]
        if meant and not company:
            raise Refusal("None of that company is left.", "Call others, or tap Finish.")
    called = require_callable(turn, company)
    is_alone = len(called) == 1 and not after
    call = Call(
        turn.next_id(Call),
        name=turn.rulebook.abilities[turn.rulebook.require_practised(stage.ability)].name,
        ability=stage.ability,
        reason=stage.reason,
        character=called[0].id if is_alone else None,
        company=None if is_alone else tuple(each.id for each in called) or None,
        difficulty=stage.difficulty,
        follows=after or None,
    )
    turn.draft.add(call)
    turn.draft.touch(*called)
    whom = some_of([each.name for each in called]) or "all comers"
    turn.record("call", f"The GM calls for {call.name} from {whom}")
    return card(turn, call.id)


def require_callable(scene: Scene, company: Sequence[int]) -> list[Character]:
    if len(company) > MAX_CALLED:
        raise Refusal(f"A call names up to {MAX_CALLED}.", "Name nobody, to call all comers.")
    return [scene.own_character(number) for number in dict.fromkeys(company)]


def stage_of(key: str) -> Stage:
    if key not in STAGES:
        raise Refusal("That is no longer suggested.", "See /play.")
    return STAGES[key]


def suggest(scene: Scene, *, company: Sequence[int] = (), after: int = 0) -> Suggested:
    scene.require_gm("call for a check")
    earlier = card(scene, _last_of_run(scene, after).id) if after else None
    if earlier and not company:
        company = earlier.call.called
    return Suggested(
        scene.campaign.id,
        stages=suggestions([each.reason for each in earlier.run] if earlier else [], _SUGGESTED),
        abilities={key: each.name for key, each in scene.rulebook.practised.items()},
        cast=cast.for_menu(scene),
        chosen=tuple(each.id for each in cast.living(scene) if each.id in company),
        earlier=earlier,
    )


def card(scene: Scene, number: int) -> CallCard:
    run = _run_to(scene, scene.get(Call, number))
    call = run[-1]
    expected = call.called or [int(key) for each in run for key in each.answers]
    sheets = states.several(scene.reader, Character, scene.campaign.id, list(expected))
    return CallCard(
        scene.campaign.id,
        run,
        called=[sheets[each] for each in call.called if each in sheets],
        awaited=[
            each for each in sheets.values() if each.is_alive and str(each.id) not in call.answers
        ],
    )


def close(turn: Turn, number: int) -> Finished:
    turn.require_gm("close a call")
    call = find_open(turn, number)
    closed = turn.draft.update(call, replace(call, closed=True))
    run = _run_to(turn, closed)
    summary = f"The call for {call.name} is closed" + (f": {call.reason}" if call.reason else "")
    if len(run) > 1:
        summary = f"The run is over, after {len(run)} checks"
    return Finished(turn.record("close_call", summary), run)


def find_open(scene: Scene, number: int) -> Call:
    call = scene.get(Call, number)
    if not call.is_open:
        state = "closed" if call.closed else "answered"
        raise Refusal(f"That call has been {state}.", "See /play for what is open.")
    return call


def _last_of_run(scene: Scene, number: int) -> Call:
    call = find_open(scene, number)
    if call.character:
        raise Refusal("A run needs a call to several.", "See /play.")
    if len(_run_to(scene, call)) >= MAX_RUN:
        raise Refusal(f"A run has up to {MAX_RUN} checks.", "Tap Finish on the card.")
    return call


def _run_to(scene: Scene, call: Call) -> list[Call]:
    run = [call]
    while run[0].follows and len(run) < MAX_RUN:
        run.insert(0, scene.get(Call, run[0].follows))
    return run
