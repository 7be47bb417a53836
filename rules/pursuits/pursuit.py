"""A pursuit: weeks spent on something from the club's own chapters."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rules.battle.battle import Battle, fight
from rules.book.amounts import expression, figure
from rules.book.chapters import Outcome, Pursuit
from rules.book.rulebook import Rulebook
from rules.characters.character import Character, Order
from rules.checks.check import Check, make_check
from rules.checks.hunt_and_ride import count_outing, mount_for, on_mount
from rules.dice import Dice, Die
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Count, Name, Weeks, Words
from rules.numbers import counted, crowns_text
from rules.obstacles import Hindered, Obstacle, Obstructed
from rules.positions.needs import level_in_amounts, require_needs
from rules.positions.positions import out_of_reach
from rules.pursuits.effects import Applied, apply
from rules.pursuits.prospects import Prospect, prospect, worst_loss
from rules.rolls.notation import Evaluated
from rules.rolls.notation_syntax import MAX_SIDES
from rules.stable.mounts import Mount, Ridden, battle_mount, ridden, usual_mount
from rules.weeks.activity import Activity, Resolution, SheetChange, Situation
from rules.weeks.spending import spend_weeks

_KEY = "pursuit"


@dataclass(frozen=True)
class Pursued:
    """What came of a pursuit. Its check or its battle is an event of its own, just before."""

    key: Name
    name: Name
    weeks: Weeks
    cost: Count = 0
    roll: Evaluated | None = None
    line: Words = ""
    applied: Applied | None = None  # none for one who fell in its battle, or if it is `unmet`
    unmet: Obstacle | None = None  # why the outcome could not be had
    dice: tuple[Die, ...] = ()  # the d6 of its roll and its amounts
    week: Count | None = None  # of an order
    gathering: Count | None = None  # if it was done in company
    kind: Literal["pursued"] = "pursued"


PursuitEvent = Battle | Check | Pursued


@dataclass(frozen=True)
class PursuitChoice:
    situation: Situation
    pursuit: Pursuit
    order: Order  # that of a battle has no bravery yet
    obstacle: str | None

    @property
    def cost(self) -> int:
        return cost_of(self.situation, self.pursuit.cost)

    @cached_property
    def prospect(self) -> Prospect:
        """It is worked out only for the choices that are shown."""
        _, riding = ride_in(self.situation, self.pursuit, self.order)
        return prospect(self.situation, self.pursuit, riding, bravery=self.order.bravery or 0)

    @property
    def warnings(self) -> list[str]:
        """Why its positions cannot be had. A seat may fall vacant in time, so they bar nothing."""
        situation = self.situation
        return out_of_reach(situation.rulebook, situation.character, self.pursuit, situation.season)


class Pursuits(Activity[PursuitEvent]):
    key = _KEY
    choice_types = (PursuitChoice,)
    in_panel = False  # they have a screen of their own
    most_sides = MAX_SIDES

    def choices(self, situation: Situation) -> Iterator[PursuitChoice]:
        for key in situation.rulebook.pursuits:
            yield self.choice(situation, order_for(situation, key))

    def choice(self, situation: Situation, order: Order) -> PursuitChoice:
        pursuit = find_rule(situation.rulebook, order.ability)
        obstacle = None
        try:
            if pursuit.is_company:
                _begin(situation, pursuit, order)
            else:
                self.foresee(situation, order)
        except Refusal as refusal:
            obstacle = refusal.cause
        return PursuitChoice(situation, pursuit, order, obstacle)

    def subject(self, rulebook: Rulebook, order: Order) -> str:
        pursuit = rulebook.pursuits.get(order.ability)
        return pursuit.name if pursuit else order.ability

    def title(self, rulebook: Rulebook, order: Order) -> str:
        title = self.subject(rulebook, order)
        if order.bravery is not None:
            return f"{title}, at bravery {order.bravery}"
        if order.mount is not None:
            return f"{title}, on {order.mount_name or 'a hired mount'}"
        return title

    def claims(self, rulebook: Rulebook, order: Order) -> set[str]:
        pursuit = rulebook.pursuits.get(order.ability)
        return {each.gain for each in pursuit.outcomes if each.gain} if pursuit else set()

    def foresee(self, situation: Situation, order: Order) -> Character:
        pursuit = _done_alone(situation.rulebook, order.ability)
        character = _begin(situation, pursuit, order)
        if _is_left_to_chance(pursuit):
            return character
        level = level_in_amounts(situation.rulebook, character)
        outcome = pursuit.outcome_of(figure(pursuit.roll, level) if pursuit.roll else 0)
        after, _ = apply(situation.rulebook, character, outcome, situation.season, dice=None)
        if not after.is_alive:  # a plan goes on past a certain death
            return replace(after, status=character.status)
        return after

    def resolve(self, situation: Situation, order: Order, dice: Dice) -> Resolution[PursuitEvent]:
        pursuit = _done_alone(situation.rulebook, order.ability)
        begun = replace(situation, character=_begin(situation, pursuit, order))
        mount, riding = ride_in(situation, pursuit, order)
        cost = cost_of(situation, pursuit.cost)
        changes = pursue(begun, pursuit, order, dice, cost=cost, riding=riding)
        pursued = changes[-1].event
        assert isinstance(pursued, Pursued)
        return Resolution(
            summary=f"{situation.character.name}: {pursuit.name}",
            changes=changes,
            mounts=[mount] if mount else [],
            epitaph=pursued.line or pursuit.name,
        )


def order_for(situation: Situation, key: str) -> Order:
    """A pursuit that is ridden names the usual mount, so that it is ridden on that one."""
    pursuit = find_rule(situation.rulebook, key)
    order = Order(key, activity=_KEY, lasts=pursuit.weeks)
    if pursuit.check == EQUESTRIAN:
        return on_mount(order, usual_mount(situation.character, situation.stable))
    return order


def find_rule(rulebook: Rulebook, key: str) -> Pursuit:
    if key not in rulebook.pursuits:
        why = f"The rules no longer have the pursuit “{key}”."
        raise Obstructed(Hindered(why), "Choose another.")
    return rulebook.pursuits[key]


def cost_of(situation: Situation, amount: str) -> int:
    return figure(amount, level_in_amounts(situation.rulebook, situation.character))


def ride_in(
    situation: Situation, pursuit: Pursuit, order: Order
) -> tuple[Mount | None, Ridden | None]:
    """The mount, and what it does. Whoever has none goes into battle on foot."""
    if pursuit.check == EQUESTRIAN:
        mount = mount_for(situation.character, order, situation.stable)
    elif pursuit.battle and situation.stable:
        mount = battle_mount(situation.character, situation.stable)
    else:
        return None, None
    return mount, ridden(situation.rulebook, mount)


def take_part(situation: Situation, pursuit: Pursuit, order: Order, cost: int) -> Character:
    """Pay for a pursuit: its place in the month's limits, its weeks, and its cost."""
    character = take_weeks(situation, pursuit, order)
    return pay_for(replace(situation, character=character), pursuit, cost, what=pursuit.name)


