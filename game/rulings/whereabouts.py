"""Who is where in one week of the month, by the orders that are booked."""

from dataclasses import dataclass, replace

from db import states
from db.campaigns import Campaign
from game.core.reports import Report
from game.core.scene import Scene
from game.rulings.rulings import gist
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order, Riding, Terms, WordsTerms
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.post.activities import title_of
from rules.post.orders import weeks_of


@dataclass(frozen=True)
class _Crowd:
    """The characters whose orders for the week are alike."""

    title: str
    present: list[tuple[Character, Order]]


@dataclass(frozen=True)
class Whereabouts(Report):
    campaign: Campaign
    week: int
    page: int
    crowds: list[_Crowd]  # the largest come first
    free: list[Character]  # the players' characters that have nothing booked


def by_week(scene: Scene, week: int, page: int = 0) -> Whereabouts:
    scene.require_gm("see everybody's orders")
    if not 1 <= week <= WEEKS_IN_MONTH:
        raise Refusal(f"A month has weeks 1 to {WEEKS_IN_MONTH}.")
    crowds: dict[tuple[str, str], _Crowd] = {}
    free = []
    gatherings = states.gatherings_of(scene.reader, scene.campaign.id, scene.campaign.month)
    titles = {each.id: each.title for each in gatherings}
    for character in states.living(scene.reader, scene.campaign.id):
        booked = [each for each in character.orders if week in weeks_of(each)]
        if character.player and not booked:
            free.append(character)
        for order in booked:
            title = _title(scene.rulebook, order.terms)
            terms = order.terms
            key = (terms.kind, gist(terms.text) if isinstance(terms, WordsTerms) else title)
            if order.gathering:
                title = titles.get(order.gathering, title)
                key = (terms.kind, str(order.gathering))
            crowds.setdefault(key, _Crowd(title, [])).present.append((character, order))
    largest_first = sorted(crowds.values(), key=lambda each: -len(each.present))
    return Whereabouts(scene.campaign, week, page, largest_first, free)


def _title(rulebook: Rulebook, terms: Terms) -> str:
    """Riders are in one place, whatever they ride."""
    if isinstance(terms, WordsTerms):
        return f"“{terms.text}”"
    if isinstance(terms, Riding):
        terms = replace(terms, mount=None, mount_name="")
    return title_of(rulebook, terms)
