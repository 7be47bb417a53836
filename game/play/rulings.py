"""A GM's rulings on orders in words. They take effect when the month ends."""

import zlib
from dataclasses import dataclass, replace

from db import ledger, states
from db.campaigns import Campaign
from game.core.outcomes import Notice, Outcome, Recorded
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.play import orders
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT
from rules.month.orders import dated, weeks_of
from rules.names import clean_reason, either
from rules.numbers import parse_crowns, parse_whole
from rules.patches import Document
from rules.sheet.character import Character, Order, Ruling

MAX_LINE = 500
_LOOK_BACK = 100  # actions on a sheet, among which to find who gave a ruling


@dataclass(frozen=True)
class Case(Outcome):
    """An order in words, laid before a GM."""

    campaign: Campaign
    character: Character
    order: Order

    @property
    def seal(self) -> int:
        """A checksum of the order, so that a form cannot rule on words that have changed."""
        return zlib.crc32(f"{self.campaign.month} {self.order.text}".encode())


@dataclass(frozen=True)
class Docket(Outcome):
    campaign: Campaign
    cases: list[Case]  # those that wait come first
    news: str = ""
    given: "RulingGiven | None" = None  # the ruling that has just been given


@dataclass(frozen=True)
class Replaced:
    ruling: Ruling
    given_by: str | None  # a member's id, if the ledger still knows it


@dataclass(frozen=True)
class RulingGiven(Recorded):
    case: Case
    obstacle: str | None
    replaced: Replaced | None = None


async def docket(scene: Scene, news: str = "") -> Docket | Notice:
    scene.require_gm("give rulings")
    cases = [
        Case(scene.campaign, character, order)
        for character in await states.living(scene.reader, scene.campaign.id)
        for order in dated(character.orders)
        if order.is_in_words
    ]
    cases.sort(key=lambda each: each.order.ruling is not None)
    return Docket(scene.campaign, cases, news) if cases else Notice("No order in words is booked.")


async def case(scene: Scene, typed: Who = None, week: int | None = None) -> Case:
    scene.require_gm("give rulings")
    character = await scene.own_character(typed)
    written = [each for each in dated(character.orders) if each.is_in_words]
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


async def rule(
    turn: Turn,
    typed: Who = None,
    week: int | None = None,
    line: str | None = None,
    crowns: int | None = None,
    points: int | None = None,
    seal: int | None = None,
) -> RulingGiven:
    """Give a ruling, or amend one. A part that is left out stays as it is."""
    found_case = await case(turn, typed, week)
    character = found_case.character
    if seal not in (None, found_case.seal):
        raise Refusal("That order has changed since you opened it.", "Read it again first.")
    earlier = found_case.order.ruling
    kept = earlier or Ruling()
    ruling = Ruling(
        line=kept.line if line is None else clean_reason(line, MAX_LINE),
        crowns=kept.crowns if crowns is None else crowns,
        social_points=kept.social_points if points is None else points,
    )
    if max(abs(ruling.crowns), abs(ruling.social_points)) > MAX_AMOUNT:
        raise Refusal(f"Keep Crowns and Social Points within {MAX_AMOUNT:,}.")
    ruled = replace(found_case.order, ruling=ruling)
    summary = f"The GM rules on {character.name}'s week {ruled.week}"
    replaced = Replaced(earlier, await _giver(turn, found_case)) if earlier else None
    booked = tuple(ruled if each == found_case.order else each for each in dated(character.orders))
    after = turn.draft.update(character, replace(character, orders=booked))
    stamp = turn.record("ruling", summary, secret=True)
    bookings = orders.plan_of(turn, after, await turn.stable(after)).bookings
    obstacle = next(each.obstacle for each in bookings if each.order == ruled)
    return RulingGiven(stamp, replace(found_case, order=ruled), obstacle, replaced)


async def rule_and_go_on(
    turn: Turn, character: int, week: int, seal: int, line: str, crowns: str, points: str
) -> Docket | Notice:
    """Give a ruling from a form, whose numbers come as text, and return to the docket."""
    given = await rule(
        turn,
        character,
        week=week,
        line=line,
        crowns=parse_crowns(crowns.strip() or "0"),
        points=parse_whole(points.strip() or "0"),
        seal=seal,
    )
    listed = await docket(turn, f"{given.stamp.action.summary}.")
    return replace(listed, given=given) if isinstance(listed, Docket) else listed


async def _giver(scene: Scene, found_case: Case) -> str | None:
    """The member whose action last changed the ruling on this order."""
    lines = await ledger.of_character(
        scene.reader, scene.campaign.id, found_case.character.id, None, skip=0, count=_LOOK_BACK
    )
    for action, undone_by in lines:
        if action.kind == "ruling" and not undone_by:
            (change,) = action.changes
            week = found_case.order.week
            if _ruling_in(change.before, week) != _ruling_in(change.after, week):
                return action.actor
    return None


def _ruling_in(patch: Document | None, week: int | None) -> Document | None:
    orders = (patch or {}).get("orders", ())
    return next((each.get("ruling") for each in orders if each.get("week") == week), None)