def take_weeks(situation: Situation, pursuit: Pursuit, order: Order) -> Character:
    """Use up a pursuit's place in the month's limits, and its weeks."""
    rulebook = situation.rulebook
    character = situation.character
    if pursuit.per_month:
        if character.pursued.get(order.ability, 0) >= pursuit.per_month:
            why = f"{pursuit.name} is allowed {counted(pursuit.per_month, 'time')} a month."
            raise Obstructed(Hindered(why), "Wait for next month.")
        character = character.with_pursued(order.ability)
    if pursuit.check:
        character = count_outing(rulebook, character, pursuit.check)
    ride_in(situation, pursuit, order)  # whose mount may be gone
    return spend_weeks(character, pursuit.weeks, situation.pace, on_duty=bool(pursuit.battle))


def pay_for(situation: Situation, pursuit: Pursuit, cost: int, what: str) -> Character:
    """Take the cost. Without debts, what is left must cover the worst loss."""
    character = situation.character.charged(cost, what)
    at_risk = 0 if situation.rulebook.characters.debts else worst_loss(situation, pursuit)
    if character.crowns < at_risk:
        raise Obstructed(
            Hindered(
                f"{what} needs {crowns_text(cost + at_risk)} in hand, to cover its worst "
                f"loss, and {character.name} has {character.crowns + cost:,}."
            ),
            "Choose something else.",
        )
    return character


