"""Branches, ranks and regiments."""

import re
from dataclasses import replace

from rules.book.rulebook import Rulebook
from rules.book.tables import Rank, Regiment
from rules.characters.character import Character
from rules.errors import Refusal
from rules.frame import BRANCHES, EQUESTRIAN, Branch
from rules.names import clean_name, either, find, fold, matches
from rules.numbers import score_text

_NO_RANK = Rank()
_PLAIN_REGIMENT = Regiment()
_SHORT_FOR = {
    "lt": "lieutenant",
    "lieut": "lieutenant",
    "col": "colonel",
    "gen": "general",
    "brig": "brigadier",
    "maj": "major",
    "capt": "captain",
    "cpt": "captain",
    "pte": "private",
    "pvt": "private",
    "tpr": "trooper",
    "cdr": "commander",
    "cmdr": "commander",
    "cdre": "commodore",
    "sgt": "sergeant",
    "cpl": "corporal",
    "ltcol": "lieutenant colonel",
    "ltc": "lieutenant colonel",
    "ltgen": "lieutenant general",
    "briggen": "brigadier general",
}
_SUBALTERNS = ("cornet", "ensign", "lieutenant")


def rank_of(rulebook: Rulebook, character: Character) -> Rank:
    return rulebook.ranks_in(character.branch).get(character.rank or "", _NO_RANK)


def regiment_of(rulebook: Rulebook, character: Character) -> Regiment:
    # By any spelling, as a house rule may list a regiment after a GM has named it.
    listed = character.regiment and _listed_regiment(rulebook, character.regiment)
    return rulebook.regiments[listed] if listed else _PLAIN_REGIMENT


def station(character: Character) -> str:
    """Describe a character's post, as in "colonel, Life Guards (cavalry)"."""
    post = ", ".join(filter(None, [character.rank, character.regiment]))
    return f"{post} ({character.branch})" if post else character.branch


def has_free_lessons(rulebook: Rulebook, character: Character, ability: str) -> bool:
    return (
        ability in rulebook.branches[character.branch].free_lessons
        or ability in regiment_of(rulebook, character).free_lessons
    )


def trains_on_duty(rulebook: Rulebook, character: Character, ability: str) -> bool:
    return (
        ability in rulebook.branches[character.branch].duty_lessons
        and rank_of(rulebook, character).trains_on_duty
    )


def riding_shortfall(rulebook: Rulebook, character: Character) -> int | None:
    """The Equestrian score that the character's post needs, if the character is below it."""
    needed = rulebook.service.equestrian_needed
    rank = rank_of(rulebook, character)
    post_rides = rulebook.branches[character.branch].must_ride or rank.must_ride
    must_ride = post_rides and not rank.need_not_ride
    return needed if must_ride and character.scores[EQUESTRIAN] < needed else None


def require_fit(rulebook: Rulebook, character: Character) -> None:
    if needed := riding_shortfall(rulebook, character):
        raise Refusal(
            f"The post of {station(character)} needs Equestrian {score_text(needed)}, and "
            f"{character.name} has {score_text(character.scores[EQUESTRIAN])}.",
            "Have them train first, or set force to True.",
        )


def commission(
    rulebook: Rulebook, character: Character, branch: Branch, rank: str | None, regiment: str | None
) -> Character:
    """Within one branch, a rank or regiment that is not named is kept."""
    if branch == "civilian":
        if rank or regiment:
            raise Refusal(
                "A civilian has no rank or regiment.", "Leave them out, or pick a branch."
            )
        freed = character.with_weeks(character.weeks + character.duty_weeks, 0)
        return replace(freed, branch=branch, rank=None, regiment=None)
    stays = branch == character.branch
    if rank:
        rank = _find_rank(rulebook, branch, rank)
    else:
        rank = character.rank if stays else rulebook.branches[branch].first_rank
    if regiment:
        regiment = _name_regiment(rulebook, branch, regiment)
    else:
        regiment = character.regiment if stays else None
    return replace(character, branch=branch, rank=rank, regiment=regiment)


