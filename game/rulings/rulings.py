"""A GM's rulings on orders in words. They take effect when the month ends."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import ledger, states
from db.campaigns import Campaign
from game.characters.adjustment import named_characters
from game.core.reports import Notice, Recorded, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.post import orders
from rules.book.rulebook import Rulebook, rulebook_with
from rules.characters.character import Character
from rules.characters.order import Order, Ruling, WordsTerms
from rules.errors import Refusal
from rules.names import either
from rules.numbers import counted
from rules.patches import Document
from rules.positions.positions import displaced, seats_free
from rules.post.orders import weeks_of, with_ruling
from rules.rulings.amendments import NO_REGIMENT, Amendment, amended

_LOOK_BACK = 100  # actions on a sheet, among which to find who gave a ruling


@dataclass(frozen=True)
class Case(Report):
    """An order in words, laid before a GM."""

    campaign: Campaign
    character: Character
    order: Order

    @property
    def rulebook(self) -> Rulebook:
        return rulebook_with(self.campaign.house_rules)

    @property
    def text(self) -> str:
        assert isinstance(self.order.terms, WordsTerms)
        return self.order.terms.text

    @property
    def code(self) -> str:
        """The order as a control names it, like `12/3`. Posted controls hold this text."""
        return f"{self.character.id}/{self.order.week}"

    @property
    def seal(self) -> int:
        """A checksum of the order, so that a form cannot rule on words that have changed."""
        return zlib.crc32(f"{self.campaign.month} {self.text}".encode())


@dataclass(frozen=True)
class Docket(Report):
    campaign: Campaign
    cases: list[Case]  # those that wait come first
    given: "RulingGiven | None" = None  # the ruling that has just been given
    page: int = 0


@dataclass(frozen=True)
class _Replaced:
    ruling: Ruling
    given_by: str | None  # a member's id, if the ledger still knows it


@dataclass(frozen=True)
class RulingGiven(Recorded):
    case: Case
    obstacle: str | None
    replaced: _Replaced | None = None
    cautions: tuple[str, ...] = ()
    others: tuple["RulingGiven", ...] = ()  # the further orders that the same action answered


def docket(scene: Scene, page: int) -> Docket | Notice:
    if cases := _waiting_first(scene):
        return Docket(scene.campaign, cases, page=page)
    return Notice("No order in words is booked.")


def _waiting_first(scene: Scene) -> list[Case]:
    return sorted(all_cases(scene), key=lambda each: each.order.ruling is not None)


def all_cases(scene: Scene) -> list[Case]:
    scene.require_gm("give rulings")
    return [
        Case(scene.campaign, character, order)
        for character in states.living(scene.reader, scene.campaign.id)
        for order in character.orders
        if order.is_in_words
    ]


def gist(text: str) -> str:
    """The words of an order, without the capitals and the full stop that make no difference."""
    return text.casefold().rstrip(". ")


def case(scene: Scene, who: Who = None, week: int | None = None) -> Case:
    scene.require_gm("give rulings")
    character = scene.own_character(who)
    written = [each for each in character.orders if each.is_in_words]
    if not written:
        raise Refusal(f"{character.name} has no order in words.", "See /gm orders.")
    if week is None:
        found = [each for each in written if not each.ruling or len(written) == 1]
    else:
        found = [each for each in written if week in weeks_of(each)]
    if not found:
        weeks = either([str(each.week) for each in written])
        fault = "that awaits a ruling" if week is None else f"in week {week}"
        advice = "See /gm orders." if scene.request.is_tap else f"Give the week: {weeks}."
        raise Refusal(f"{character.name} has no order in words {fault}.", advice)
    return Case(scene.campaign, character, found[0])


def sealed_case(scene: Scene, who: Who, week: int | None, seal: int | None) -> Case:
    """Find a case, and refuse it if its words are no longer those that the GM read."""
    found = case(scene, who, week)
    if seal not in (None, found.seal):
        raise Refusal("That order has changed since you opened it.", "Read it again first.")
    return found


def amend(
    turn: Turn, who: Who, week: int | None, change: Amendment, seal: int | None = None
) -> RulingGiven:
    """Give or amend a ruling for each character named. A part that is left out stays as it is."""
    turn.require_gm("give rulings")
    named: list[Who] = [who]
    if isinstance(who, str):
        named = [each.id for each in named_characters(turn, who)]
    if not named:
        raise Refusal("There is no living character to rule on.")
    cases = [sealed_case(turn, each, week, seal) for each in named]
    return give(
        turn,
        [
            (each, amended(turn.rulebook, each.character, each.order.ruling, change))
            for each in cases
        ],
    )


def give(turn: Turn, verdicts: Sequence[tuple[Case, Ruling | None]]) -> RulingGiven:
    """Set each case's ruling, or withdraw it, in one action."""
    replaced = []
    for each, ruling in verdicts:
        earlier = each.order.ruling
        replaced.append(_Replaced(earlier, _giver(turn, each)) if earlier else None)
        before = turn.draft.latest(each.character)
        turn.draft.update(before, with_ruling(before, each.order, ruling))
    cases = [
        Case(turn.campaign, turn.draft.latest(each.character), each.order.with_ruling(ruling))
        for each, ruling in verdicts
    ]
    cautions = cautions_about(turn, cases)
    stamp = turn.record("ruling", _summary(cases), secret=True)
    first, *others = [
        RulingGiven(stamp, each, obstacle_to(turn, each), earlier)
        for each, earlier in zip(cases, replaced, strict=True)
    ]
    return replace(first, cautions=cautions, others=tuple(others))


