"""The benchmark of the preset town, which must play the very game that the bot does."""

from datetime import UTC, datetime
from itertools import count

from benchmarks.contest import command, year
from benchmarks.contest.campaign import Campaign
from benchmarks.contest.forecasts import Forecasts
from db import states
from db.database import open_database
from game.campaign import campaign, house_rules
from game.characters import character
from game.company import company
from game.core.engine import Game
from game.core.intents import AdoptRules, SetUp
from game.core.request import Request
from game.features import FEATURES
from game.month import ending
from game.positions import positions
from game.post import orders
from game.racing import race
from game.stable import stable
from rules.book.house_rules import NO_HOUSE_RULES, with_preset
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.company.gathering import Gathering

TOWN = with_preset(NO_HOUSE_RULES, "town")
MOVES = ("create", "buy", "take", "enter", "book", "gather")
COMPARED = ("level", "social_points", "crowns", "debt", "scores", "positions", "rank", "weeks")


def recorded_year(seed, ways):
    """Play a year in memory, and return its moves by month, and the sheets that it leaves."""
    memory = Campaign(rulebook_with(TOWN), year.dice_of(seed))
    moves = {month: [] for month in range(1, 13)}

    def recording(name, move):
        def record(*arguments, **options):
            moves[memory.month].append((name, (*arguments, *options.values())))
            return move(*arguments, **options)

        return record

    for name in MOVES:
        setattr(memory, name, recording(name, getattr(memory, name)))
    year.play_year(Forecasts(memory.rulebook), seed, ways, memory)
    return moves, list(memory.sheets.values())


class RealCampaign:
    """The same moves, made through the game and its database. Member 1 is the GM."""

    def __init__(self, game):
        self.game = game
        self.interactions = count(1)
        self.members = {}  # by character

    async def play(self, member, act, *arguments):
        request = Request(
            str(member),
            datetime.now(UTC),
            guild=1,
            is_admin=member == 1,
            interaction=next(self.interactions),
        )
        return await self.game.play(request, act, *arguments)

    async def create(self, player):
        number = len(self.members) + 1
        self.members[number] = 100 + player
        await self.play(100 + player, character.create, f"Character {number}")

    async def buy(self, number, quality):
        await self.play(self.members[number], stable.buy, f"Horse of {number}", quality)

    async def take(self, number, key):
        def take(turn):
            turn.is_confirming = True
            return positions.take(turn, number, key)

        await self.play(self.members[number], take)

    async def enter(self, number, index):
        await self.play(self.members[number], race.enter)

    async def book(self, number, order):
        def book(turn):
            return orders.book(turn, turn.get(Character, number), order)

        await self.play(self.members[number], book)

    async def gather(self, key, week, host, guests):
        rival = guests[0] if rulebook_with(TOWN).pursuits[key].rival else None
        gathering = await self.play(1, lambda turn: turn.next_id(Gathering))
        proposal = company.Proposal(key, week=week, rival=rival)
        await self.play(self.members[host], company.invite, host, proposal)
        for guest in guests:
            await self.play(self.members[guest], company.attend, gathering)


def compared(sheets):
    return {each.id: {key: getattr(each, key) for key in COMPARED} for each in sheets}


async def test_a_year_in_memory_ends_as_it_does_in_the_real_game(tmp_path):
    seed = 1
    moves, sheets = recorded_year(seed, year.seating(seed))
    async with open_database(tmp_path / "equerry.db") as database:
        real = RealCampaign(Game(database, FEATURES, source=year.dice_of(seed)))
        await real.play(1, campaign.set_up, SetUp(None, None, None, pace="orders"))
        await real.play(1, house_rules.adopt, AdoptRules(NO_HOUSE_RULES, TOWN))
        for month, made in moves.items():
            for name, arguments in made:
                await getattr(real, name)(*arguments)
            await real.play(1, ending.advance, month)
        living = await real.play(1, lambda turn: states.living(turn.reader, turn.campaign.id))
    assert compared(living) == compared(sheets)


def test_the_benchmark_prints_its_measures(capsys):
    command.main(["--years", "1"])
    assert "| Years won by ride and repeat | under 8% |" in capsys.readouterr().out


def test_the_benchmark_tries_other_habits(capsys):
    command.main(["--years", "1", "--habits"])
    assert "| Way | Change |" in capsys.readouterr().out
