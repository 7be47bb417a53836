"""An outing: a week spent on one check, such as a hunt or a ride."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import OutingTerms, Riding
from rules.checks.check import Check, make_check
from rules.checks.odds import Odds, odds
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Pace
from rules.obstacles import MountGone, Obstructed, OutingsUsed
from rules.stable.mounts import HIRED, Mount, Ridden, ridden, usual_mount
from rules.weeks.activity import Activity, Resolution, SheetChange, Situation, ability_name
from rules.weeks.spending import spend_weeks

_Riding = TypeVar("_Riding", bound=Riding)


@dataclass(frozen=True)
class OutingChoice:
    terms: OutingTerms
    name: str
    price: int
    odds: Odds
    mount: Ridden | None
    obstacle: str | None


class Outings(Activity[OutingTerms, Check]):
    key = "outing"
    choice_types = (OutingChoice,)
    recorded_as = "check"

    def choices(self, situation: Situation) -> Iterator[OutingChoice]:
        """One for each ability, and then a ride on each other mount. Each ride names its mount."""
        usual = usual_mount(situation.character, situation.stable)
        outings = [
            on_mount(OutingTerms(key), usual) if key == EQUESTRIAN else OutingTerms(key)
            for key in situation.rulebook.practised
        ]
        others = [mount for mount in (*situation.stable, None) if mount != usual]
        outings += [on_mount(OutingTerms(EQUESTRIAN), mount) for mount in others]
        return (self._choice(situation, each) for each in outings)

    def subject(self, rulebook: Rulebook, terms: OutingTerms) -> str:
        return ability_name(rulebook, terms.ability)

    def title(self, rulebook: Rulebook, terms: OutingTerms) -> str:
        subject = self.subject(rulebook, terms)
        if terms.mount is None:
            return subject
        return f"{subject} on {'a hired mount' if terms.mount == HIRED else terms.mount_name}"

    def needs_stable(self, terms: OutingTerms) -> bool:
        return terms.ability == EQUESTRIAN

    def foresee(self, situation: Situation, terms: OutingTerms, week: int | None) -> Character:
        rulebook = situation.rulebook
        ability = rulebook.require_practised(terms.ability)
        if terms.mount is not None:
            mount_for(situation.character, terms, situation.stable)  # which may be gone
        return set_out(rulebook, situation.character, ability, situation.pace)

    def resolve(
        self, situation: Situation, terms: OutingTerms, week: int | None, dice: Dice
    ) -> Resolution[Check]:
        rulebook = situation.rulebook
        character = self.foresee(situation, terms, week)
        mount, riding = _ride(situation, terms)
        character, check = make_check(
            rulebook, character, terms.ability, dice.roll(), dice, mount=riding, reason=terms.reason
        )
        price = rulebook.abilities[terms.ability].outing_price
        if price or week:
            check = replace(check, price=price or None, week=week)
        return Resolution(
            summary=headline(rulebook, character.name, check),
            changes=[SheetChange(character, check)],
            mounts=[mount] if mount else [],
        )

    def _choice(self, situation: Situation, terms: OutingTerms) -> OutingChoice:
        obstacle = None
        try:
            self.foresee(situation, terms, week=None)
        except Refusal as refusal:
            obstacle = refusal.cause
        _, riding = _ride(situation, terms)
        ability = situation.rulebook.abilities[terms.ability]
        score = situation.character.scores[terms.ability]
        return OutingChoice(
            terms=terms,
            name=ability.name,
            price=ability.outing_price,
            odds=odds(situation.rulebook, score, riding.steps if riding else 0),
            mount=riding,
            obstacle=obstacle,
        )


def set_out(rulebook: Rulebook, character: Character, key: str, pace: Pace) -> Character:
    """Pay for an outing: its place in the month's limit, its week, and its price."""
    character = spend_weeks(count_outing(rulebook, character, key), 1, pace)
    price = rulebook.abilities[key].outing_price
    return character.charged(price, "That outing") if price else character


def count_outing(rulebook: Rulebook, character: Character, key: str) -> Character:
    """Use up one of the month's outings in an ability, if they are limited."""
    ability = rulebook.abilities[key]
    limit = ability.outings_per_month
    if limit is None:
        return character
    if character.outings.get(key, 0) >= limit:
        advice = "Wait for next month." if limit else ""
        raise Obstructed(OutingsUsed(ability.name, limit), advice)
    return character.with_outing(key)


def on_mount(terms: _Riding, mount: Mount | None) -> _Riding:
    """The same terms, to be ridden on that very mount. None is a hired mount."""
    if mount is None:
        return replace(terms, mount=HIRED, mount_name="")
    return replace(terms, mount=mount.id, mount_name=mount.name)


def mount_for(character: Character, terms: Riding, stable: Sequence[Mount]) -> Mount | None:
    """The mount that an order names, or else the usual one. None is a hired mount."""
    if terms.mount is None:
        return usual_mount(character, stable)
    mount = next((each for each in stable if each.id == terms.mount), None)
    if mount is None and terms.mount != HIRED:
        raise Obstructed(MountGone(terms.mount_name), "Choose another mount.")
    return mount


def headline(rulebook: Rulebook, name: str, check: Check, *, is_called: bool = False) -> str:
    """Such as "Sir Robert hunts boar". A call's reason is an occasion, and no quarry."""
    ability = rulebook.abilities[check.ability]
    if check.reason and ability.outing_with and not is_called:
        return f"{name} {ability.outing_with} {check.reason}"
    outing = ability.outing or f"is tested in {ability.name}"
    return f"{name} {outing}: {check.reason}" if check.reason else f"{name} {outing}"


def _ride(situation: Situation, terms: OutingTerms) -> tuple[Mount | None, Ridden | None]:
    """The mount and what it does for the check. Only an Equestrian check has one."""
    if terms.ability != EQUESTRIAN:
        return None, None
    mount = mount_for(situation.character, terms, situation.stable)
    return mount, ridden(situation.rulebook, mount)
