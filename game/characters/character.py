"""Creating characters, and what a player may do with one's name and place."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from db import states
from db.campaigns import Campaign
from game.characters import succession
from game.characters.leaving import end_career
from game.core.intents import Begin, Retire
from game.core.reports import Notice, Page, Question, Receipt, Recorded, Report, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.book.rulebook import Rulebook
from rules.characters.character import (
    MAX_CHARACTERS,
    Character,
    StartingScore,
    active_among,
    blank_character,
    roll_missing_scores,
)
from rules.errors import Refusal
from rules.month.accounts import lacks_support
from rules.names import clean_name, find, fold
from rules.stable.mounts import Mount, owned_by, usual_mount

LIST_PAGE = 12


@dataclass(frozen=True)
class Created(Recorded):
    character: Character
    scores: list[StartingScore]


@dataclass(frozen=True)
class Sheet(Report):
    rulebook: Rulebook
    campaign: Campaign
    character: Character
    stable: list[Mount]
    usual: Mount | None
    borrowers: dict[int, str]
    is_for_gm: bool

    @property
    def lacks_support(self) -> bool:
        owned = len(owned_by(self.character, self.stable))
        return lacks_support(self.rulebook, self.character, mounts_owned=owned)


@dataclass(frozen=True)
class Cast(Report):
    campaign: int
    player: str | None
    rulebook: Rulebook
    page: Page[Character]
    count: int
    is_for_gm: bool


def create(
    turn: Turn,
    name: str,
    *,
    player: str | None = None,
    npc: bool = False,
    entered_dice: str | None = None,
    is_bot: bool = False,
) -> Created | Question | succession.Petitioned:
    require_human(is_bot=is_bot)
    if npc or player not in (None, turn.request.member):
        turn.require_gm("create an NPC, or a character for somebody else")
    if npc and player:
        raise Refusal("An NPC has no player.", "Give either player or npc.")
    dice = turn.dice(entered_dice=entered_dice)
    name = clean_name(name)
    cast = turn.listed()
    if len(cast) >= MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS:,} characters.", "Begin another campaign.")
    require_unused(name, cast)
    player = None if npc else (player or turn.request.member)
    turn.require_room()
    if player and not turn.is_gm and succession.needs_a_gm(turn, player):
        return _ask_a_gm(turn, player, name)
    if player:
        succession.close_petition(turn, player)
    blank = blank_character(turn.rulebook, turn.next_id(Character), name)
    character, scores = roll_missing_scores(
        turn.rulebook, replace(blank, player=player, chosen=turn.number), dice
    )
    turn.draft.add(character, *scores)
    return Created(turn.record("create", f"{name} enters Society"), character, scores)


def _ask_a_gm(turn: Turn, member: str, name: str) -> Question | succession.Petitioned:
    if turn.is_confirming:
        return succession.petition(turn, member, name)
    why = succession.own_reason(turn, member)
    rule = f"{why} So a GM gives you the next." if why else "A GM gives the next character here."
    how = "Your request is posted in this channel, and a GM grants it in one tap."
    return turn.ask(Begin(name), f"Ask a GM for {name}?", "Ask a GM", rule, how)


def give(turn: Turn, number: int) -> Report:
    """Create the character for which a member has asked."""
    turn.require_gm("give a character")
    petition = next((each for each in succession.petitions(turn) if each.id == number), None)
    if petition is None:
        raise Refusal("That request has been met, has been replaced by another, or has lapsed.")
    own = states.played_by(turn.reader, turn.campaign.id, petition.player)
    living = [each.name for each in own if each.is_alive]
    if living and len(living) >= turn.rulebook.characters.per_player:
        raise Refusal(f"That member now plays {living[0]}, and has no room for another.")
    return create(turn, petition.name, player=petition.player)


def require_unused(name: str, cast: Iterable[states.Listed], but_by: int | None = None) -> None:
    for other in cast:
        if fold(other.name) == fold(name) and other.id != but_by:
            raise Refusal(f"There is already a {other.name} here.", "Choose another name.")


def sheet(scene: Scene, who: Who) -> Sheet:
    character = scene.character(who)
    stable = scene.stable(character)
    lent = [each for each in stable if each.borrower not in (None, character.id)]
    borrowers = {each.id: scene.character(each.borrower).name for each in lent}
    usual = usual_mount(character, stable)
    return Sheet(
        rulebook=scene.rulebook,
        campaign=scene.campaign,
        character=character,
        stable=stable,
        usual=usual,
        borrowers=borrowers,
        is_for_gm=scene.is_gm,
    )


def sheet_of(scene: Scene, member: str) -> Sheet:
    """Return the sheet of a member's active character."""
    active = active_among(states.played_by(scene.reader, scene.campaign.id, member))
    if active is None:
        raise Refusal("That member has no character here.")
    return sheet(scene, active.id)


