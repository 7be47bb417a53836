"""Getting into a gathering: inviting, challenging, attending, accepting and beginning."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from db import states
from game.company.invitation_card import InvitationCard, card, card_of
from game.company.invitations import (
    Answered,
    Noted,
    find_open,
    players_to_tell,
    require_host,
    require_orders_open,
    require_same_pace,
)
from game.core.intents import Attend
from game.core.reports import Question, Receipt, Recorded
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.post import orders, spending
from game.post.spending import put_into_draft
from game.stable.stable import still_his
from rules.book.chapters import Pursuit
from rules.characters.character import Character
from rules.characters.order import CompanyTerms, Order, PursuitTerms, Riding
from rules.company.chances import peril_of
from rules.company.company import Hosting, order_of, require_guests, require_welcome, rule_of
from rules.company.gathering import Attendee, Gathering
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, WEEKS_IN_MONTH
from rules.numbers import crowns_text, percent
from rules.post.activities import foresee, resolve
from rules.post.orders import free_weeks, overlap
from rules.pursuits import describing
from rules.pursuits.pursuit import PursuitChoice, cost_of, find_rule, pay_for, terms_for
from rules.stable.mounts import HIRED, Mount
from rules.weeks.activity import Situation
from rules.weeks.codes import OrderCode

_MAX_OPEN = 200  # in a campaign
_MAX_UNHELD = 6  # of one player's invitations in a month that are open, declined or called off
_MAX_UNHELD_TO_RIVAL = 2


@dataclass(frozen=True)
class Proposal:
    """An invitation that is yet to be sent."""

    pursuit: str
    week: int | None = None  # by post; with none, the first that is free
    mount: int | None = None  # with none, the usual one
    rival: int | None = None
    stake: int = 0


@dataclass(frozen=True)
class Invited(Recorded):
    card: InvitationCard


@dataclass(frozen=True)
class Held(Recorded):
    gathering: Gathering
    told: tuple[str, ...] = ()  # a challenger may be away when he is answered


def invite(turn: Turn, who: Who, proposal: Proposal) -> Invited:
    host = turn.own_character(who)
    pursuit = find_rule(turn.rulebook, proposal.pursuit)
    rival = _rival_of(turn, host, pursuit, proposal)
    _require_room(turn, host, rival)
    gathering = Gathering(
        id=turn.next_id(Gathering),
        name=pursuit.name,
        pursuit=proposal.pursuit,
        month=turn.campaign.month,
        host=_attendee(turn, host, proposal.pursuit, proposal.mount),
        week=_week_of(turn, host, proposal.week),
        rival=proposal.rival,
        stake=proposal.stake,
        peril=peril_of(pursuit),
    )
    host = _keep_week(turn, host, order_of(gathering, gathering.host))
    summary = f"{host.name} invites all comers: {pursuit.name}"
    if rival:
        _pledge(turn, gathering, host, pursuit)  # only to see that he could
        turn.draft.touch(rival)
        summary = f"{host.name} challenges {rival.name}: {pursuit.name}"
    turn.draft.add(gathering)
    return Invited(turn.record("invite", summary), card(turn, gathering.id))


def attend(
    turn: Turn, number: int, *, who: Who = None, mount: int | None = None, seen: str = ""
) -> Receipt | Held | Question:
    """Come to a party, or accept a challenge.

    Ask first only if that replaces a booked week, or if the card's seal is not the one `seen`.
    """
    gathering = find_open(turn, number)
    pursuit = rule_of(turn.rulebook, gathering)
    require_same_pace(turn, gathering)
    require_orders_open(turn, gathering)
    guest = turn.own_character(gathering.rival or who)
    if not gathering.attendee(guest.id):
        require_welcome(turn.rulebook, gathering, pursuit, guest)
    elif gathering.rival or mount is None:  # a guest may come again only to change his mount
        raise Refusal(f"{guest.name} is going to {gathering.title} already.")
    attendee = _attendee(turn, guest, gathering.pursuit, mount)
    _require_own_saddle(gathering, attendee)
    order = order_of(gathering, attendee)
    if order.week and not gathering.rival and guest.id != gathering.host.character:
        host = turn.character(gathering.host.character)
        _require_still_able(turn, host, order_of(gathering, gathering.host))
    others = [each for each in guest.orders if each.gathering != number]
    replaces = order.week and any(overlap(each, order) for each in others)
    has_changed = bool(seen) and seen != card_of(turn, gathering).seal
    if replaces or has_changed or turn.is_confirming:
        lines = _terms(turn, gathering, pursuit, guest, attendee)
        if not turn.has_confirmed(lines):
            verb = "Accept" if gathering.rival else "Attend"
            title = f"{gathering.title}: {verb.lower()}?"
            question = turn.ask(Attend(number, guest.id, mount), title, verb, *lines)
            return replace(question, is_afresh=question.is_afresh or has_changed)
    guest = _keep_week(turn, guest, order)
    if gathering.rival:
        return _accept(turn, gathering, pursuit, guest, attendee)
    turn.draft.update(gathering, gathering.with_attendee(attendee))
    when = (
        f"Week {gathering.week} is booked." if gathering.week else "The host says when it begins."
    )
    riding = f", on {attendee.mount_name or 'a hired mount'}" if attendee.mount is not None else ""
    stamp = turn.record("attend", f"{guest.name} will attend{riding}: {gathering.title}")
    return Noted(stamp, (when,))


def begin(turn: Turn, number: int) -> Held:
    gathering = find_open(turn, number)
    require_host(turn, gathering, "begin it")
    if gathering.rival:
        raise Refusal("A challenge begins when it is accepted.")
    if gathering.week:
        raise Refusal(f"{gathering.title} is in week {gathering.week}, when the month ends.")
    require_same_pace(turn, gathering)
    host = turn.get(Character, gathering.host.character)
    # Unlike a month's end, the host can mend what is in the way, so it is not called off.
    require_guests(rule_of(turn.rulebook, gathering), gathering)
    foresee(turn.situation(host), order_of(gathering, gathering.host))
    return _hold(turn, gathering)


def set_least_level(turn: Turn, number: int, level: int) -> Receipt:
    gathering = find_open(turn, number)
    require_host(turn, gathering, "choose the guests")
    if gathering.rival or not turn.rulebook.society.levels or not 1 <= level <= 1000:
        raise Refusal("That gathering can ask no such Social Level of its guests.")
    turn.draft.update(gathering, replace(gathering, least_level=level if level > 1 else None))
    whom = f"Social Level {level} or higher" if level > 1 else "anybody"
    return turn.receipt("invite", f"{gathering.title} is now for {whom}", "Present guests stay.")


def _accept(
    turn: Turn, gathering: Gathering, pursuit: Pursuit, rival: Character, attendee: Attendee
) -> Receipt | Held:
    challenger = turn.current(Character, gathering.host.character)
    _require_still_able(turn, challenger, order_of(gathering, gathering.host))
    accepted = gathering.with_attendee(attendee)
    for character in (challenger, rival):
        side = accepted.attendee(character.id)
        assert side
        after = _pledge(turn, gathering, character, pursuit)
        sworn = tuple(
            _sworn(each) if each.gathering == gathering.id else each for each in after.orders
        )
        turn.draft.update(character, replace(after, orders=sworn))
        agreed = {key: score for key, score in character.scores.items() if key == pursuit.check}
        side = replace(side, pledged=character.crowns - after.crowns, agreed=agreed)
        accepted = accepted.with_attendee(side)
        turn.draft.touch(*(each for each in turn.stable(character) if each.id == side.mount))
    turn.draft.update(gathering, accepted)
    told = players_to_tell(turn, gathering)
    if not gathering.week:
        return replace(_hold(turn, accepted), told=told)
    return Answered(
        turn.record("attend", f"{rival.name} accepts the challenge: {gathering.title}"),
        details=(
            f"It is in week {gathering.week}.",
            "Any cost and stake are now paid, and neither may withdraw alone.",
        ),
        told=told,
    )


def _terms(
    scene: Scene, gathering: Gathering, pursuit: Pursuit, guest: Character, attendee: Attendee
) -> list[str]:
    """What a guest or a rival would agree to, for a question to bind."""
    rulebook = scene.rulebook
    situation = scene.situation(guest)
    lines = []
    if gathering.rival:
        shown = card_of(scene, gathering.with_attendee(attendee))
        if shown.hitch:
            raise Refusal(shown.hitch, "The challenger can call it off, and challenge again.")
        lines = [
            f"{each.character.name}: {percent(each.chances.wins)} to win, "
            f"{percent(each.chances.dies)} to die."
            for each in shown.sides
        ]
    cost = cost_of(situation, pursuit.cost if gathering.rival else pursuit.guest_cost)
    stake = f", and stakes {crowns_text(gathering.stake)}" if gathering.stake else ""
    lines.append(f"{guest.name} pays {crowns_text(cost) if cost else 'nothing'}{stake}.")
    lines += [f"For {each}." for each in describing.prizes(rulebook, pursuit)]
    if pursuit.has_outcomes:
        terms = PursuitTerms(
            gathering.pursuit, pursuit.weeks, mount=attendee.mount, mount_name=attendee.mount_name
        )
        choice = PursuitChoice(situation, pursuit, terms, obstacle=None)
        outcomes = describing.chances(rulebook, choice.prospect)
        lines.append(f"What may come of it: {'; '.join(outcomes)}.")
    return lines


def _hold(turn: Turn, gathering: Gathering) -> Held:
    host = turn.current(Character, gathering.host.character)
    situation = with_gathering(turn, turn.situation(host), gathering.id)
    resolution = resolve(situation, order_of(gathering, gathering.host), turn.dice())
    put_into_draft(turn, situation, resolution, is_secret=False)
    return Held(turn.record("gathering", resolution.summary), turn.get(Gathering, gathering.id))


def _pledge(turn: Turn, gathering: Gathering, character: Character, pursuit: Pursuit) -> Character:
    """Return the sheet without the cost and the stake of a challenge."""
    if gathering.stake:
        if not turn.rulebook.race.betting:
            raise Refusal("The rules here allow no betting, and so no stake.")
        if gathering.stake > pursuit.most_stake:
            raise Refusal(f"The rules no longer allow such a stake on {pursuit.name}.")
        character.require_settled("stake")
    situation = turn.situation(character, with_stable=False)
    cost = cost_of(situation, pursuit.cost)
    what = f"{pursuit.name}, with its stake," if gathering.stake else pursuit.name
    return pay_for(situation, pursuit, cost + gathering.stake, what=what)


def _sworn(order: Order) -> Order:
    assert isinstance(order.terms, CompanyTerms)
    return replace(order, terms=replace(order.terms, part="sworn"))


def _keep_week(turn: Turn, character: Character, order: Order) -> Character:
    """Book the order or, where nothing is booked, see that it could be carried out now."""
    if order.week:
        return orders.place(turn, character, order)
    foresee(turn.situation(character), order)
    turn.draft.touch(character)
    return character


def _require_still_able(turn: Turn, host: Character, order: Order) -> None:
    if not order.week:
        foresee(turn.situation(host), order)
        return
    bookings = orders.bookings_of(turn, host)
    if any(each.obstacle and each.order.gathering == order.gathering for each in bookings):
        # The cause could give away his other orders.
        raise Refusal(f"{host.name} could not now take part.", "Ask him to put that right.")


def _attendee(turn: Turn, character: Character, key: str, mount: int | None) -> Attendee:
    terms: Riding = terms_for(turn.situation(character), key)
    if mount is not None and terms.mount is not None:
        terms = spending.outing_of(turn, character, OrderCode(EQUESTRIAN, mount=mount))
    return Attendee(character.id, character.name, terms.mount, terms.mount_name)


def _week_of(turn: Turn, host: Character, week: int | None) -> int | None:
    if turn.pace != "orders":
        if week is not None:
            raise Refusal(
                "Nothing is booked in this pace, so it has no week.", "Leave the week out."
            )
        return None
    if week is None:
        free = free_weeks(host.orders)
        if not free:
            raise Refusal(f"{host.name} has no week free.", "Name the week to give up.")
        return free[0]
    if not 1 <= week <= WEEKS_IN_MONTH:
        raise Refusal(f"Choose a week from 1 to {WEEKS_IN_MONTH}.")
    return week


def _rival_of(
    scene: Scene, host: Character, pursuit: Pursuit, proposal: Proposal
) -> Character | None:
    if not pursuit.rival:
        if not pursuit.guests or proposal.rival or proposal.stake:
            raise Refusal(f"{pursuit.name} is no challenge.", "Leave the rival and the stake out.")
        return None
    if proposal.rival is None:
        raise Refusal(f"{pursuit.name} needs a rival.", "Name one.")
    if proposal.rival == host.id:
        raise Refusal(f"{host.name} cannot be his own rival.", "Name somebody else.")
    if not 0 <= proposal.stake <= pursuit.most_stake:
        raise Refusal(
            f"The stake of {pursuit.name} is from 0 to {crowns_text(pursuit.most_stake)}."
        )
    return scene.character(proposal.rival).require_alive("Challenge somebody else.")


def _require_room(scene: Scene, host: Character, rival: Character | None) -> None:
    """Those that took place are bounded by weeks and by consent, so only the rest are counted."""
    campaign = scene.campaign
    this_month = states.gatherings_of(scene.reader, campaign.id, campaign.month)
    if sum(each.status == "open" for each in this_month) >= _MAX_OPEN:
        raise Refusal(f"{_MAX_OPEN} invitations are open.", "Wait until some are over.")
    if scene.is_gm:
        return
    own = {each.id for each in scene.own_characters()}
    unheld = [each for each in this_month if each.host.character in own and each.status != "held"]
    if len(unheld) >= _MAX_UNHELD:
        raise Refusal(
            f"You have sent {_MAX_UNHELD} invitations this month that have not taken place.",
            "Send more next month.",
        )
    if rival and sum(each.rival == rival.id for each in unheld) >= _MAX_UNHELD_TO_RIVAL:
        raise Refusal(f"{host.name} has challenged {rival.name} enough for one month.")


def _require_own_saddle(gathering: Gathering, attendee: Attendee) -> None:
    """A mount on loan is in two stables."""
    for other in gathering.company:
        is_shared = other.mount == attendee.mount and other.mount not in (None, HIRED)
        if is_shared and other.character != attendee.character:
            raise Refusal(
                f"{other.name} is to ride {attendee.mount_name}.",
                "Tap More…, and choose another mount.",
            )


def with_gathering(
    turn: Turn,
    situation: Situation,
    number: int,
    stables: Mapping[int | None, list[Mount]] | None = None,
) -> Situation:
    """Give the host of a gathering the sheets and the stables of all who come to it.

    A month's end has read every sheet and passes all `stables`, so they are not read again.
    """
    gathering = turn.current(Gathering, number)
    if gathering.host.character != situation.character.id:
        return situation
    coming = [attendee.character for attendee in gathering.company]
    company = situation.company or {each: turn.current(Character, each) for each in coming}
    if stables is None:
        stables = {each: turn.stable(company[each]) for each in coming}
    theirs = {each: still_his(turn, each, stables[each]) for each in coming}
    return Hosting(
        turn.rulebook,
        situation.character,
        situation.stable,
        turn.pace,
        company,
        situation.season,
        gathering=gathering,
        stables=theirs,
    )
