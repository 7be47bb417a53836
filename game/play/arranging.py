"""The screen on which a host settles an invitation's week, mount, rival and stake."""

from dataclasses import dataclass, replace

from db.campaigns import Campaign
from db.states import Listed
from game.core import cast
from game.core.outcomes import Outcome, Page
from game.core.scene import Scene
from game.core.turn import Turn
from game.play import company, orders, planner
from game.play.company import Invited, Proposal
from game.play.invitation_card import Side, sides_of
from rules.activities.outing import on_mount
from rules.activities.pursuit import PursuitChoice, Pursuits, order_for
from rules.errors import Refusal
from rules.month.orders import dated
from rules.sheet.character import Order
from rules.sheet.mounts import HIRED


@dataclass(frozen=True)
class Arrangement(Outcome):
    campaign: Campaign
    proposal: Proposal
    choice: PursuitChoice
    booked: list[Order]  # the host's own, dated
    rivals: Page[Listed] | None
    sides: tuple[Side, ...]  # once a rival is chosen


def show(scene: Scene, number: int, proposal: Proposal, page: int = 0) -> Arrangement:
    host = scene.own_character(number)
    situation = scene.situation(host)
    if scene.pace == "orders":
        week = proposal.week or next(iter(orders.free_weeks(host)), 1)
        situation = planner.situation_in(scene, host, scene.stable(host), week)
        proposal = replace(proposal, week=week)
    else:
        proposal = replace(proposal, week=None)
    order = order_for(situation, proposal.pursuit)
    mounts = {each.id: each for each in situation.stable}
    if order.mount is not None and proposal.mount in (HIRED, *mounts):
        order = on_mount(replace(order, mount_name=""), mounts.get(proposal.mount or HIRED))
    proposal = replace(proposal, mount=order.mount)
    choice = Pursuits().choice(situation, order)
    rivals = None
    sides: tuple[Side, ...] = ()
    if choice.pursuit.rival:
        rivals = cast.page_of_others(scene, number, page)
        if proposal.rival:
            theirs = scene.situation(scene.character(proposal.rival))
            rival = (theirs, order_for(theirs, proposal.pursuit))
            sides = sides_of(choice.pursuit, (situation, order), rival)
    return Arrangement(scene.campaign, proposal, choice, list(dated(host.orders)), rivals, sides)


def send(turn: Turn, number: int, month: int, proposal: Proposal) -> Invited:
    turn.own_character(number)
    if month != turn.campaign.month:
        raise Refusal(
            f"That was for {turn.campaign.calendar.name(month)}.", "Begin again in /play."
        )
    return company.invite(turn, number, proposal)
