"""Buying, selling, choosing and lending mounts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import states
from game.core.outcomes import Outcome, Receipt
from game.core.scene import Scene
from game.core.turn import Turn
from rules.character import Character
from rules.errors import Refusal
from rules.frame import Quality
from rules.mounts import (
    HIRED,
    HIRED_NAME,
    MAX_MOUNTS,
    Mount,
    clean_mount_name,
    clean_species,
    effect_text,
    resale_price,
    usual_mount,
)
from rules.names import find, fold
from rules.numbers import crowns_text
from rules.rulebook import Rulebook


@dataclass(frozen=True)
class Stable(Outcome):
    rulebook: Rulebook
    character: Character
    mounts: list[Mount]
    usual: Mount | None
    names: dict[int, str]  # of owners and borrowers


def find_mount(typed: str, character: Character, stable: Sequence[Mount]) -> Mount | None:
    """None is a hired mount."""
    named: list[tuple[str, Mount | None]] = [(mount.name, mount) for mount in stable]
    return find(typed, [*named, (HIRED_NAME, None)], f"mount of {character.name}'s")


async def show(scene: Scene, typed: str | None) -> Stable:
    character = await scene.character(typed)
    mounts = await scene.stable(character)
    names = {each.id: each.name for each in await scene.listed()}
    return Stable(scene.rulebook, character, mounts, usual_mount(character, mounts), names)


async def buy(
    turn: Turn, name: str, quality: Quality, species: str | None, typed: str | None
) -> Receipt:
    character = await turn.own_character(typed)
    number, breed = await turn.next_id(Mount), turn.rulebook.mounts.of(quality)
    mount = Mount(number, clean_mount_name(name), quality, clean_species(species), character.id)
    stable = await turn.stable(character)
    require_stall(character, stable, mount)
    buyer = turn.draft.update(character, character.charged(breed.price, f"That {mount.breed}"))
    turn.draft.add(mount)
    is_usual = usual_mount(buyer, [*stable, mount]) == mount
    return turn.receipt(
        "buy",
        f"{character.name} buys {mount.name}",
        f"{'An' if quality == 'inferior' else 'A'} {mount.breed}, for {crowns_text(breed.price)}. "
        f"{purse_text(character, buyer)}",
        f"Equestrian Results on this mount are {effect_text(breed.steps)}.",
        "It is now the usual mount." if is_usual else "Make it the usual one with /stable choose.",
    )


async def choose(turn: Turn, name: str, typed: str | None) -> Receipt:
    character = await turn.own_character(typed)
    mount = find_mount(name, character, await turn.stable(character))
    turn.draft.update(character, replace(character, usual_mount=mount.id if mount else HIRED))
    turn.draft.touch(mount)
    ridden = mount.name if mount else "a hired mount"
    return turn.receipt("choose", f"{character.name} will usually ride {ridden}")


async def sell(turn: Turn, name: str, typed: str | None) -> Receipt:
    character, mount = await _owned(turn, name, typed)
    await require_not_entered(turn, mount)
    price = resale_price(turn.rulebook, mount)
    seller = turn.draft.update(character, character.paid(price))
    details = [f"It fetches {crowns_text(price)}. {purse_text(character, seller)}"]
    if mount.borrower:
        borrower = await turn.get(Character, mount.borrower)
        turn.draft.touch(borrower)
        details.append(f"The loan to {borrower.name} ends.")
    turn.draft.remove(mount)
    return turn.receipt("sell", f"{character.name} sells {mount.name}", *details)


async def lend(turn: Turn, name: str, to: str, typed: str | None) -> Receipt:
    character, mount = await _owned(turn, name, typed)
    borrower = (await turn.character(to)).require_alive()
    if borrower.id == character.id:
        raise Refusal(f"{character.name} owns {mount.name}.", "Lend it to somebody else.")
    if mount.borrower:
        raise Refusal(f"{mount.name} is out on loan.", "Use /stable recall first.")
    require_stall(borrower, await turn.stable(borrower), mount)
    turn.draft.update(mount, replace(mount, borrower=borrower.id))
    turn.draft.touch(character, borrower)
    return turn.receipt(
        "lend",
        f"{character.name} lends {mount.name} to {borrower.name}",
        f"{borrower.name} may name it in /ride and /race enter until it is recalled.",
    )


async def recall(turn: Turn, name: str, typed: str | None) -> Receipt:
    """Either side may end a loan, as nobody is asked before being lent a mount."""
    character, mount = await _stabled(turn, name, typed)
    if not mount.borrower:
        raise Refusal(f"{mount.name} is not on loan.", "See /stable list.")
    await require_not_entered(turn, mount)
    owner, borrower = [await turn.get(Character, each) for each in (mount.owner, mount.borrower)]
    turn.draft.update(mount, replace(mount, borrower=None))
    turn.draft.touch(owner, borrower)
    if character == borrower:
        return turn.receipt("recall", f"{borrower.name} returns {mount.name} to {owner.name}")
    return turn.receipt("recall", f"{owner.name} recalls {mount.name} from {borrower.name}")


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


async def require_not_entered(scene: Scene, mount: Mount) -> None:
    for race in await states.open_races(scene.reader, scene.campaign.id):
        if any(entry.mount == mount.id for entry in race.entries):
            raise Refusal(
                f"{mount.name} is entered in {race.name}.",
                "Wait for the race, or have its rider use /race withdraw.",
            )


async def _stabled(scene: Scene, name: str, typed: str | None) -> tuple[Character, Mount]:
    character = await scene.own_character(typed)
    named = [(mount.name, mount) for mount in await scene.stable(character)]
    return character, find(name, named, f"mount of {character.name}'s", "Buy one with /stable buy.")


async def _owned(scene: Scene, name: str, typed: str | None) -> tuple[Character, Mount]:
    character, mount = await _stabled(scene, name, typed)
    if mount.owner != character.id:
        raise Refusal(f"{mount.name} is only borrowed.", "To give it back, use /stable recall.")
    return character, mount
