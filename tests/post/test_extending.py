"""A new activity or card needs only its own parts, and the bot notices one that is missing."""

from dataclasses import dataclass
from functools import singledispatch

import pytest

from cogs.kit import cards as card_wording
from cogs.kit.choices import choice_option, require_choice_wording
from cogs.kit.reply import Option
from rules.characters.award import Award
from rules.characters.order import Order, PursuitTerms
from rules.post import activities
from rules.weeks.activity import Activity, Resolution, SheetChange
from rules.weeks.codes import OrderCode
from rules.weeks.spending import spend_weeks


@dataclass(frozen=True)
class AlmsChoice:
    terms = PursuitTerms("alms", weeks=1)
    obstacle = None


@choice_option.register
def _alms(choice: AlmsChoice, counts_weeks=True):
    return Option("Give alms", str(OrderCode.of(choice.terms)))


class Alms(Activity):
    """A die's worth of Crowns goes to everybody else."""

    key = "pursuit"  # only the listed kinds of terms can be stored, so it borrows one
    choice_types = (AlmsChoice,)

    def choices(self, situation):
        yield AlmsChoice()

    def subject(self, rulebook, terms):
        return "Alms"

    def foresee(self, situation, terms, week):
        return spend_weeks(situation.character, 1, situation.pace)

    def resolve(self, situation, terms, week, dice):
        giver = self.foresee(situation, terms, week)
        gift = dice.roll().face
        effects = [SheetChange(giver.with_points(gift), Award(0, gift, "Alms"))]
        others = [each for each in situation.company.values() if each.id != giver.id]
        effects += [SheetChange(each.paid(gift), Award(gift, 0, "Alms")) for each in others]
        return Resolution(f"{giver.name} gives alms", effects)


@pytest.fixture
def alms():
    activity = Alms()
    shipped = list(activities.ACTIVITIES)
    activities.ACTIVITIES[:] = [activity if each.key == Alms.key else each for each in shipped]
    yield activity
    activities.ACTIVITIES[:] = shipped


async def test_a_new_activity_is_done_from_the_panel(club, robert, alms):
    panel = await robert("play")
    club.dice.will_roll(4)
    assert "Sir Robert gives alms" in await panel.pick("Another outing", "Give alms")
    assert club.sheet("Sir Robert").social_points == 4
    assert club.sheet("Sir Robert").weeks == 3


async def test_a_new_activity_that_changes_others_is_redone_on_the_same_dice(club, robert, alms):
    await club.create("Beggar", club.bob)
    await club.pace("orders")
    panel = await robert("play")
    planner = await panel.tap("Orders")
    assert "Week 2 · Alms" in await planner.pick("Week 2", "Give alms")
    club.dice.will_roll(4)
    await club.gm.does("gm advance")
    await club.gm.does("gm undo")
    club.dice.will_roll(1)
    await club.gm.does("gm advance")
    assert club.sheet("Sir Robert").social_points == 4
    assert club.sheet("Beggar").crowns == 300 + 4 + 25


def test_every_activity_is_listed():
    shipped = {each for each in Activity.__subclasses__() if each.__module__.startswith("rules.")}
    assert shipped == {type(each) for each in activities.ACTIVITIES}


def test_a_choice_without_wording_stops_the_start(alms):
    alms.choice_types = (Order,)
    with pytest.raises(TypeError, match="Order has no wording"):
        require_choice_wording()


def test_a_card_without_wording_stops_the_start(monkeypatch):
    monkeypatch.setattr(card_wording, "card_option", singledispatch(repr))
    with pytest.raises(TypeError, match=r"A card of \w+ has no wording"):
        card_wording.require_card_wording()


@pytest.mark.parametrize("text", ["hunting/0/", "equestrian/0/0", "equestrian/0/7", "hunting/3/"])
def test_a_posted_code_reads_and_writes_the_same_text(text):
    assert str(OrderCode.parse(text)) == text
