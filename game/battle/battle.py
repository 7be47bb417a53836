"""Sending a character into battle, alone or in a muster."""

import re
import zlib
from dataclasses import dataclass, replace

from db.states import Listed
from game.characters.leaving import end_career
from game.core import cast
from game.core.intents import Fight
from game.core.reports import MENU, Page, Question, Receipt, Recorded, Report, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.secrets.secrets import Withheld, withhold
from rules.battle.battle import (
    BRAVERIES,
    MAX_MODIFIER,
    MAX_SOLDIERS,
    Battle,
    Muster,
    Risk,
    Soldier,
    at_bravery,
    battle_headline,
    bravery_can_win,
    fight,
    risk,
)
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import find, some_of
from rules.numbers import counted, percent
from rules.stable.mounts import Mount, Ridden, battle_mount, ridden


@dataclass(frozen=True)
class Fate:
    character: Character
    battle: Battle
    ended: list[str]


@dataclass(frozen=True)
class Fought(Recorded):
    fate: Fate


@dataclass(frozen=True)
class MusterFought(Recorded):
    fates: list[Fate]


@dataclass(frozen=True)
class MusterCard(Report):
    campaign: int
    muster: Muster
    risks: dict[str, Risk]  # by the soldiers' ids, if the battle can still be fought


@dataclass(frozen=True)
class Recruits(Report):
    campaign: int
    muster: Muster
    page: Page[Listed]


@dataclass(frozen=True)
class Risks(Report):
    campaign: int
    muster: Muster
    character: Character
    by_bravery: dict[int, Risk]  # only 0, where bravery can win nothing


@dataclass(frozen=True)
class Lineup(Report):
    """The soldiers in the order in which their dice are entered."""

    campaign: int
    muster: Muster
    is_mounted: dict[str, bool]  # by the soldiers' ids

    @property
    def seal(self) -> int:
        """A checksum, by which a form shows that it was filled in for these very soldiers."""
        return zlib.crc32(repr(self.is_mounted).encode())


def battle(
    turn: Turn,
    who: Who,
    deployment: str,
    bravery: int,
    modifier: int,
    *,
    mounted: bool | None = None,
    entered_dice: str | None = None,
    secret: bool = False,
) -> Fought | Withheld | MusterCard | Question:
    turn.require_gm()
    named = [(name, name) for name in turn.rulebook.battle.deployments]
    deployment = find(deployment, named, "deployment")
    if max(abs(bravery), abs(modifier)) > MAX_MODIFIER:
        raise Refusal(f"Keep bravery and the modifier from −{MAX_MODIFIER} to {MAX_MODIFIER}.")
    if who is None:
        if bravery or entered_dice is not None or secret:
            raise Refusal(
                "A party fights in public, and takes any bravery and dice on its card.",
                "Name a character, or leave out bravery, dice and secret.",
            )
        return open_muster(turn, Muster(turn.next_id(Muster), deployment, modifier, mounted))
    character = turn.own_character(who)
    alone = Muster(0, deployment, modifier, mounted)  # never stored, so it needs no id
    death = risk_to(turn, character, alone, bravery).death
    lines = [f"{deployment}{at_bravery(bravery)}: the chance of death is {percent(death)}."]
    if death and entered_dice is None and not turn.has_confirmed(lines):
        intent = Fight(character.id, deployment, bravery, modifier, mounted, secret)
        return turn.ask(intent, f"Send {character.name} into battle?", "Fight", *lines)
    after, fought = _fight(turn, character, alone, bravery, entered_dice)
    summary = battle_headline(character.name, fought)
    if secret and not turn.plays(character):
        return withhold(turn, character, fought, summary)
    ended = end_career(turn, after) if fought.died else []
    return Fought(turn.record("battle", summary, secret=secret), Fate(after, fought, ended))


def go_ahead(turn: Turn, intent: Fight) -> Report:
    return battle(
        turn,
        intent.character,
        intent.deployment,
        bravery=intent.bravery,
        modifier=intent.modifier,
        mounted=intent.mounted,
        secret=intent.secret,
    )


def open_muster(turn: Turn, muster: Muster) -> MusterCard:
    turn.draft.add(muster)
    turn.record("open_party", f"A party musters: {muster.name}")
    return card(turn, muster.id)


def card(scene: Scene, number: int) -> MusterCard:
    muster = scene.get(Muster, number)
    chances = {}
    if muster.status == "open" and muster.name in scene.rulebook.battle.deployments:
        for key, soldier in muster.soldiers.items():
            chances[key] = risk_to(scene, scene.character(int(key)), muster, soldier.bravery)
    return MusterCard(scene.campaign.id, muster, chances)


def risk_to(scene: Scene, character: Character, muster: Muster, bravery: int) -> Risk:
    _, riding = _mount(scene, character, mounted=muster.mounted)
    return risk(
        scene.rulebook,
        character,
        muster.name,
        bravery=bravery,
        modifier=muster.modifier,
        mount=riding,
    )


def recruits(scene: Scene, number: int, page: int) -> Recruits:
    scene.require_gm("add somebody else")
    muster = _open(scene, number)
    living = cast.for_menu(scene)
    if not living:
        raise Refusal("Nobody is alive to be added.")
    living.sort(key=lambda each: str(each.id) in muster.soldiers)
    return Recruits(scene.campaign.id, muster, page_of(living, page, MENU))


def risks(scene: Scene, number: int, who: Who) -> Risks:
    muster = _open(scene, number)
    character = scene.own_character(who)
    _require_deployment(scene, muster)
    braveries = BRAVERIES if bravery_can_win(scene.rulebook, muster.name) else [0]
    table = {bravery: risk_to(scene, character, muster, bravery) for bravery in braveries}
    return Risks(scene.campaign.id, muster, character, table)


