"""What things are worth to a player this month, all in Social Points."""

from rules.book.amounts import figure
from rules.month.accounts import turn_month
from rules.positions import positions

MONTHS = 12
_POINTS_OF_A_SCORE = 1.2  # what one more in a score adds to each later month
_POINTS_OF_A_LEVEL = 25  # what it would take a new character to make one up
_MONTHS_IN_HAND = 2
_POCKET = 15  # Crowns a month that it keeps for its weeks
_LEAST_SPARE = 10  # Crowns, so that they are never beyond price


class Judgement:
    def __init__(self, campaign, sheet, way):
        self.rulebook = campaign.rulebook
        self.sheet = sheet
        self.months_left = MONTHS - campaign.month + 1
        balance = _balance(self.rulebook, sheet, mounts=len(campaign.stables[sheet.id]))
        self.balance = balance
        # What the accounts will need from the purse, as unpaid support costs a level.
        self.reserve = max(0, -balance) * min(self.months_left, _MONTHS_IN_HAND)
        self.spare = balance + sheet.crowns / self.months_left  # for each month that is left
        earliness = (2 * self.months_left / MONTHS) ** way.patience
        self.crown = way.thrift * earliness / max(self.spare, _LEAST_SPARE)

    @property
    def life(self):
        return _POINTS_OF_A_LEVEL * self.sheet.level

    def of_forecast(self, forecast, cost):
        worth = forecast.points + self.crown * (forecast.crowns - cost)
        worth += forecast.growth * _POINTS_OF_A_SCORE * (self.months_left - 1)
        if forecast.position:
            worth += forecast.chance * self.of_position(forecast.position)
        return worth

    def of_position(self, key):
        """Its worth over its term, less its price and that of any which it would replace."""
        position = self.rulebook.positions[key]
        replaced = [
            each
            for each in positions.held(self.rulebook, self.sheet).values()
            if position.group and each.group == position.group
        ]
        monthly = self._monthly(position) - sum(map(self._monthly, replaced))
        months = min(position.term or MONTHS, self.months_left)
        price = figure(position.price, self.sheet.level)
        dearer = self._dues(position) - sum(map(self._dues, replaced))
        if dearer and self.sheet.crowns - price + (self.balance - dearer - _POCKET) * months < 0:
            return 0  # it could not be kept up
        return monthly * months - self.crown * price

    def _dues(self, position):
        crowns, _ = positions.monthly(self.rulebook, self.sheet, position)
        return -crowns

    def _monthly(self, position):
        crowns, points = positions.monthly(self.rulebook, self.sheet, position)
        return points + self.crown * crowns


def _balance(rulebook, sheet, mounts):
    """What the month's accounts would add to a purse that could meet them all."""
    rich = sheet.paid(10_000)
    after, _ = turn_month(rulebook, rich, mounts)
    return after.crowns - rich.crowns