def cast(scene: Scene, player: str | None = None, page: int = 0) -> Cast:
    listed = [each for each in scene.listed() if player in (None, each.player)]
    listed.sort(key=lambda each: (each.status != "alive", fold(each.name)))
    shown = page_of([each.id for each in listed], page, LIST_PAGE)
    sheets = states.several(scene.reader, Character, scene.campaign.id, shown.items)
    rows = Page([sheets[each] for each in shown.items], shown.number, shown.has_more)
    return Cast(
        campaign=scene.campaign.id,
        player=player,
        rulebook=scene.rulebook,
        page=rows,
        count=len(listed),
        is_for_gm=scene.is_gm,
    )


def switch(turn: Turn, typed: str) -> Receipt | Notice:
    own = [(each.name, each.id) for each in turn.listed() if turn.plays(each)]
    number = find(typed, own, "character of yours", "" if own else turn.how_to_start)
    character = turn.own_character(number)
    if character == turn.active:
        return Notice(f"{character.name} is your active character already.")
    turn.draft.update(character, replace(character, chosen=turn.number))
    return turn.receipt("switch", f"{character.name} becomes the active character")


def rename(turn: Turn, name: str, who: str | None = None) -> Receipt:
    character = turn.character(who)
    if not turn.is_gm:  # a GM may also mend the names of the dead
        turn.own_character(character.id)
    name = clean_name(name)
    require_unused(name, turn.listed(), but_by=character.id)
    turn.draft.update(character, replace(character, name=name))
    return turn.receipt("rename", f"{character.name} is now known as {name}")


def ask_to_retire(turn: Turn, who: str | None = None) -> Question:
    character = turn.own_character(who)
    wait = (
        " A GM gives its player the next character this month, and later too if this one leaves "
        "in debt, or has paid or staked more than came back."
    )
    if not turn.rulebook.characters.per_player:
        wait = " Only a GM can create another."
    return turn.ask(
        Retire(character.id),
        f"Retire {character.name}?",
        "Retire",
        f"The sheet and history stay. Orders, race entries, stakes and loans end.{wait}",
    )


def retire(turn: Turn, number: int) -> Receipt:
    character = turn.own_character(number)
    retired = replace(character, status="retired", retired_in=turn.campaign.month)
    ended = end_career(turn, turn.draft.update(character, retired))
    return turn.receipt("retire", f"{character.name} retires to the country", *ended)


def transfer(turn: Turn, who: str, player: str, *, is_bot: bool = False) -> Receipt:
    turn.require_gm()
    require_human(is_bot=is_bot)
    character = turn.character(who)
    if character.player == player:
        raise Refusal(f"That member plays {character.name} already.", "Choose another.")
    own = states.played_by(turn.reader, turn.campaign.id, player)
    active = active_among(each for each in own if each.is_alive)
    after = replace(
        character,
        player=player,
        player_name=None,
        is_ownerless=False,
        chosen=0 if active else turn.number,
    )
    turn.draft.update(character, after)
    succession.close_petition(turn, player)
    details = []
    if active:
        details.append(
            f"{active.name} stays their active character: /character switch changes that."
        )
    return turn.receipt("transfer", f"{character.name} passes to a new player", *details)


def require_human(*, is_bot: bool) -> None:
    if is_bot:
        raise Refusal("That member is a bot, which cannot play.", "Choose a person.")