def implied_branch(
    rulebook: Rulebook, present: Branch, rank: str | None, regiment: str | None
) -> Branch:
    """The branch of a post that names none: the present one, or the only one that allows it."""
    regiment = None if fold(regiment or "none") == "none" else regiment
    if not (rank or regiment):
        return present
    listed = regiment and _listed_regiment(rulebook, regiment)
    only_in = rulebook.regiments[listed].only_in if listed else None
    possible = [
        branch
        for branch in BRANCHES
        if branch != "civilian"
        and only_in in (None, branch)
        and (not rank or _ranks_meant(rulebook, branch, rank))
    ]
    if present in possible:
        return present
    if len(possible) == 1:
        return possible[0]
    post = ", ".join(filter(None, [rank, regiment]))
    if not possible:
        raise Refusal(f"no branch has the post “{post}”.", "Choose one from /rules service.")
    ranks = {name for branch in possible for name in _ranks_meant(rulebook, branch, rank or "")}
    if len(ranks) > 1:
        raise Refusal(
            f"“{rank}” could be {either(sorted(ranks))}, in the {either(possible)}.",
            "Write the rank in full, and say which branch in a branch column.",
        )
    raise Refusal(f"“{post}” could be {either(possible)}.", "Say which, in a branch column.")


def is_rank(rulebook: Rulebook, typed: str) -> bool:
    """Tell whether the text could mean a rank of any branch. A letter or two is more of a grade."""
    is_a_word = len(fold(typed)) > 2 or fold(typed) in _SHORT_FOR
    return is_a_word and any(_ranks_meant(rulebook, branch, typed) for branch in BRANCHES)


def complete_regiment(rulebook: Rulebook, branch: Branch, typed: str) -> str:
    """A listed regiment's name for its unique prefix. Any other text names a regiment too."""
    open_to = [
        (spelling, name)
        for name, each in rulebook.regiments.items()
        if each.only_in in (None, branch)
        for spelling in (name, *each.also_called)
    ]
    found = {name for _, name in matches(typed, open_to)}
    return found.pop() if len(found) == 1 else typed


def require_rank_kept(rulebook: Rulebook, character: Character) -> None:
    if character.rank and character.rank not in rulebook.ranks_in(character.branch):
        raise Refusal(
            f"{character.name} would hold the {character.branch} rank of {character.rank}, which "
            "the rules would not have.",
            "Keep that rank, or use /gm commission first.",
        )


def _ranks_meant(rulebook: Rulebook, branch: Branch, typed: str) -> list[str]:
    """List the ranks that the text could mean, in full, begun or abbreviated."""
    ranks = rulebook.ranks_in(branch)
    words = [fold(word) for word in re.split(r"[\s./-]+", typed)]
    in_full = " ".join(_SHORT_FOR.get(word, word) for word in words)
    named = [(name, name) for name in ranks]
    exact = [name for name in ranks if fold(name) == fold(typed)]
    found = exact or [name for name, _ in matches(in_full, named) or matches(typed, named)]
    if not found and fold(typed) == "subaltern":
        return [name for name in ranks if name in _SUBALTERNS]
    return found


def _find_rank(rulebook: Rulebook, branch: Branch, typed: str) -> str:
    meant = _ranks_meant(rulebook, branch, typed)
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise Refusal(
            f"“{typed}” could be more than one {branch} rank.", f"Did you mean {either(meant[:5])}?"
        )
    return find(typed, ((name, name) for name in rulebook.ranks_in(branch)), f"{branch} rank")


def _name_regiment(rulebook: Rulebook, branch: Branch, typed: str) -> str | None:
    if fold(typed) == "none":
        return None
    name = _listed_regiment(rulebook, typed)
    if name is None:
        return clean_name(typed)
    only_in = rulebook.regiments[name].only_in
    if only_in not in (None, branch):
        raise Refusal(f"The {name} are {only_in}.", "Choose that branch, or another regiment.")
    return name


def _listed_regiment(rulebook: Rulebook, typed: str) -> str | None:
    wanted = fold(typed).removeprefix("the")
    for name, regiment in rulebook.regiments.items():
        if any(fold(each).removeprefix("the") == wanted for each in (name, *regiment.also_called)):
            return name
    return None
