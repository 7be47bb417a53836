"""A campaign by post that is held in memory, and the moves that its players can make.

It stands in for the database, which is too slow for thousands of years. Every figure comes from
`rules/`, and tests/test_contest.py replays a year through the real game to see that they agree.
"""

from collections import Counter
from dataclasses import replace

from rules.calendar import Calendar, Season
from rules.characters.character import blank_character, roll_missing_scores
from rules.company.company import order_of
from rules.company.gathering import Attendee, Gathering
from rules.dice import Dice
from rules.positions import positions
from rules.pursuits.pursuit import cost_of, terms_for
from rules.racing.race import Entry
from rules.stable.mounts import Mount
from rules.weeks.activity import Situation


class Campaign:
    def __init__(self, rulebook, source):
        self.rulebook = rulebook
        self.source = source
        self.month = 1
        self.sheets = {}  # of the living, by their ids
        self.stables = {}  # of everybody who has lived
        self.gatherings = {}  # this month's, by their ids
        self.races = []  # this month's
        self.holders = Counter()
        self._gatherings_made = 0

    @property
    def season(self):
        return Season(self.month, Calendar().month_of_year(self.month), self.holders)

    def situation(self, sheet):
        return Situation(
            self.rulebook,
            sheet,
            self.stables[sheet.id],
            pace="orders",
            company=self.sheets,
            season=self.season,
        )

    def put(self, sheet):
        """Keep a changed sheet. The dead leave the campaign, and their seats fall vacant."""
        self.holders.subtract(self.sheets[sheet.id].positions.keys())
        if sheet.is_alive:
            self.sheets[sheet.id] = sheet
            self.holders.update(sheet.positions.keys())
        else:
            del self.sheets[sheet.id]

    def create(self, player):
        """Roll a new character, and return its id."""
        number = len(self.stables) + 1
        blank = blank_character(self.rulebook, number, f"Character {number}")
        sheet, _ = roll_missing_scores(self.rulebook, blank, Dice(self.source))
        self.sheets[number] = replace(sheet, player=str(player))
        self.stables[number] = []
        return number

    def buy(self, number, quality):
        mount_id = sum(map(len, self.stables.values())) + 1
        price = self.rulebook.mounts.of(quality).price
        self.put(self.sheets[number].charged(price, "A mount"))
        self.stables[number].append(Mount(mount_id, f"Horse {mount_id}", quality, "horse", number))

    def take(self, number, key):
        self.put(positions.take(self.rulebook, self.sheets[number], key, self.season))

    def enter(self, number, index):
        """Enter one of this month's races, on the character's first mount."""
        race = self.races[index]
        entry = Entry(number, self.stables[number][0].id)
        self.put(self.sheets[number].charged(race.fee, race.name))
        self.races[index] = replace(race, entries=(*race.entries, entry))

    def book(self, number, order):
        self._add_order(number, order)

    def gather(self, key, week, host, guests):
        """Book a party or a challenge, with those who have accepted it. Nothing is staked."""
        pursuit = self.rulebook.pursuits[key]
        self._gatherings_made += 1
        gathering = Gathering(
            id=self._gatherings_made,
            name=pursuit.name,
            pursuit=key,
            month=self.month,
            week=week,
            host=self._attendee(host, key),
            guests=tuple(self._attendee(each, key) for each in guests),
            rival=guests[0] if pursuit.rival else None,
        )
        self.gatherings[gathering.id] = gathering
        for attendee in gathering.company:
            number = attendee.character
            self.put(self.sheets[number].charged(attendee.pledged, pursuit.name))
            self._add_order(number, order_of(gathering, attendee))

    def _attendee(self, number, key):
        situation = self.situation(self.sheets[number])
        pursuit = self.rulebook.pursuits[key]
        terms = terms_for(situation, key)
        return Attendee(
            character=number,
            name=situation.character.name,
            mount=terms.mount,
            mount_name=terms.mount_name,
            pledged=cost_of(situation, pursuit.cost) if pursuit.rival else 0,
        )

    def _add_order(self, number, order):
        sheet = self.sheets[number]
        orders = sorted([*sheet.orders, order], key=lambda each: each.week)
        self.sheets[number] = replace(sheet, orders=tuple(orders))
