"""Sending a character into battle, alone or in a muster."""

from dataclasses import dataclass, replace

from db.states import Listed
from game.characters.leaving import end_career
from game.core import cast
from game.core.reports import MENU, Page, Receipt, Recorded, Report, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.secrets.secrets import Withheld, withhold_battle
from rules.battle.battle import (
    BRAVERIES,
    MAX_MODIFIER,
    MAX_SOLDIERS,
    Battle,
    Muster,
    Risk,
    Soldier,
    battle_headline,
    fight,
    risk,
)
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import find, some_of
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


@dataclass(frozen=True)
class MusterOpened(Recorded):
    card: MusterCard


@dataclass(frozen=True)
class Recruits(Report):
    card: MusterCard
    page: Page[Listed]


@dataclass(frozen=True)
class Risks(Report):
    card: MusterCard
    character: Character
    by_bravery: dict[int, Risk]
    has_honours: bool


def battle(
    turn: Turn,
    who: str | None,
    deployment: str,
    bravery: int,
    modifier: int,
    *,
    mounted: bool | None = None,
    entered_dice: str | None = None,
    secret: bool = False,
) -> Fought | Withheld | MusterOpened:
    turn.require_gm()
    named = [(name, name) for name in turn.rulebook.battle.deployments]
    deployment = find(deployment, named, "deployment")
    if max(abs(bravery), abs(modifier)) > MAX_MODIFIER:
        raise Refusal(f"Keep bravery and the modifier from −{MAX_MODIFIER} to {MAX_MODIFIER}.")
    if who is None:
        if bravery or entered_dice is not None or secret:
            raise Refusal(
                "A party fights in public with the bot's dice, and each soldier picks a bravery.",
                "Name a character, or leave out bravery, dice and secret.",
            )
        muster = Muster(turn.next_id(Muster), deployment, modifier, mounted)
        turn.draft.add(muster)
        stamp = turn.record("open_party", f"A party musters: {deployment}")
        return MusterOpened(stamp, MusterCard(turn.campaign.id, muster))
    character = turn.own_character(who)
    alone = Muster(0, deployment, modifier, mounted)  # never stored, so it needs no id
    after, fought = _fight(turn, character, alone, bravery, entered_dice)
    if secret and not turn.plays(character):
        return withhold_battle(turn, character, fought)
    ended = end_career(turn, after) if fought.died else []
    summary = battle_headline(character.name, fought)
    return Fought(turn.record("battle", summary, secret=secret), Fate(after, fought, ended))


def card(scene: Scene, number: int) -> MusterCard:
    return MusterCard(scene.campaign.id, scene.get(Muster, number))


def recruits(scene: Scene, number: int, page: int) -> Recruits:
    scene.require_gm("add somebody else")
    muster = _open(scene, number)
    living = cast.for_menu(scene)
    if not living:
        raise Refusal("Nobody is alive to be added.")
    living.sort(key=lambda each: str(each.id) in muster.soldiers)
    return Recruits(MusterCard(scene.campaign.id, muster), page_of(living, page, MENU))


def risks(scene: Scene, number: int, who: Who) -> Risks:
    muster = _open(scene, number)
    character = scene.own_character(who)
    _require_deployment(scene, muster)
    _, riding = _mount(scene, character, mounted=muster.mounted)
    table = {
        bravery: risk(
            scene.rulebook,
            character,
            muster.name,
            bravery=bravery,
            modifier=muster.modifier,
            mount=riding,
        )
        for bravery in BRAVERIES
    }
    has_honours = scene.rulebook.battle.honours_in(muster.name) is not None
    return Risks(MusterCard(scene.campaign.id, muster), character, table, has_honours)


def join(turn: Turn, number: int, who: Who, bravery: int) -> Receipt:
    muster = _open(turn, number)
    character = turn.own_character(who)
    soldier = Soldier(character.name, bravery, is_own_choice=turn.plays(character))
    soldiers = muster.soldiers | {str(character.id): soldier}
    if bravery not in BRAVERIES or len(soldiers) > MAX_SOLDIERS:
        raise Refusal(f"A party holds {MAX_SOLDIERS}, each with a bravery of 0 to {BRAVERIES[-1]}.")
    turn.draft.update(muster, replace(muster, soldiers=soldiers))
    turn.draft.touch(character)
    return turn.receipt("join_party", f"{character.name} joins the party, at bravery {bravery}")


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


def fight_together(turn: Turn, number: int) -> MusterFought:
    """All fight before any death takes effect, so that a lender's fall unhorses nobody."""
    turn.require_gm("start a battle")
    muster = _open(turn, number)
    _require_deployment(turn, muster)
    if not muster.soldiers:
        raise Refusal("Nobody has joined the party.", "Wait for volunteers, or add some.")
    turn.draft.update(muster, replace(muster, status="fought"))
    fates = []
    for key, soldier in muster.soldiers.items():
        character = turn.get(Character, int(key))
        after, fought = _fight(turn, character, muster, soldier.bravery)
        if fought.died and soldier.is_own_choice:  # or it would be a quick way to reroll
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
    after, fought = fight(
        turn.rulebook,
        character,
        muster.name,
        bravery=bravery,
        modifier=muster.modifier,
        mount=riding,
        dice=turn.dice(entered_dice=entered_dice),
    )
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
