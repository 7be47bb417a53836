"""A pursuit: weeks spent on something from the club's own chapters."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rules.battle.battle import Battle, fight
from rules.book.amounts import expression, figure
from rules.book.chapters import Effects, Outcome, Pursuit
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import CompanyTerms, PursuitTerms, Riding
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
    terms: PursuitTerms  # that of a battle has no bravery yet
    obstacle: str | None

    @property
    def cost(self) -> int:
        return cost_of(self.situation, self.pursuit.cost)

    @cached_property
    def prospect(self) -> Prospect:
        """It is worked out only for the choices that are shown."""
        _, riding = ride_in(self.situation, self.pursuit, self.terms)
        return prospect(self.situation, self.pursuit, riding, bravery=self.terms.bravery or 0)

    @property
    def warnings(self) -> list[str]:
        """Why its positions cannot be had. A seat may fall vacant in time, so they bar nothing."""
        situation = self.situation
        return out_of_reach(situation.rulebook, situation.character, self.pursuit, situation.season)


class Pursuits(Activity[PursuitTerms, PursuitEvent]):
    key = "pursuit"
    choice_types = (PursuitChoice,)
    in_panel = False  # they have a screen of their own
    most_sides = MAX_SIDES

    def choices(self, situation: Situation) -> Iterator[PursuitChoice]:
        for key in situation.rulebook.pursuits:
            yield self.choice(situation, terms_for(situation, key))

    def choice(self, situation: Situation, terms: PursuitTerms) -> PursuitChoice:
        pursuit = find_rule(situation.rulebook, terms.pursuit)
        obstacle = None
        try:
            if pursuit.is_company:
                _begin(situation, pursuit, terms)
            else:
                self.foresee(situation, terms, week=None)
        except Refusal as refusal:
            obstacle = refusal.cause
        return PursuitChoice(situation, pursuit, terms, obstacle)

    def subject(self, rulebook: Rulebook, terms: PursuitTerms) -> str:
        return pursuit_name(rulebook, terms.pursuit)

    def title(self, rulebook: Rulebook, terms: PursuitTerms) -> str:
        title = self.subject(rulebook, terms)
        if terms.bravery is not None:
            return f"{title}, at bravery {terms.bravery}"
        if terms.mount is not None:
            return f"{title}, on {terms.mount_name or 'a hired mount'}"
        return title

    def claims(self, rulebook: Rulebook, terms: PursuitTerms) -> set[str]:
        pursuit = rulebook.pursuits.get(terms.pursuit)
        return {each.gain for each in pursuit.outcomes if each.gain} if pursuit else set()

    def foresee(self, situation: Situation, terms: PursuitTerms, week: int | None) -> Character:
        pursuit = _done_alone(situation.rulebook, terms.pursuit)
        character = _begin(situation, pursuit, terms)
        if _is_left_to_chance(pursuit):
            return character
        level = level_in_amounts(situation.rulebook, character)
        outcome = pursuit.outcome_of(figure(pursuit.roll, level) if pursuit.roll else 0)
        after, _ = apply(situation.rulebook, character, outcome, situation.season, dice=None)
        if not after.is_alive:  # a plan goes on past a certain death
            return replace(after, status=character.status)
        return after

    def resolve(
        self, situation: Situation, terms: PursuitTerms, week: int | None, dice: Dice
    ) -> Resolution[PursuitEvent]:
        pursuit = _done_alone(situation.rulebook, terms.pursuit)
        begun = replace(situation, character=_begin(situation, pursuit, terms))
        mount, riding = ride_in(situation, pursuit, terms)
        cost = cost_of(situation, pursuit.cost)
        changes = pursue(
            begun,
            terms.pursuit,
            dice,
            week=week,
            cost=cost,
            riding=riding,
            bravery=terms.bravery or 0,
        )
        pursued = changes[-1].event
        assert isinstance(pursued, Pursued)
        return Resolution(
            summary=f"{situation.character.name}: {pursuit.name}",
            changes=changes,
            mounts=[mount] if mount else [],
            epitaph=pursued.line or pursuit.name,
        )


def terms_for(situation: Situation, key: str) -> PursuitTerms:
    """A pursuit that is ridden names the usual mount, so that it is ridden on that one."""
    pursuit = find_rule(situation.rulebook, key)
    terms = PursuitTerms(key, pursuit.weeks)
    if pursuit.check == EQUESTRIAN:
        return on_mount(terms, usual_mount(situation.character, situation.stable))
    return terms


def pursuit_name(rulebook: Rulebook, key: str) -> str:
    pursuit = rulebook.pursuits.get(key)
    return pursuit.name if pursuit else key


def find_rule(rulebook: Rulebook, key: str) -> Pursuit:
    if key not in rulebook.pursuits:
        why = f"The rules no longer have the pursuit “{key}”."
        raise Obstructed(Hindered(why), "Choose another.")
    return rulebook.pursuits[key]


def cost_of(situation: Situation, amount: str) -> int:
    return figure(amount, level_in_amounts(situation.rulebook, situation.character))


def ride_in(
    situation: Situation, pursuit: Pursuit, terms: Riding
) -> tuple[Mount | None, Ridden | None]:
    """The mount, and what it does. Whoever has none goes into battle on foot."""
    if pursuit.check == EQUESTRIAN:
        mount = mount_for(situation.character, terms, situation.stable)
    elif pursuit.battle and situation.stable:
        mount = battle_mount(situation.character, situation.stable)
    else:
        return None, None
    return mount, ridden(situation.rulebook, mount)


def take_part(
    situation: Situation, pursuit: Pursuit, terms: PursuitTerms | CompanyTerms, cost: int
) -> Character:
    """Pay for a pursuit: its place in the month's limits, its weeks, and its cost."""
    character = take_weeks(situation, pursuit, terms)
    return pay_for(replace(situation, character=character), pursuit, cost, what=pursuit.name)


