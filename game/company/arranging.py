"""The screen on which a host settles an invitation's week, mount, rival and stake."""

from dataclasses import dataclass, replace

from db.campaigns import Campaign
from db.states import Listed
from game.company import company
from game.company.company import Invited, Proposal
from game.company.invitation_card import Side, sides_of
from game.core import cast
from game.core.reports import Page, Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.post import planner
from rules.characters.order import Order
from rules.checks.hunt_and_ride import on_mount
from rules.errors import Refusal
from rules.post.orders import free_weeks
from rules.pursuits.pursuit import PursuitChoice, Pursuits, terms_for
from rules.stable.mounts import HIRED


@dataclass(frozen=True)
class Arrangement(Report):
    campaign: Campaign
    proposal: Proposal
    choice: PursuitChoice
    booked: list[Order]  # the host's own
    rivals: Page[Listed] | None
    sides: tuple[Side, ...]  # once a rival is chosen


def show(scene: Scene, number: int, proposal: Proposal, page: int = 0) -> Arrangement:
    host = scene.own_character(number)
    situation = scene.situation(host)
    if scene.pace == "orders":
        week = proposal.week or next(iter(free_weeks(host.orders)), 1)
        situation = planner.situation_in(scene, host, scene.stable(host), week)
        proposal = replace(proposal, week=week)
    else:
        proposal = replace(proposal, week=None)
    terms = terms_for(situation, proposal.pursuit)
    if scene.rulebook.pursuits[proposal.pursuit].rival:  # no booked lessons count in a challenge
        situation = replace(situation, character=replace(situation.character, scores=host.scores))
    mounts = {each.id: each for each in situation.stable}
    if terms.mount is not None and proposal.mount in (HIRED, *mounts):
        terms = on_mount(replace(terms, mount_name=""), mounts.get(proposal.mount or HIRED))
    proposal = replace(proposal, mount=terms.mount)
    choice = Pursuits().choice(situation, terms)
    rivals = None
    sides: tuple[Side, ...] = ()
    if choice.pursuit.rival:
        rivals = cast.page_of_others(scene, number, page)
        if proposal.rival:
            theirs = scene.situation(scene.character(proposal.rival))
            rival = (theirs, terms_for(theirs, proposal.pursuit))
            sides = sides_of(choice.pursuit, (situation, terms), rival)
    return Arrangement(scene.campaign, proposal, choice, list(host.orders), rivals, sides)


def send(turn: Turn, number: int, month: int, proposal: Proposal) -> Invited:
    turn.own_character(number)
    if month != turn.campaign.month:
        raise Refusal(
            f"That was for {turn.campaign.calendar.name(month)}.", "Use /play to begin again."
        )
    return company.invite(turn, number, proposal)
