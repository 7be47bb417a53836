"""What the bot has posted, and what it has yet to post."""

from datetime import datetime

from db import campaigns, cards, gazettes, states
from db.cards import CardKey, Location
from db.connection import Reader, Transaction
from db.gazettes import Unposted
from game.core.engine import Game
from game.core.request import Request, by_the_bot
from game.features import CARD_KINDS


async def card_location(game: Game, key: CardKey) -> Location | None:
    return await game.database.look(cards.get, key)


async def note_card(game: Game, key: CardKey, location: Location) -> None:
    await game.database.transact(cards.put, key, location)


async def waiting_gazettes(game: Game, campaign: int | None = None) -> list[Unposted]:
    return await game.database.look(gazettes.unposted, campaign)


async def request_for(game: Game, campaign: int, now: datetime) -> Request | None:
    """The bot's own request in a campaign, unless that has been deleted."""
    found = await game.database.look(campaigns.get, campaign)
    return by_the_bot(found, now) if found and found.place_id is not None else None


async def is_posted(game: Game, gazette: Unposted, page: int) -> bool:
    key = cards.gazette_page(gazette.campaign, gazette.action, page)
    return await card_location(game, key) is not None


async def note_posted(
    game: Game, gazette: Unposted, pages: list[Location], first: int = 0, *, is_whole: bool = True
) -> bool:
    """Record a Gazette's pages, numbered from `first`, and take it off the queue if it is whole.

    Return False, and record nothing, if its month's end was undone meanwhile.
    """

    def work(transaction: Transaction) -> bool:
        waiting = gazettes.unposted(transaction, gazette.campaign)
        if not any(each.action == gazette.action for each in waiting):
            return False
        if is_whole:
            gazettes.remove(transaction, gazette.campaign, gazette.action)
        for page, location in enumerate(pages, first):
            cards.put(
                transaction, cards.gazette_page(gazette.campaign, gazette.action, page), location
            )
        return True

    return await game.database.transact(work)


async def fixtures_after(game: Game, gazette: Unposted) -> list[CardKey]:
    """The cards that follow a Gazette: those of the next month's fixtures."""
    races = await game.database.look(states.open_races, gazette.campaign)
    following = [each for each in races if each.month == gazette.month + 1]
    return [CardKey(gazette.campaign, "race", each.id) for each in following]


async def note_problem(game: Game, gazette: Unposted, problem: str) -> None:
    await game.database.transact(gazettes.note_problem, gazette.campaign, gazette.action, problem)


def open_cards(reader: Reader, campaign: int) -> list[CardKey]:
    """Races come first, as commands reach those even with no card."""
    keys = []
    for name, kind in CARD_KINDS.items():
        numbers = sorted(each.id for each in kind.open_ones(reader, campaign))
        keys += [CardKey(campaign, name, number) for number in numbers]
    return keys
