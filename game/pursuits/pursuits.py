"""Looking through the club's pursuits, and doing or booking one."""

from dataclasses import dataclass, replace

from db.campaigns import Campaign
from game.company import arranging, company
from game.company.arranging import Arrangement
from game.company.company import Invited, Proposal
from game.core.intents import Pursue
from game.core.reports import Question, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.post import exchanges, planner, spending
from game.post.orders import Booked
from game.post.planner import Planner
from game.post.spending import Outing
from game.secrets.secrets import Withheld, withhold_pursuit
from game.stable.stable import find_mount
from rules.battle.battle import BRAVERIES, bravery_can_win
from rules.characters.character import Character
from rules.characters.order import Order, PursuitTerms
from rules.checks.hunt_and_ride import on_mount
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.post.orders import in_week
from rules.pursuits.pursuit import PursuitChoice, Pursuits, find_rule, terms_for
from rules.weeks.activity import Situation
from rules.weeks.codes import OrderCode

ANY_WEEK = 0  # at once or, by post, in the first weeks that are free


@dataclass(frozen=True)
class Slot:
    """Whose weeks a screen of pursuits would spend, and which."""

    character: int
    month: int
    week: int = ANY_WEEK


@dataclass(frozen=True)
class Catalogue(Report):
    campaign: Campaign
    slot: Slot
    character: Character  # as the earlier bookings will leave it
    choices: list[PursuitChoice]
    shelf: int = 0  # which part of a long list is shown


@dataclass(frozen=True)
class Particulars(Report):
    """One pursuit in full, with each way in which it can be done: by bravery, or by mount."""

    campaign: Campaign
    slot: Slot
    choice: PursuitChoice
    ways: list[PursuitChoice]


def do(
    turn: Turn,
    pursuit: str,
    *,
    mount: str | None = None,
    bravery: int | None = None,
    week: int | None = None,
    who: Who = None,
    entered_dice: str | None = None,
    secret: bool = False,
    book: bool = False,
    rival: str | None = None,
    stake: int | None = None,
) -> Outing | Booked | Planner | Question | Withheld | Invited | Arrangement:
    character = turn.own_character(who)
    situation = turn.situation(character)
    key = turn.rulebook.find_pursuit(pursuit)
    rule = turn.rulebook.pursuits[key]
    terms = terms_for(situation, key)
    if mount is not None:
        if rule.check != EQUESTRIAN:
            raise Refusal(f"No mount is chosen for {rule.name}.", "Leave the mount out.")
        terms = on_mount(terms, find_mount(mount, character, situation.stable))
    if rule.battle:
        terms = _with_bravery(terms, bravery or 0)
    elif bravery is not None:
        raise Refusal(f"{rule.name} is no battle.", "Leave the bravery out.")
    if not rule.rival and (rival is not None or stake is not None):
        raise Refusal(f"{rule.name} is no challenge.", "Leave the rival and the stake out.")
    if rule.is_company:
        if secret or entered_dice is not None:
            raise Refusal(
                f"{rule.name} is done in company, so it is public, and rolled when it takes place.",
                "Leave secret and dice out.",
            )
        proposal = Proposal(key, week=week, mount=terms.mount, stake=stake or 0)
        return _propose(turn, character, proposal, rival, book=book)
    order = Order(terms, secret=secret)
    if week is not None:
        if not spending.is_booked(turn, character, book=book):
            raise Refusal("That is done at once, so it has no week.", "Leave the week out.")
        order = in_week(order, week)
    return settle(turn, Pursue(character.id, order, turn.campaign.month, entered_dice, book=book))


def catalogue(scene: Scene, slot: Slot, shelf: int = 0) -> Catalogue:
    situation = _situation(scene, slot)
    choices = [_within_month(each, slot) for each in Pursuits().choices(situation)]
    if not choices:
        raise Refusal("The rules here have no pursuits.", "See /play.")
    return Catalogue(scene.campaign, slot, situation.character, choices, shelf)