def take_weeks(
    situation: Situation, pursuit: Pursuit, terms: PursuitTerms | CompanyTerms
) -> Character:
    """Use up a pursuit's place in the month's limits, and its weeks."""
    rulebook = situation.rulebook
    character = situation.character
    if pursuit.per_month:
        if character.pursued.get(terms.pursuit, 0) >= pursuit.per_month:
            why = f"{pursuit.name} is allowed {counted(pursuit.per_month, 'time')} a month."
            raise Obstructed(Hindered(why), "Wait for next month.")
        character = character.with_pursued(terms.pursuit)
    if pursuit.check:
        character = count_outing(rulebook, character, pursuit.check)
    ride_in(situation, pursuit, terms)  # whose mount may be gone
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
    key: str,
    dice: Dice,
    *,
    week: int | None,
    cost: int,
    riding: Ridden | None,
    bravery: int = 0,
    agreed: int | None = None,
) -> list[SheetChange[PursuitEvent]]:
    """Throw for a pursuit that has been paid for, and apply its outcome."""
    rulebook = situation.rulebook
    character = situation.character
    pursuit = rulebook.pursuits[key]
    pursued = Pursued(key, pursuit.name, pursuit.weeks, cost=cost, week=week)
    contests: list[Battle | Check] = []
    total = 0
    if pursuit.check:
        character, check = make_check(
            rulebook,
            character,
            pursuit.check,
            dice.roll(),
            dice,
            mount=riding,
            reason=pursuit.name,
            agreed=agreed,
        )
        contests = [replace(check, week=week)]
        total = check.result
    elif pursuit.battle:
        deployment = rulebook.battle.named(pursuit.battle)
        character, battle = fight(
            rulebook,
            character,
            deployment,
            bravery=bravery,
            modifier=pursuit.modifier,
            mount=riding,
            dice=dice,
            modifier_name="pursuit",
        )
        contests = [replace(battle, week=week)]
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
            pursued = replace(pursued, applied=applied, line=_line(situation, outcome, week))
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


def _begin(situation: Situation, pursuit: Pursuit, terms: PursuitTerms) -> Character:
    require_needs(
        situation.rulebook, situation.character, pursuit.needs, situation.season, pursuit.name
    )
    _require_something_to_win(situation, pursuit)
    return take_part(situation, pursuit, terms, cost_of(situation, pursuit.cost))


def _require_something_to_win(situation: Situation, pursuit: Pursuit) -> None:
    """Refuse a roll that can bring nothing but a position which is held already."""
    character = situation.character
    prizes = {each.gain for each in pursuit.outcomes if each.gain}
    if not (pursuit.roll and prizes and prizes <= character.positions.keys()) or pursuit.is_company:
        return
    others = Effects.model_fields.keys() - {"gain"}
    if not any(each.model_dump(include=others, exclude_defaults=True) for each in pursuit.outcomes):
        had = situation.rulebook.positions[min(prizes)].name
        raise Obstructed(Hindered(f"{character.name} has {had} already."), "Choose something else.")


def _line(situation: Situation, outcome: Outcome, week: int | None) -> str:
    """The lines take turns, so that choosing one throws no die."""
    if not outcome.lines:
        return ""
    character = situation.character
    place = situation.season.month + character.id + (week or character.weeks)
    return outcome.lines[place % len(outcome.lines)].replace("{name}", character.name)