def join(turn: Turn, number: int, who: Who, bravery: int) -> Receipt:
    muster = _open(turn, number)
    character = turn.own_character(who)
    soldier = Soldier(character.name, bravery, is_own_choice=turn.plays(character))
    soldiers = muster.soldiers | {str(character.id): soldier}
    if bravery not in BRAVERIES or len(soldiers) > MAX_SOLDIERS:
        raise Refusal(f"A party holds {MAX_SOLDIERS}, each with a bravery of 0 to {BRAVERIES[-1]}.")
    turn.draft.update(muster, replace(muster, soldiers=soldiers))
    turn.draft.touch(character)
    return turn.receipt("join_party", f"{character.name} joins the party{at_bravery(bravery)}")


def leave(turn: Turn, number: int, who: Who) -> Receipt:
    muster = _open(turn, number)
    character = turn.own_character(who)
    turn.draft.update(muster, muster.without(character.id))
    turn.draft.touch(character)
    return turn.receipt("leave_party", f"{character.name} leaves the party")


def call_off(turn: Turn, number: int) -> Receipt:
    turn.require_gm("call a battle off")
    muster = _open(turn, number)
    turn.draft.update(muster, replace(muster, status="cancelled"))
    return turn.receipt("cancel_party", f"The party stands down: {muster.name}")


def lineup(scene: Scene, number: int) -> Lineup:
    scene.require_gm("start a battle")
    muster = _open(scene, number)
    _require_deployment(scene, muster)
    if not muster.soldiers:
        raise Refusal("Nobody has joined the party.", "Wait for volunteers, or add some.")
    is_mounted = {}
    for key in muster.soldiers:
        _, riding = _mount(scene, scene.character(int(key)), mounted=muster.mounted)
        is_mounted[key] = riding is not None
    return Lineup(scene.campaign.id, muster, is_mounted)


def fight_with_dice(turn: Turn, number: int, seal: int, entered_dice: str) -> MusterFought:
    """Fight with each soldier's dice, parted by semicolons or lines. The bot rolls the rest."""
    soldiers = lineup(turn, number)
    if seal != soldiers.seal:
        raise Refusal("The soldiers or their mounts have changed.", "Check the dice's order.")
    throws = [each.strip() for each in re.split(r";\s*?\n|[;\n]", entered_dice.rstrip("; \n"))]
    keys = list(soldiers.muster.soldiers)
    if len(throws) > len(keys):
        raise Refusal(
            f"Those are dice for {len(throws)}, and the party has {counted(len(keys), 'soldier')}.",
            "Put a semicolon or a new line only between one soldier's dice and the next's.",
        )
    return fight_together(turn, number, dict(zip(keys, throws, strict=False)))


def fight_together(
    turn: Turn, number: int, entered_dice: dict[str, str] | None = None
) -> MusterFought:
    """All fight before any death takes effect, so that a lender's fall unhorses nobody."""
    muster = lineup(turn, number).muster
    turn.draft.update(muster, replace(muster, status="fought"))
    fates = []
    for key, soldier in muster.soldiers.items():
        character = turn.get(Character, int(key))
        entered = entered_dice.get(key) if entered_dice else None
        after, fought = _fight(turn, character, muster, soldier.bravery, entered)
        courted_death = soldier.is_own_choice and soldier.bravery > 0
        if fought.died and courted_death:  # or it would be a quick way to reroll
            after = turn.draft.update(after, replace(after, retired_in=turn.campaign.month))
        fates.append(Fate(after, fought, []))
    fallen = [each for each in fates if each.battle.died]
    for fate in fallen:
        fate.ended.extend(end_career(turn, fate.character))
    news = "all come home"
    if fallen:
        names = some_of([each.character.name for each in fallen], 3)
        news = f"{names} falls" if len(fallen) == 1 else f"{names} fall"
    return MusterFought(turn.record("battle", f"{muster.name}: {news}"), fates)


def _fight(
    turn: Turn, character: Character, muster: Muster, bravery: int, entered_dice: str | None = None
) -> tuple[Character, Battle]:
    mount, riding = _mount(turn, character, mounted=muster.mounted)
    turn.draft.touch(mount)
    dice = turn.dice(entered_dice=entered_dice)
    after, fought = fight(
        turn.rulebook,
        character,
        muster.name,
        bravery=bravery,
        modifier=muster.modifier,
        mount=riding,
        dice=dice,
    )
    try:
        dice.require_all_used()
    except Refusal as refusal:
        if riding:
            raise Refusal(f"{refusal.cause} They are {character.name}'s.", refusal.advice) from None
        advice = "Begin with the battle die."
        if not turn.request.is_tap:
            advice += " Or set mounted to True."
        cause = f"{refusal.cause} {character.name} is on foot, and so throws no riding die."
        raise Refusal(cause, advice) from None
    return turn.draft.update(character, after, fought), fought


def _mount(
    scene: Scene, character: Character, *, mounted: bool | None
) -> tuple[Mount | None, Ridden | None]:
    stable = scene.stable(character)
    if mounted is None:  # whoever has a mount rides it
        mounted = bool(stable)
    if not mounted:
        return None, None
    mount = battle_mount(character, stable)
    return mount, ridden(scene.rulebook, mount)


def _open(scene: Scene, number: int) -> Muster:
    muster = scene.get(Muster, number)
    if muster.status != "open":
        raise Refusal(f"That battle has been {muster.status}.")
    return muster


def _require_deployment(scene: Scene, muster: Muster) -> None:
    if muster.name not in scene.rulebook.battle.deployments:
        raise Refusal(f"The rules no longer have {muster.name}.", "A GM can call the battle off.")
