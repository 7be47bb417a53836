"""Who meets whom. Nobody hosts or accepts unless it beats the week that they would have alone."""

from dataclasses import dataclass, field

from benchmarks.contest.player import Player
from rules.book.amounts import figure
from rules.characters.order import CompanyTerms, Order
from rules.company.chances import guests_points, hosts_points
from rules.pursuits.pursuit import cost_of

# Invitations go round once for each of these. At first a player takes only what is worth that
# many points, so that a middling invitation does not fill the week of a better one.
_BARS = (5, 3, 0)


@dataclass
class _Plan:
    key: str
    week: int
    host: Player
    guests: list[Player] = field(default_factory=list)


def arrange(campaign, players):
    """Let the players propose what their ways host, and book all that is accepted."""
    pursuits = campaign.rulebook.pursuits
    occasions = [key for key, each in pursuits.items() if each.guests or each.rival]
    plans = []
    for bar in _BARS:
        for plan in plans:
            _admit(plan, _willing(plan.key, plan.host, players, plans, bar))
        for key in occasions:
            propose = _challenge if pursuits[key].rival else _invite
            for host in players:
                is_inclined = key in host.way.hosts or host.way.takes_any_chance
                if is_inclined and host.free_weeks:
                    plans += propose(key, host, players, plans, bar)
    for plan in plans:
        guests = [each.number for each in plan.guests]
        campaign.gather(plan.key, plan.week, plan.host.number, guests)


def _invite(key, host, players, plans, bar):
    """Yield a party in the week that suits most guests, if it is worth giving."""
    if not _could_come(host, key, "host"):
        return
    pursuit = host.rulebook.pursuits[key]
    willing = _willing(key, host, players, plans, bar)
    by_week = {
        week: [each for each in willing if week in each.free_weeks] for week in host.free_weeks
    }
    week = max(by_week, key=lambda week: (len(by_week[week]), week))
    guests = by_week[week][: pursuit.guests]
    gain = _gain(host, key, "host", bar) + sum(map(willing.get, guests))
    gain += _winners_points(host, pursuit) / (len(guests) + 1)
    if gain > 0 and len(guests) >= max(1, pursuit.least_guests):
        yield _begun(key, week, host, guests)


def _willing(key, host, players, plans, bar):
    """Those who would come to a party, each with the points that it would bring the host."""
    pursuit = host.rulebook.pursuits[key]
    willing = {}
    for guest in players if pursuit.guests else ():
        if not _could_meet(host, guest):
            continue
        levels = (host.judgement.sheet.level, guest.judgement.sheet.level)
        is_fresh = not _have_met(host, guest, plans)
        brings = hosts_points(*levels) if is_fresh else 0
        gain = _gain(guest, key, "guest", bar) + (guests_points(*levels) if is_fresh else 0)
        if brings >= 0 and gain > 0 and _could_come(guest, key, "guest"):
            willing[guest] = brings
    return dict(sorted(willing.items(), key=lambda item: -item[1]))


def _challenge(key, host, players, plans, bar):
    """Yield a challenge to the most profitable rival who would accept, if there is one."""
    if not _could_come(host, key, "host"):
        return
    gain = _gain(host, key, "host", bar)
    gains = {each: gain + _hazard(host, key, each) for each in players if _could_meet(host, each)}
    for rival in sorted(gains, key=gains.get, reverse=True):
        is_willing = _gain(rival, key, "guest", bar) + _hazard(rival, key, host) > 0
        weeks = set(host.free_weeks) & set(rival.free_weeks)
        if gains[rival] > 0 and is_willing and weeks and _could_come(rival, key, "guest"):
            yield _begun(key, min(weeks), host, [rival])
            return


def _begun(key, week, host, guests):
    host.keep(_order(host, key, "host", week))
    plan = _Plan(key, week, host)
    _admit(plan, guests)
    return plan


def _admit(plan, guests):
    room = plan.host.rulebook.pursuits[plan.key].guests or 1
    for guest in guests:
        if len(plan.guests) < room and plan.week in guest.free_weeks:
            guest.keep(_order(guest, plan.key, "guest", plan.week))
            plan.guests.append(guest)


def _could_meet(host, other):
    are_sociable = host.way.keeps_company and other.way.keeps_company
    return are_sociable and other is not host and bool(other.free_weeks)


def _have_met(first, second, plans):
    """Whether one is the other's guest at a party already, as that pays only once a month."""
    return any(
        plan.host is host and guest in plan.guests and host.rulebook.pursuits[plan.key].guests
        for host, guest in ((first, second), (second, first))
        for plan in plans
    )


def _could_come(player, key, part):
    return player.can_do(_order(player, key, part))


def _gain(player, key, part, bar):
    """By how much its own outcome beats both the bar and a week alone."""
    pursuit = player.rulebook.pursuits[key]
    cost = pursuit.cost if part == "host" or pursuit.rival else pursuit.guest_cost
    worth = player.worth(player.order(key), cost_of(player.situation, cost))
    return worth - max(bar, player.week_worth)


def _hazard(player, key, rival):
    """What the chances of winning and of dying add to a challenge."""
    wins, dies = player.forecasts.of_challenge(key, player.situation, rival.situation)
    prize = _winners_points(player, player.rulebook.pursuits[key])
    return wins * prize - dies * player.judgement.life


def _winners_points(player, pursuit):
    return figure(pursuit.winner.social_points, player.judgement.sheet.level)


def _order(player, key, part, week=None):
    alone = player.order(key).terms
    terms = CompanyTerms(key, gathering=0, part=part, mount=alone.mount)  # it has no number yet
    return Order(terms, week=week)