def pursue(
    situation: Situation,
    pursuit: Pursuit,
    order: Order,
    dice: Dice,
    cost: int,
    riding: Ridden | None,
) -> list[SheetChange[PursuitEvent]]:
    """Throw for a pursuit that has been paid for, and apply its outcome."""
    rulebook = situation.rulebook
    character = situation.character
    pursued = Pursued(order.ability, pursuit.name, pursuit.weeks, cost=cost, week=order.week)
    contests: list[Battle | Check] = []
    total = 0
    if pursuit.check:
        character, check = make_check(
            rulebook, character, pursuit.check, dice.roll(), dice, mount=riding, reason=pursuit.name
        )
        contests = [replace(check, week=order.week)]
        total = check.result
    elif pursuit.battle:
        deployment = rulebook.battle.named(pursuit.battle)
        character, battle = fight(
            rulebook,
            character,
            deployment,
            bravery=order.bravery or 0,
            modifier=pursuit.modifier,
            mount=riding,
            dice=dice,
            modifier_name="pursuit",
        )
        contests = [replace(battle, week=order.week)]
        total = battle.result
    already_rolled = len(dice.rolled)
    if pursuit.roll:
        level = level_in_amounts(rulebook, character)
        roll = expression(pursuit.roll).evaluate(dice.throw, level=level)
        pursued = replace(pursued, roll=roll)
        total = roll.total
    if character.is_alive:
        outcome = pursuit.outcome_of(total)
        try:
            character, applied = apply(rulebook, character, outcome, situation.season, dice)
        except Obstructed as refusal:
            if not _is_left_to_chance(pursuit):  # with no dice thrown, not even the cost is paid
                raise
            pursued = replace(pursued, unmet=refusal.obstacle)
        else:
            pursued = replace(pursued, applied=applied, line=_line(situation, outcome, order))
    if not character.is_alive:  # or it would be a quick way to reroll
        character = replace(character, retired_in=situation.season.month)
    pursued = replace(pursued, dice=tuple(dice.rolled[already_rolled:]))
    return [SheetChange(character, event) for event in (*contests, pursued)]


def _done_alone(rulebook: Rulebook, key: str) -> Pursuit:
    pursuit = find_rule(rulebook, key)
    if pursuit.is_company:
        why = f"{pursuit.name} is done in company, and needs an invitation."
        raise Obstructed(Hindered(why), "Send one from /play.")
    return pursuit


def _is_left_to_chance(pursuit: Pursuit) -> bool:
    """Whether dice choose the outcome. A roll may have none, as "level" has not."""
    if pursuit.roll:
        return expression(pursuit.roll).has_dice
    return bool(pursuit.check or pursuit.battle)


def _begin(situation: Situation, pursuit: Pursuit, order: Order) -> Character:
    require_needs(
        situation.rulebook, situation.character, pursuit.needs, situation.season, pursuit.name
    )
    return take_part(situation, pursuit, order, cost_of(situation, pursuit.cost))


def _line(situation: Situation, outcome: Outcome, order: Order) -> str:
    """The lines take turns, so that choosing one throws no die."""
    if not outcome.lines:
        return ""
    character = situation.character
    place = situation.season.month + character.id + (order.week or character.weeks)
    return outcome.lines[place % len(outcome.lines)].replace("{name}", character.name)
