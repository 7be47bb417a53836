"""The races as a GM's table has them: those ready to be opened, and those ready to be run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from db import states
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.racing import running
from game.racing.race import RaceCard, find_open, open_race, riders
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import fold
from rules.racing.race import Race


class Terms(NamedTuple):
    fee: int
    prize: int
    fame: int
    rivals: int


_PLATE = Terms(fee=0, prize=25, fame=2, rivals=3)
_STAKES = Terms(fee=10, prize=50, fame=4, rivals=4)
_CUP = Terms(fee=20, prize=150, fame=10, rivals=6)

# A posted button holds one of these names.
READY_RACES = {
    "The Farmers' Plate": _PLATE,
    "The Innkeepers' Plate": _PLATE,
    "The Ladies' Plate": _PLATE,
    "The Heath Stakes": _STAKES,
    "The Hunters' Stakes": _STAKES,
    "The Garrison Stakes": _STAKES,
    "The County Cup": _CUP,
    "The Prince's Cup": _CUP,
    "The Stewards' Cup": _CUP,
}


@dataclass(frozen=True)
class Meeting(Report):
    campaign: int
    ready: list[str]  # a name for each size of race
    races: list[Race]  # those that are open, the newest first
    chosen: Race | None


@dataclass(frozen=True)
class DiceWanted(Report):
    campaign: int
    race: Race
    riders: list[Character]


@dataclass(frozen=True)
class CallingOff(Report):
    campaign: int
    race: Race


def show(scene: Scene, number: int | None = None) -> Meeting:
    scene.require_gm("hold a race")
    races = states.open_races(scene.reader, scene.campaign.id)
    races = sorted(races, key=lambda race: -race.id)
    taken = {fold(race.name) for race in races}
    ready = []
    for terms in (_PLATE, _STAKES, _CUP):
        names = [name for name, each in READY_RACES.items() if each == terms]
        if free := [name for name in names if fold(name) not in taken]:
            ready.append(free[scene.last_action % len(free)])
    chosen = find_open(scene, number) if number else next(iter(races), None)
    return Meeting(scene.campaign.id, ready, races, chosen)


def open_ready(turn: Turn, name: str) -> RaceCard:
    turn.require_gm()
    if name not in READY_RACES:
        raise Refusal("That race is no longer offered.", "See /play.")
    return open_race(turn, name, **READY_RACES[name]._asdict())


def ask_to_call_off(scene: Scene, number: int) -> CallingOff:
    scene.require_gm()
    return CallingOff(scene.campaign.id, find_open(scene, number))


def ask_for_dice(scene: Scene, number: int) -> DiceWanted:
    race = running.find_ready(scene, number)
    return DiceWanted(scene.campaign.id, race, [rider for rider, _ in riders(scene, race)])


def run_with_dice(turn: Turn, number: int, dice: Mapping[int, str]) -> running.RaceRun:
    """`dice` are by the rider's id, as the card may have changed while the form was open."""
    race = running.find_ready(turn, number)
    entered = [entry.character for entry in race.entries]
    for rider, faces in dice.items():
        if faces.strip() and rider not in entered:
            name = turn.character(rider).name
            raise Refusal(f"{name} is not entered in {race.name}.", "Leave those dice out.")
        if ";" in faces:
            raise Refusal("Each rider's dice go by themselves.", "Write them like 5 5 4.")
    return running.run(turn, number, ";".join(dice.get(rider, "").strip() for rider in entered))