def particulars(scene: Scene, slot: Slot, code: OrderCode) -> Particulars | Arrangement:
    situation = _situation(scene, slot)
    terms = terms_for(situation, code.key)
    rule = scene.rulebook.pursuits[code.key]
    if rule.is_company:
        week = None if slot.week == ANY_WEEK else slot.week
        return arranging.show(scene, slot.character, Proposal(code.key, week=week))
    ways = []
    if rule.battle and bravery_can_win(scene.rulebook, rule.battle):
        ways = [_with_bravery(terms, bravery) for bravery in BRAVERIES]
    elif rule.check == EQUESTRIAN and situation.stable:
        ways = [on_mount(terms, mount) for mount in (*situation.stable, None)]
    choice, *choices = (
        _within_month(Pursuits().choice(situation, each), slot) for each in (terms, *ways)
    )
    return Particulars(scene.campaign, slot, choice, ways=choices)


def choose(
    turn: Turn, slot: Slot, code: OrderCode
) -> Outing | Booked | Planner | Question | Withheld:
    """Do or book what a control names."""
    character = _spender(turn, slot)
    order = Order(_terms_named(turn, character, code))
    month = turn.campaign.month
    if slot.week == ANY_WEEK:
        is_for_another = turn.pace == "orders" and not turn.plays(character)
        return settle(turn, Pursue(character.id, order, month, book=is_for_another))
    return settle(turn, Pursue(character.id, in_week(order, slot.week), month, in_planner=True))


def settle(turn: Turn, intent: Pursue) -> Outing | Booked | Planner | Question | Withheld:
    """Do or book a pursuit, but ask first if winning one position would cost another."""
    character = turn.own_character(intent.character)
    if intent.month != turn.campaign.month:
        raise Refusal("That was for another month.", "Use /play to begin again.")
    order = intent.order
    if question := exchanges.question_before(turn, character, intent):
        return question
    if intent.in_planner:
        return planner.book(turn, character, order)
    if order.secret and not (intent.book or turn.plays(character)):
        assert isinstance(order.terms, PursuitTerms)
        rule = find_rule(turn.rulebook, order.terms.pursuit)
        if rule.check or rule.battle:
            return withhold_pursuit(turn, character, order.terms, intent.entered_dice)
    return spending.spend(
        turn, character, order, entered_dice=intent.entered_dice, book=intent.book
    )


def _terms_named(turn: Turn, character: Character, code: OrderCode) -> PursuitTerms:
    terms = terms_for(turn.situation(character), code.key)
    rule = turn.rulebook.pursuits[code.key]
    if rule.battle:
        return _with_bravery(terms, code.bravery or 0)
    if rule.check == EQUESTRIAN and code.mount is not None:
        ride = spending.outing_of(turn, character, OrderCode(EQUESTRIAN, mount=code.mount))
        return replace(terms, mount=ride.mount, mount_name=ride.mount_name)
    return terms


def _propose(
    turn: Turn, host: Character, proposal: Proposal, rival: str | None, *, book: bool
) -> Invited | Arrangement:
    """Send an invitation. A challenge that names nobody opens the screen that asks whom."""
    if book and turn.pace != "orders":
        raise Refusal("Nothing is booked in this pace.", "Leave book out.")
    if rival is not None:
        proposal = replace(proposal, rival=turn.character(rival).id)
    elif turn.rulebook.pursuits[proposal.pursuit].rival:
        return arranging.show(turn, host.id, proposal)
    return company.invite(turn, host.id, proposal)


def _spender(scene: Scene, slot: Slot) -> Character:
    if slot.week != ANY_WEEK:
        return planner.planning(scene, slot.character, slot.month)
    return scene.own_character(slot.character)


def _situation(scene: Scene, slot: Slot) -> Situation:
    character = _spender(scene, slot)
    if scene.pace != "orders":
        return scene.situation(character)
    before_week = None if slot.week == ANY_WEEK else slot.week
    return planner.situation_in(scene, character, scene.stable(character), before_week)


def _within_month(choice: PursuitChoice, slot: Slot) -> PursuitChoice:
    if choice.obstacle or slot.week == ANY_WEEK:
        return choice
    try:
        in_week(Order(choice.terms), slot.week)
    except Refusal as refusal:
        return replace(choice, obstacle=refusal.cause)
    return choice


def _with_bravery(terms: PursuitTerms, bravery: int) -> PursuitTerms:
    if bravery not in BRAVERIES:
        raise Refusal(f"Bravery runs from 0 to {BRAVERIES[-1]}.", "Choose one of those.")
    return replace(terms, bravery=bravery)
