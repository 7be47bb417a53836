"""Sending a character into battle, alone or with a party."""

from dataclasses import dataclass, replace

from db.states import Listed
from game.characters.leaving import end_career
from game.core import cast
from game.core.outcomes import MENU, Outcome, Page, Receipt, Recorded, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.battle.battle import (
    BRAVERIES,
    MAX_MODIFIER,
    MAX_PARTY,
    Battle,
    Party,
    Risk,
    Soldier,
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
class PartyFought(Recorded):
    fates: list[Fate]


@dataclass(frozen=True)
class PartyCard(Outcome):
    campaign: int
    party: Party


@dataclass(frozen=True)
class PartyOpened(Recorded):
    card: PartyCard


@dataclass(frozen=True)
class Recruits(Outcome):
    card: PartyCard
    page: Page[Listed]


@dataclass(frozen=True)
class Risks(Outcome):
    card: PartyCard
    character: Character
    by_bravery: dict[int, Risk]
    has_honours: bool


def battle(
    turn: Turn,
    typed: str | None,
    deployment: str,
    bravery: int,
    modifier: int,
    mounted: bool | None = None,
    entered: str | None = None,
    secret: bool = False,
) -> Fought | PartyOpened:
    turn.require_gm()
    named = [(name, name) for name in turn.rulebook.battle.deployments]
    deployment = find(deployment, named, "deployment")
    if max(abs(bravery), abs(modifier)) > MAX_MODIFIER:
        raise Refusal(f"Keep bravery and the modifier from −{MAX_MODIFIER} to {MAX_MODIFIER}.")
    if typed is None:
        if bravery or entered is not None or secret:
            raise Refusal(
                "A party fights in public with the bot's dice, and each soldier picks a bravery.",
                "Name a character, or leave out bravery, dice and secret.",
            )
        party = Party(turn.next_id(Party), deployment, modifier, mounted)
        turn.draft.add(party)
        stamp = turn.record("open_party", f"A party musters: {deployment}")
        return PartyOpened(stamp, PartyCard(turn.campaign.id, party))
    character = turn.own_character(typed)
    alone = Party(0, deployment, modifier, mounted)  # never stored, so it needs no id
    after, fought = _fight(turn, character, alone, bravery, entered)
    ended = end_career(turn, after) if fought.died else []
    summary = f"{character.name} {'falls in' if fought.died else 'survives'} battle: {deployment}"
    return Fought(turn.record("battle", summary, secret=secret), Fate(after, fought, ended))


def card(scene: Scene, number: int) -> PartyCard:
    return PartyCard(scene.campaign.id, scene.get(Party, number))


def recruits(scene: Scene, number: int, page: int) -> Recruits:
    scene.require_gm("add somebody else")
    party = _open(scene, number)
    living = cast.for_menu(scene)
    if not living:
        raise Refusal("Nobody is alive to be added.")
    living.sort(key=lambda each: str(each.id) in party.soldiers)
    return Recruits(PartyCard(scene.campaign.id, party), page_of(living, page, MENU))


def risks(scene: Scene, number: int, typed: Who) -> Risks:
    party = _open(scene, number)
    character = scene.own_character(typed)
    _require_deployment(scene, party)
    _, riding = _mount(scene, character, party.mounted)
    table = {
        bravery: risk(
            scene.rulebook,
            character,
            party.name,
            bravery=bravery,
            modifier=party.modifier,
            mount=riding,
        )
        for bravery in BRAVERIES
    }
    has_honours = scene.rulebook.battle.honours_in(party.name) is not None
    return Risks(PartyCard(scene.campaign.id, party), character, table, has_honours)


def join(turn: Turn, number: int, typed: Who, bravery: int) -> Receipt:
    party = _open(turn, number)
    character = turn.own_character(typed)
    soldier = Soldier(character.name, bravery, is_own_choice=turn.plays(character))
    soldiers = party.soldiers | {str(character.id): soldier}
    if bravery not in BRAVERIES or len(soldiers) > MAX_PARTY:
        raise Refusal(f"A party holds {MAX_PARTY}, each with a bravery of 0 to {BRAVERIES[-1]}.")
    turn.draft.update(party, replace(party, soldiers=soldiers))
    turn.draft.touch(character)
    return turn.receipt("join_party", f"{character.name} joins the party, at bravery {bravery}")


def leave(turn: Turn, number: int, typed: Who) -> Receipt:
    party = _open(turn, number)
    character = turn.own_character(typed)
    turn.draft.update(party, party.without(character.id))
    turn.draft.touch(character)
    return turn.receipt("leave_party", f"{character.name} leaves the party")


def call_off(turn: Turn, number: int) -> Receipt:
    turn.require_gm("call a battle off")
    party = _open(turn, number)
    turn.draft.update(party, replace(party, status="cancelled"))
    return turn.receipt("cancel_party", f"The party stands down: {party.name}")


def fight_together(turn: Turn, number: int) -> PartyFought:
    """All fight before any death takes effect, so that a lender's fall unhorses nobody."""
    turn.require_gm("start a battle")
    party = _open(turn, number)
    _require_deployment(turn, party)
    if not party.soldiers:
        raise Refusal("Nobody has joined the party.", "Wait for volunteers, or add some.")
    turn.draft.update(party, replace(party, status="fought"))
    fates = []
    for key, soldier in party.soldiers.items():
        character = turn.get(Character, int(key))
        after, fought = _fight(turn, character, party, soldier.bravery)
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
    return PartyFought(turn.record("battle", f"{party.name}: {news}"), fates)


def _fight(
    turn: Turn, character: Character, party: Party, bravery: int, entered: str | None = None
) -> tuple[Character, Battle]:
    mount, riding = _mount(turn, character, party.mounted)
    turn.draft.touch(mount)
    after, fought = fight(
        turn.rulebook,
        character,
        party.name,
        bravery=bravery,
        modifier=party.modifier,
        mount=riding,
        dice=turn.dice(entered),
    )
    return turn.draft.update(character, after, fought), fought


def _mount(
    scene: Scene, character: Character, mounted: bool | None
) -> tuple[Mount | None, Ridden | None]:
    stable = scene.stable(character)
    if mounted is None:  # whoever has a mount rides it
        mounted = bool(stable)
    if not mounted:
        return None, None
    mount = battle_mount(character, stable)
    return mount, ridden(scene.rulebook, mount)


def _open(scene: Scene, number: int) -> Party:
    party = scene.get(Party, number)
    if party.status != "open":
        raise Refusal(f"That battle has been {party.status}.")
    return party


def _require_deployment(scene: Scene, party: Party) -> None:
    if party.name not in scene.rulebook.battle.deployments:
        raise Refusal(f"The rules no longer have {party.name}.", "A GM can call the battle off.")
