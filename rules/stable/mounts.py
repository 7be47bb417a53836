"""Mounts: which one is ridden, and what it does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.errors import Refusal
from rules.frame import Count, Name, Quality, Total
from rules.names import clean_name, fold
from rules.numbers import counted

HIRED = 0  # stands for a hired mount wherever a mount's id is kept
HIRED_NAME = "hired"
MAX_MOUNTS = 20


@dataclass(frozen=True)
class Mount:
    id: Count
    name: Name
    quality: Quality
    species: Name
    owner: Count
    borrower: Count | None = None

    @property
    def breed(self) -> str:
        return f"{self.quality} {self.species}"


@dataclass(frozen=True)
class Ridden:
    """A mount as it was when it carried a rider. A hired one has no name."""

    quality: Quality
    steps: Total
    name: Name | None = None


def ridden(rulebook: Rulebook, mount: Mount | None) -> Ridden:
    if mount is None:
        return any_of_quality(rulebook, rulebook.mounts.hired)
    return replace(any_of_quality(rulebook, mount.quality), name=mount.name)


def any_of_quality(rulebook: Rulebook, quality: Quality) -> Ridden:
    return Ridden(quality, rulebook.mounts.of(quality).steps)


def owned_by(character: Character, stable: Sequence[Mount]) -> list[Mount]:
    """The stable without its borrowed mounts."""
    return [mount for mount in stable if mount.owner == character.id]


def usual_mount(character: Character, stable: Sequence[Mount]) -> Mount | None:
    """The chosen mount while it is to be had, or else the first one bought."""
    if character.usual_mount == HIRED:
        return None
    chosen = [mount for mount in stable if mount.id == character.usual_mount]
    return next(iter(chosen + owned_by(character, stable)), None)


def race_mount(character: Character, stable: Sequence[Mount]) -> Mount | None:
    """A hired mount cannot race, so any other will do if the usual one is that."""
    return usual_mount(character, stable) or next(iter(stable), None)


def battle_mount(character: Character, stable: Sequence[Mount]) -> Mount | None:
    """The usual mount or, for one who owns none, a borrowed one."""
    is_owner = bool(owned_by(character, stable))
    return usual_mount(character, stable) if is_owner else race_mount(character, stable)


def resale_price(rulebook: Rulebook, mount: Mount) -> int:
    return rulebook.mounts.of(mount.quality).price * rulebook.mounts.resale_percent // 100


def effect_text(steps: int) -> str:
    if not steps:
        return "unchanged"
    return f"{counted(abs(steps), 'step')} {'better' if steps > 0 else 'worse'}"


def clean_mount_name(text: str) -> str:
    name = clean_name(text)
    if fold(name) == HIRED_NAME:
        raise Refusal("“hired” always means a hired mount.", "Choose another name.")
    if ";" in name:
        raise Refusal("The roster parts mounts with semicolons.", "Choose a name without one.")
    return name


def clean_species(text: str | None) -> str:
    species = clean_name(text or "horse")
    if set(species) & set(";()"):
        raise Refusal("Write the species without brackets or semicolons, like camel.")
    return species
