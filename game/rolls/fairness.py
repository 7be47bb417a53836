"""The faces that the bot has really rolled."""

from dataclasses import dataclass

from db import ledger
from game.core.reports import Report
from game.core.scene import Scene
from rules.frame import FACES
from rules.rolls.fairness import Fairness


@dataclass(frozen=True)
class DiceReport(Report):
    name: str
    fairness: Fairness


def report(scene: Scene, who: str | None = None) -> DiceReport:
    character = scene.character(who) if who is not None else None
    faces = ledger.faces(scene.reader, scene.campaign.id, character.id if character else None)
    counts = tuple(faces.count(str(face)) for face in FACES)
    return DiceReport((character or scene.campaign).name, Fairness(counts))
