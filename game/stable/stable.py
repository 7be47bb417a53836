"""Buying, selling, choosing and lending mounts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import states
from game.core.intents import Sell
from game.core.reports import Question, Receipt, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.company.gathering import Gathering
from rules.errors import Refusal
from rules.frame import QUALITIES, Quality
from rules.names import either, find, fold, is_whole
from rules.numbers import crowns_text
from rules.stable.mounts import (
    HIRED,
    HIRED_NAME,
    MAX_MOUNTS,
    Mount,
    clean_mount_name,
    clean_species,
    effect_text,
    resale_price,
    ridden,
    usual_mount,
)


@dataclass(frozen=True)
class Stable(Report):
    campaign: int
    rulebook: Rulebook
    character: Character
    mounts: list[Mount]
    usual: Mount | None
    names: dict[int, str]  # of owners and borrowers
    is_own: bool


def find_mount(typed: str, character: Character, stable: Sequence[Mount]) -> Mount | None:
    """Find a mount of the stable by its name. Return None for a hired mount."""
    named: list[tuple[str, Mount | None]] = [(mount.name, mount) for mount in stable]
    return find(typed, [*named, (HIRED_NAME, None)], f"mount of {character.name}'s")


def mount_in_stable(scene: Scene, who: Who, number: int) -> Mount:
    """Find the mount that a control names, which may since have left the stable."""
    character = scene.own_character(who)
    mount = scene.get(Mount, number)
    if character.id not in (mount.owner, mount.borrower):
        raise Refusal(f"{mount.name} is no longer in {character.name}'s stable.")
    return mount


def show(scene: Scene, who: Who) -> Stable:
    character = scene.character(who)
    mounts = scene.stable(character)
    names = {each.id: each.name for each in scene.listed()}
    is_own = character.is_alive and (scene.is_gm or scene.plays(character))
    usual = usual_mount(character, mounts)
    return Stable(
        campaign=scene.campaign.id,
        rulebook=scene.rulebook,
        character=character,
        mounts=mounts,
        usual=usual,
        names=names,
        is_own=is_own,
    )


def buy(
    turn: Turn,
    name: str,
    quality: Quality,
    species: str | None = None,
    who: Who = None,
    *,
    is_last: bool = True,
) -> Receipt:
    character = turn.own_character(who)
    number = turn.next_id(Mount)
    breed = turn.rulebook.mounts.of(quality)
    mount = Mount(number, clean_mount_name(name), quality, clean_species(species), character.id)
    stable = turn.stable(character)
    require_stall(character, stable, mount)
    cheaper = [
        each for each in QUALITIES if turn.rulebook.mounts.of(each).price <= character.crowns
    ]
    advice = f"The purse would stretch to {either(cheaper)}." if cheaper else ""
    buyer = turn.draft.update(
        character, character.charged(breed.price, f"That {mount.breed}", advice)
    )
    turn.draft.add(mount)
    is_usual = usual_mount(buyer, [*stable, mount]) == mount
    return turn.receipt(
        "buy",
        f"{character.name} buys {mount.name}",
        f"{'An' if quality == 'inferior' else 'A'} {mount.breed}, for {crowns_text(breed.price)}. "
        f"{purse_text(character, buyer)}",
        f"Equestrian Results on this mount are {effect_text(breed.steps)}.",
        "It is now the usual mount." if is_usual else "The stable can make it the usual one.",
        is_last=is_last,
    )


def choose(turn: Turn, name: str, who: Who) -> Receipt:
    character = turn.own_character(who)
    mount = find_mount(name, character, turn.stable(character))
    turn.draft.update(character, replace(character, usual_mount=mount.id if mount else HIRED))
    turn.draft.touch(mount)
    ridden = mount.name if mount else "a hired mount"
    return turn.receipt("choose", f"{character.name} will usually ride {ridden}")


def sell(turn: Turn, name: str, who: Who) -> Receipt | Question:
    _, mount = _owned(turn, name, who)
    asks = bool(mount.borrower) or not is_whole(name, mount.name)
    return sell_mount(turn, mount.id, asks=asks)


def sell_mount(turn: Turn, number: int, *, asks: bool) -> Receipt | Question:
    mount = turn.get(Mount, number)
    character = turn.own_character(mount.owner)
    require_not_entered(turn, mount)
    price = resale_price(turn.rulebook, mount)
    effects = change_of_mount(turn, character, mount)
    if mount.borrower:
        borrower = turn.get(Character, mount.borrower)
        turn.draft.touch(borrower)
        effects += [
            f"The loan to {borrower.name} ends.",
            *change_of_mount(turn, borrower, mount),
        ]
    offer = f"This {mount.breed} fetches {crowns_text(price)}."
    if asks and not turn.has_confirmed([offer, *effects]):
        return turn.ask(Sell(number), f"Sell {mount.name}?", "Sell", offer, *effects)
    seller = turn.draft.update(character, character.paid(price))
    turn.draft.remove(mount)
    takings = f"It fetches {crowns_text(price)}. {purse_text(character, seller)}"
    return turn.receipt("sell", f"{character.name} sells {mount.name}", takings, *effects)


def change_of_mount(turn: Turn, rider: Character, lost: Mount) -> list[str]:
    """Return a sentence that says so, if losing this mount moves the rider to another."""
    stable = turn.stable(rider)
    usual = usual_mount(rider, stable)
    if not rider.is_alive or usual is None or usual.id != lost.id:
        return []
    remaining = [each for each in stable if each.id != lost.id]
    mount = ridden(turn.rulebook, usual_mount(rider, remaining))
    return [f"{rider.name} now rides {mount.name or 'a hired mount'} ({mount.quality})."]


def lend(turn: Turn, name: str, to: Who, who: Who) -> Receipt:
    character, mount = _owned(turn, name, who)
    borrower = turn.character(to).require_alive("Lend it to somebody else.")
    if borrower.id == character.id:
        raise Refusal(f"{character.name} owns {mount.name}.", "Lend it to somebody else.")
    if mount.borrower:
        raise Refusal(f"{mount.name} is out on loan.", "Use /stable recall first.")
    require_stall(borrower, turn.stable(borrower), mount)
    turn.draft.update(mount, replace(mount, borrower=borrower.id))
    turn.draft.touch(character, borrower)
    return turn.receipt(
        "lend",
        f"{character.name} lends {mount.name} to {borrower.name}",
        f"{borrower.name} may ride and race it until it is recalled.",
    )


def recall(turn: Turn, name: str, who: Who) -> Receipt:
    """Either side may end a loan, as nobody is asked before being lent a mount."""
    character, mount = _stabled(turn, name, who)
    if not mount.borrower:
        raise Refusal(f"{mount.name} is not on loan.", "See /stable list.")
    require_not_entered(turn, mount)
    owner = turn.get(Character, mount.owner)
    borrower = turn.get(Character, mount.borrower)
    turn.draft.update(mount, replace(mount, borrower=None))
    turn.draft.touch(owner, borrower)
    summary = f"{owner.name} recalls {mount.name} from {borrower.name}"
    if character == borrower:
        summary = f"{borrower.name} returns {mount.name} to {owner.name}"
    return turn.receipt("recall", summary, *change_of_mount(turn, borrower, mount))


def purse_text(before: Character, after: Character) -> str:
    return f"Purse: {before.crowns:,} → {after.crowns:,}."


def require_stall(character: Character, stable: Sequence[Mount], mount: Mount) -> None:
    if len(stable) >= MAX_MOUNTS:
        raise Refusal(
            f"A stable holds {MAX_MOUNTS}, and {character.name}'s is full.", "Sell or return one."
        )
    if any(fold(other.name) == fold(mount.name) for other in stable):
        raise Refusal(
            f"{character.name} already has a mount called {mount.name}.",
            "Choose another name or mount.",
        )


def require_not_entered(scene: Scene, mount: Mount) -> None:
    for race in states.open_races(scene.reader, scene.campaign.id):
        if any(entry.mount == mount.id for entry in race.entries):
            raise Refusal(
                f"{mount.name} is entered in {race.name}.",
                "Wait for the race, or have its rider use /race withdraw.",
            )
    for gathering in states.with_status(scene.reader, Gathering, scene.campaign.id, "open"):
        if gathering.is_accepted and any(each.mount == mount.id for each in gathering.company):
            raise Refusal(
                f"{mount.name} is to be ridden in {gathering.title}.", "Wait until that is over."
            )


def _stabled(scene: Scene, name: str, who: Who) -> tuple[Character, Mount]:
    character = scene.own_character(who)
    named = [(mount.name, mount) for mount in scene.stable(character)]
    advice = "" if named else "The stable is empty."
    return character, find(name, named, f"mount of {character.name}'s", advice)


def _owned(scene: Scene, name: str, who: Who) -> tuple[Character, Mount]:
    character, mount = _stabled(scene, name, who)
    if mount.owner != character.id:
        raise Refusal(f"{mount.name} is only borrowed.", "To give it back, use /stable recall.")
    return character, mount


def still_his(turn: Turn, character: int, stable: Sequence[Mount]) -> list[Mount]:
    """A death in an earlier week may have ended a loan."""
    mounts = map(turn.draft.latest, stable)
    return [each for each in mounts if character in (each.owner, each.borrower)]