def obstacle_to(scene: Scene, ruled: Case) -> str | None:
    """Why the ruling would be skipped, if the month ended now."""
    character = ruled.character
    for booking in orders.plan_of(scene, character, scene.stable(character)).bookings:
        if booking.order == ruled.order:
            return booking.obstacle
        if booking.order.ruling and booking.order.ruling.dies and not booking.obstacle:
            return f"{character.name} dies by the ruling on week {booking.first_week}."
    return None


def cautions_about(scene: Scene, cases: Sequence[Case]) -> tuple[str, ...]:
    """What may not be as the GM meant, though it would not stop the rulings."""
    rulebook = scene.rulebook
    cautions = []
    gains = set()
    for each in cases:
        ruling = each.order.ruling or Ruling()
        lost = rulebook.positions.get(ruling.lose or "")
        if lost and ruling.lose not in each.character.positions:
            cautions.append(f"{each.character.name} does not now hold {lost.name}.")
        if ruling.regiment not in (None, NO_REGIMENT, *rulebook.regiments):
            cautions.append(f"The rules do not list {ruling.regiment}, so it adds nothing.")
        if ruling.gain and ruling.gain in rulebook.positions:
            gains.add(ruling.gain)
            cautions += [
                f"{each.character.name} would give up {rulebook.positions[key].name} for it."
                for key in displaced(rulebook, each.character.positions, ruling.gain)
            ]
    for key in sorted(gains):
        free = seats_free(rulebook, key, scene.season)
        if free and free < (claimants := _claimants(scene, key, cases)):
            cautions.append(
                f"Rulings give {rulebook.positions[key].name} to {claimants} characters, and it "
                f"has {counted(free, 'seat')} free. The earlier week wins, or else a lot."
            )
    return tuple(dict.fromkeys(cautions))


def _claimants(scene: Scene, key: str, fresh: Sequence[Case]) -> int:
    """Count those whom rulings give a position. The `fresh` cases may not be stored yet."""
    cases = [*all_cases(scene), *fresh]
    latest = {(each.character.id, each.order.week): each.order.ruling for each in cases}
    return len({number for (number, _), ruling in latest.items() if ruling and ruling.gain == key})


def _summary(cases: Sequence[Case]) -> str:
    """Several are only counted, as the action is in the history of each."""
    first = cases[0]
    what = f"{first.character.name}'s week {first.order.week}"
    if len(cases) > 1:
        what = counted(len(cases), "order")
    deed = "rules" if first.order.ruling else "withdraws the ruling"
    return f"The GM {deed} on {what}"


def rule_and_go_on(turn: Turn, character: int, week: int, seal: int, change: Amendment) -> Docket:
    """Give a ruling from its form, and return to the docket."""
    given = amend(turn, character, week, change, seal)
    return Docket(turn.campaign, _waiting_first(turn), given)


def _giver(scene: Scene, found_case: Case) -> str | None:
    """The member whose action last changed the ruling on this order."""
    lines = ledger.of_character(
        scene.reader, scene.campaign.id, found_case.character.id, None, skip=0, count=_LOOK_BACK
    )
    for action, undone_by in lines:
        if action.kind == "ruling" and not undone_by:
            change = next(
                each for each in action.changes if each.subject == found_case.character.id
            )
            week = found_case.order.week
            if _ruling_in(change.before, week) != _ruling_in(change.after, week):
                return action.actor
    return None


def _ruling_in(patch: Document | None, week: int | None) -> Document | None:
    orders = (patch or {}).get("orders", ())
    return next((each["terms"].get("ruling") for each in orders if each["week"] == week), None)
