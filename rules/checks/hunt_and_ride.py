"""An outing: a week spent on one check, such as a hunt or a ride."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character, Order
from rules.checks.check import Check, make_check
from rules.checks.odds import Odds, odds
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Pace
from rules.obstacles import MountGone, Obstructed, OutingsUsed
from rules.stable.mounts import HIRED, Mount, Ridden, ridden, usual_mount
from rules.weeks.activity import Activity, Resolution, SheetChange, Situation, ability_name
from rules.weeks.spending import spend_weeks


@dataclass(frozen=True)
class OutingChoice:
    order: Order
    name: str
    price: int
    odds: Odds
    mount: Ridden | None
    obstacle: str | None


class Outings(Activity[Check]):
    key = "outing"
    choice_types = (OutingChoice,)
    recorded_as = "check"

    def choices(self, situation: Situation) -> Iterator[OutingChoice]:
        """One for each ability, and then a ride on each other mount. Each ride names its mount."""
        usual = usual_mount(situation.character, situation.stable)
        orders = [
            on_mount(Order(key), usual) if key == EQUESTRIAN else Order(key)
            for key in situation.rulebook.practised
        ]
        others = [mount for mount in (*situation.stable, None) if mount != usual]
        orders += [on_mount(Order(EQUESTRIAN), mount) for mount in others]
        return (self._choice(situation, order) for order in orders)

    def subject(self, rulebook: Rulebook, order: Order) -> str:
        return ability_name(rulebook, order.ability)

    def title(self, rulebook: Rulebook, order: Order) -> str:
        subject = self.subject(rulebook, order)
        if order.mount is None:
            return subject
        return f"{subject} on {'a hired mount' if order.mount == HIRED else order.mount_name}"

    def needs_stable(self, order: Order) -> bool:
        return order.ability == EQUESTRIAN

    def foresee(self, situation: Situation, order: Order) -> Character:
        rulebook = situation.rulebook
        ability = rulebook.require_practised(order.ability)
        if order.mount is not None:
            mount_for(situation.character, order, situation.stable)  # which may be gone
        return set_out(rulebook, situation.character, ability, situation.pace)

    def resolve(self, situation: Situation, order: Order, dice: Dice) -> Resolution[Check]:
        rulebook = situation.rulebook
        character = self.foresee(situation, order)
        mount, riding = _ride(situation, order)
        character, check = make_check(
            rulebook, character, order.ability, dice.roll(), dice, mount=riding, reason=order.reason
        )
        price = rulebook.abilities[order.ability].outing_price
        if price or order.week:
            check = replace(check, price=price or None, week=order.week)
        return Resolution(
            summary=headline(rulebook, character.name, check),
            changes=[SheetChange(character, check)],
            mounts=[mount] if mount else [],
        )

    def _choice(self, situation: Situation, order: Order) -> OutingChoice:
        obstacle = None
        try:
            self.foresee(situation, order)
        except Refusal as refusal:
            obstacle = refusal.cause
        _, riding = _ride(situation, order)
        ability = situation.rulebook.abilities[order.ability]
        score = situation.character.scores[order.ability]
        return OutingChoice(
            order=order,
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


def on_mount(order: Order, mount: Mount | None) -> Order:
    """The order, to be ridden on that very mount. None is a hired mount."""
    if mount is None:
        return replace(order, mount=HIRED)
    return replace(order, mount=mount.id, mount_name=mount.name)


def mount_for(character: Character, order: Order, stable: Sequence[Mount]) -> Mount | None:
    """The mount that an order names, or else the usual one. None is a hired mount."""
    if order.mount is None:
        return usual_mount(character, stable)
    mount = next((each for each in stable if each.id == order.mount), None)
    if mount is None and order.mount != HIRED:
        raise Obstructed(MountGone(order.mount_name), "Choose another mount.")
    return mount


def headline(rulebook: Rulebook, name: str, check: Check, *, is_called: bool = False) -> str:
    """Such as "Sir Robert hunts boar". A call's reason is an occasion, and no quarry."""
    ability = rulebook.abilities[check.ability]
    if check.reason and ability.outing_with and not is_called:
        return f"{name} {ability.outing_with} {check.reason}"
    outing = ability.outing or f"is tested in {ability.name}"
    return f"{name} {outing}: {check.reason}" if check.reason else f"{name} {outing}"


def _ride(situation: Situation, order: Order) -> tuple[Mount | None, Ridden | None]:
    """The mount and what it does for the check. Only an Equestrian check has one."""
    if order.ability != EQUESTRIAN:
        return None, None
    mount = mount_for(situation.character, order, situation.stable)
    return mount, ridden(situation.rulebook, mount)
