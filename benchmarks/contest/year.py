"""One year, from the first dice in January to December's standings."""

import random
from collections import Counter
from dataclasses import dataclass, field

from benchmarks.contest import invitations
from benchmarks.contest.campaign import Campaign
from benchmarks.contest.judgement import MONTHS
from benchmarks.contest.month_end import end_month, open_fixtures
from benchmarks.contest.player import Player
from benchmarks.contest.ways import RIDER, WAYS, Way
from rules.battle.battle import Battle
from rules.characters.standings import rank
from rules.checks.check import Check
from rules.frame import EQUESTRIAN, HUNTING
from rules.month.accounts import MonthEnd
from rules.weeks.codes import OrderCode

PLAYERS = 10


@dataclass
class Career:
    """A player's year. One whose character dies goes on with another from the next month."""

    way: Way
    character: int = 0
    first_scores: dict = field(default_factory=dict)
    level: int = 0  # at the year's end, or 0 for one who died in December
    place: int = PLAYERS
    win: float = 0  # a share, where several are first
    deaths: int = 0
    battles: list = field(default_factory=list)  # whether it lived through each
    tally: Counter = field(default_factory=Counter)  # of its weeks and points


def seating(seed):
    """One rider, and two of each way but for one, which takes its turn to have a single player."""
    ways = [*WAYS, *WAYS]
    ways[seed % len(WAYS)] = RIDER
    random.Random(f"seats {seed}").shuffle(ways)
    return ways


def dice_of(seed):
    rng = random.Random(f"dice {seed}")
    return lambda sides: rng.randint(1, sides)


def play_year(forecasts, seed, ways, campaign=None):
    """Play a year with one player for each of `ways`, and return their careers."""
    campaign = campaign or Campaign(forecasts.rulebook, dice_of(seed))
    turns = random.Random(f"turns {seed}")
    careers = [Career(way) for way in ways]
    open_fixtures(campaign)
    for _ in range(MONTHS):
        for seat, career in enumerate(careers):
            if career.character not in campaign.sheets:
                career.character = campaign.create(player=seat)
                career.first_scores = (
                    career.first_scores or campaign.sheets[career.character].scores
                )
        players = [Player(campaign, forecasts, each.character, each.way) for each in careers]
        turns.shuffle(players)
        _give_orders(campaign, players)
        _note_weeks(campaign, careers)
        events = end_month(campaign)
        _note_events(campaign, careers, events)
    _note_places(careers, events)
    return careers


def _give_orders(campaign, players):
    for player in players:
        player.spend()
        player.book_what_is_pressing()
    invitations.arrange(campaign, players)
    for player in players:
        player.fill_weeks()


def _note_weeks(campaign, careers):
    for career in careers:
        for order in campaign.sheets[career.character].orders:
            code = OrderCode.of(order.terms)
            pursuit = campaign.rulebook.pursuits.get(code.key)
            ability = pursuit.check if pursuit else code.key
            career.tally["weeks"] += order.weeks
            career.tally[code.key + (" lessons" if code.lessons else "")] += order.weeks
            if ability in (HUNTING, EQUESTRIAN):
                career.tally["weeks of sport"] += order.weeks


def _note_events(campaign, careers, events):
    by_character = {each.character: each for each in careers}
    for number, event in events:
        career = by_character[number]
        if isinstance(event, Battle):
            career.battles.append(not event.died)
        elif isinstance(event, MonthEnd):
            career.tally["points"] += event.month_points
        elif isinstance(event, Check) and event.ability in (HUNTING, EQUESTRIAN):
            career.tally["points of sport"] += event.points
    for career in careers:
        career.deaths += career.character not in campaign.sheets


def _note_places(careers, events):
    """Rank as December's Gazette does: by Social Level, and then by the month's points."""
    ends = {number: event for number, event in events if isinstance(event, MonthEnd)}
    standings = rank(
        ((number, "", end.level) for number, end in ends.items()),
        tiebreaks={number: end.month_points for number, end in ends.items()},
    )
    winners = sum(each.place == 1 for each in standings)
    by_character = {each.character: each for each in careers}
    for standing in standings:
        career = by_character[standing.character]
        career.level = standing.value
        career.place = standing.place
        career.win = 1 / winners if standing.place == 1 else 0
