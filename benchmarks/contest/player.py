"""One player's month. It knows its own sheet, who holds what, and the odds, and never a die."""

from dataclasses import replace

from benchmarks.contest.judgement import Judgement
from rules.characters.order import LessonsTerms, Order, OutingTerms, PursuitTerms
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, POINT, WEEKS_IN_MONTH
from rules.lessons.courses import offers
from rules.positions import positions
from rules.post.activities import foresee
from rules.post.orders import weeks_of
from rules.pursuits.pursuit import cost_of, terms_for

_LAST_MONTH_TO_INVEST = 8  # in a mount, a house, a commission or lessons
_HOUSE = "town_house"


class Player:
    def __init__(self, campaign, forecasts, number, way):
        self.campaign = campaign
        self.rulebook = campaign.rulebook
        self.forecasts = forecasts
        self.number = number
        self.way = way
        self.free_weeks = list(range(1, WEEKS_IN_MONTH + 1))
        self._take_stock()

    def spend(self):
        """Do what takes no week: buy a mount, take a house and a club, and enter the races."""
        if self.campaign.month <= _LAST_MONTH_TO_INVEST:
            self._buy_purebred()
            if self.way.house:
                self._take(_HOUSE)
        clubs = [key for key, each in self.rulebook.positions.items() if each.group == "club"]
        open_to_it = [key for key in clubs if self._could_take(key)]
        best = max(open_to_it, key=self.judgement.of_position, default=None)
        if best and self.judgement.of_position(best) > 0:
            self._take(best)
        if self.way.races:
            self._enter_races()

    def book_what_is_pressing(self):
        """Book what the way is about, and any week that is too good to risk for an invitation."""
        for key, pursuit in self.rulebook.pursuits.items():
            if pursuit.battle and self.way.bravery is not None:
                self._book(Order(replace(self.order(key).terms, bravery=self.way.bravery)))
        if self.campaign.month <= _LAST_MONTH_TO_INVEST:
            for key in self.way.commissions:
                self._book(self.order(key))
            for ability, target in self.way.lessons:
                self._train(ability, target * POINT)
        while self.way.rides_regardless and self._book(Order(OutingTerms(EQUESTRIAN))):
            pass
        for keys in (self._candidacies(), self._courtships()):
            for _, order in self._by_worth(map(self.order, keys), above=self.way.haste):
                if self._book(order):
                    break
        self._week_worths = self._worths_alone()

    def fill_weeks(self):
        """Spend the weeks that are left on whatever is worth most."""
        for _, order in self._by_worth(self._pastimes(), above=0):
            while self._book(order):
                pass

    @property
    def week_worth(self):
        """What an invitation has to beat: the least of the weeks that it would spend alone."""
        return self._week_worths[len(self.free_weeks) - 1]

    def order(self, key):
        return Order(terms_for(self.situation, key))

    def worth(self, order, cost):
        if (order.terms, cost) not in self._worths:
            self._worths[order.terms, cost] = self._appraise(order, cost)
        return self._worths[order.terms, cost]

    def _appraise(self, order, cost):
        if isinstance(order.terms, PursuitTerms):
            forecast = self.forecasts.of_pursuit(self.situation, order.terms)
        else:
            forecast = self.forecasts.of_check(self.situation, order.terms.ability)
        if forecast.position and not self._could_gain(forecast.position):
            return 0
        return self.judgement.of_forecast(forecast, cost)

    def can_do(self, order):
        """Whether the rules allow the order, and it leaves enough for the month's accounts."""
        return self._foresee(self.situation, order) is not None

    def keep(self, order):
        """Count an order's weeks and cost as spent."""
        self.situation = replace(self.situation, character=self._foresee(self.situation, order))
        self.free_weeks = [week for week in self.free_weeks if week not in weeks_of(order)]

    def _take_stock(self):
        sheet = self.campaign.sheets[self.number]
        self.situation = self.campaign.situation(sheet)  # its sheet is as the bookings leave it
        self.judgement = Judgement(self.campaign, sheet, self.way)
        self._worths = {}

    def _can_spare(self, crowns):
        return self.situation.character.crowns - crowns >= self.judgement.reserve

    def _buy_purebred(self):
        least = self.way.purebred_from
        if self.situation.stable or least is None:
            return
        rides_well_enough = self.situation.character.scores[EQUESTRIAN] >= least * POINT
        if rides_well_enough and self._can_spare(self.rulebook.mounts.purebred.price):
            self.campaign.buy(self.number, "purebred")
            self._take_stock()

    def _could_take(self, key):
        try:
            sheet = self.situation.character
            after = positions.take(self.rulebook, sheet, key, self.situation.season)
        except Refusal:
            return False
        return self._can_spare(sheet.crowns - after.crowns)

    def _could_gain(self, key):
        try:
            positions.gain(self.rulebook, self.situation.character, key, self.situation.season)
        except Refusal:
            return False
        return True

    def _take(self, key):
        if self._could_take(key):
            self.campaign.take(self.number, key)
            self._take_stock()

    def _enter_races(self):
        if not self.situation.stable:
            return
        forecast = self.forecasts.of_check(self.situation, EQUESTRIAN)
        for index, race in enumerate(self.campaign.races):
            # The purse repays the fee or better, so only the ride itself is in question.
            if self.judgement.of_forecast(forecast, cost=0) > 0 and self._can_spare(race.fee):
                self.campaign.enter(self.number, index)
                self._take_stock()

    def _train(self, ability, target):
        """Book the shortest course that reaches the target, or else the longest that it can."""
        sheet = self.situation.character
        lacking = target - sheet.scores[ability]
        if lacking <= 0:
            return
        courses = offers(self.rulebook, ability, sheet)
        longest = next((each.weeks for each in courses if each.gain >= lacking), len(courses))
        for weeks in range(longest, 0, -1):
            if self._book(Order(LessonsTerms(ability, weeks, accepts_waste=True))):
                return

    def _candidacies(self):
        if self.way.takes_any_chance:
            return [key for key in self.rulebook.pursuits if key.startswith("stand_")]
        return self.way.seeks

    def _courtships(self):
        keys = self.rulebook.pursuits if self.way.courts else ()
        return [key for key in keys if key.startswith("court_")]

    def _pastimes(self):
        keys = ("carouse", "faro") if self.way.gambles else ("carouse",)
        outings = [Order(OutingTerms(key)) for key in self.rulebook.practised]
        return [*outings, *map(self.order, keys)]

    def _by_worth(self, orders, above):
        """The orders that are worth more than a figure, from the best, each after its worth."""
        worths = [(self.worth(order, self._cost(order)), order) for order in orders]
        return sorted((each for each in worths if each[0] > above), key=lambda each: -each[0])

    def _cost(self, order):
        if isinstance(order.terms, PursuitTerms):
            return cost_of(self.situation, self.rulebook.pursuits[order.terms.pursuit].cost)
        return self.rulebook.abilities[order.terms.ability].outing_price

    def _worths_alone(self):
        """What each of the free weeks would be worth with no company, from the best."""
        worths = []
        situation = self.situation
        for worth, order in self._by_worth(self._pastimes(), above=0):
            while len(worths) < len(self.free_weeks) and (after := self._foresee(situation, order)):
                worths.append(worth)
                situation = replace(situation, character=after)
        return worths + [0] * WEEKS_IN_MONTH

    def _book(self, order):
        """Book the order in the first free weeks, if it can be done. Return whether it was."""
        if order.weeks > len(self.free_weeks) or not self.can_do(order):
            return False
        order = replace(order, week=self.free_weeks[0])
        self.campaign.book(self.number, order)
        self.keep(order)
        return True

    def _foresee(self, situation, order):
        try:
            after = foresee(situation, order)
        except Refusal:
            return None
        return after if after.crowns >= self.judgement.reserve else None
