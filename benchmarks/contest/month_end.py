"""The month's end of a campaign in memory: the same steps as game/month/ending.py, in order."""

from collections import Counter
from dataclasses import replace

from rules.characters.character import starting_score
from rules.company.company import Concluded, Hosting, call_off
from rules.dice import Dice
from rules.frame import EQUESTRIAN
from rules.month.accounts import turn_month
from rules.obstacles import Obstructed
from rules.post.activities import resolve, seats_claimed
from rules.racing.race import Race, finish, ride, ride_rival
from rules.stable.mounts import ridden

_LOTS = 10**9


def end_month(campaign):
    """End the month, and return what happened, as pairs of a character's id and an event."""
    events = []
    for number, order in _agenda(campaign):
        if number in campaign.sheets:
            events += _carry_out(campaign, number, order)
    for race in campaign.races:
        events += _run(campaign, race)
    for number, sheet in list(campaign.sheets.items()):
        sheet, end = turn_month(campaign.rulebook, sheet, len(campaign.stables[number]))
        campaign.put(replace(sheet, orders=()))
        events.append((number, end))
    campaign.month += 1
    campaign.gatherings = {}
    open_fixtures(campaign)
    return events


def open_fixtures(campaign):
    rulebook = campaign.rulebook
    dice = Dice(campaign.source)
    campaign.races = [
        Race(
            id=campaign.month,
            name=fixture.name,
            fee=fixture.fee,
            prize=fixture.prize,
            fame=fixture.fame,
            rivals=tuple(
                starting_score(rulebook, EQUESTRIAN, dice).score for _ in range(fixture.rival_count)
            ),
        )
        for fixture in rulebook.fixtures_in(campaign.season.month_of_year).values()
    ]


def _agenda(campaign):
    """Everybody's orders, week by week. Rival claims on a seat come last in theirs, by lot."""
    booked = [
        (number, order, {(key, order.week) for key in seats_claimed(campaign.rulebook, order)})
        for number, sheet in campaign.sheets.items()
        for order in sheet.orders
    ]
    claimants = Counter(claim for _, _, claims in booked for claim in claims)
    agenda = []
    for number, order, claims in booked:
        is_contested = any(claimants[claim] > 1 for claim in claims)
        lot = campaign.source(_LOTS) if is_contested else 0
        agenda.append((order.week, lot, number, order))
    agenda.sort(key=lambda item: item[:2])
    return [(number, order) for _, _, number, order in agenda]


def _carry_out(campaign, number, order):
    situation = campaign.situation(campaign.sheets[number])
    gathering = campaign.gatherings.get(order.gathering)
    if gathering and gathering.host.character == number:
        situation = Hosting(**vars(situation), gathering=gathering, stables=campaign.stables)
    try:
        resolution = resolve(situation, order, Dice(campaign.source))
    except Obstructed:
        return []
    if isinstance(resolution, Concluded):
        campaign.gatherings[order.gathering] = resolution.gathering
    sheets = {change.character.id: change.character for change in resolution.changes}
    for sheet in sheets.values():
        campaign.put(sheet)
    for sheet in sheets.values():
        if not sheet.is_alive:
            _excuse(campaign, sheet)
    return [(change.character.id, change.event) for change in resolution.changes]


def _excuse(campaign, dead):
    """A death calls off a challenge or the host's party. Any other goes on without its guest."""
    for gathering in list(campaign.gatherings.values()):
        if gathering.status != "open" or not gathering.attendee(dead.id):
            continue
        if gathering.rival or gathering.host.character == dead.id:
            resolution = call_off(campaign.situation(dead), gathering, "There has been a death.")
            campaign.gatherings[gathering.id] = resolution.gathering
            for change in resolution.changes:
                if change.character.is_alive:
                    campaign.put(change.character)
        else:
            campaign.gatherings[gathering.id] = gathering.without(dead.id)


def _run(campaign, race):
    rulebook = campaign.rulebook
    living = tuple(each for each in race.entries if each.character in campaign.sheets)
    race = replace(race, entries=living)
    if not race.can_run:
        return []
    dice = Dice(campaign.source)
    runners = []
    for entry in race.entries:
        mount = ridden(rulebook, campaign.stables[entry.character][0])
        sheet, runner = ride(rulebook, campaign.sheets[entry.character], mount, dice)
        campaign.put(sheet)
        runners.append(runner)
    events = []
    runners += [ride_rival(rulebook, race, each + 1, dice) for each in range(len(race.rivals))]
    for each in finish(race, runners, dice):
        if number := each.runner.character:
            campaign.put(campaign.sheets[number].paid(each.winnings).with_points(each.fame))
            events.append((number, each.runner.check))
    return events
