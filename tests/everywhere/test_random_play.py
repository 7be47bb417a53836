"""Seeded random evenings. The fixture's own audit replays each ledger to its sheets."""

import random
from dataclasses import replace

import pytest
from discord import app_commands

from rules.book.rulebook import rulebook_with
from rules.post.orders import plan

NAMES = ["Anne", "Bertie", "Clara", "Dent"]
MOUNTS = ["Bess", "Sultan"]
ABILITIES = ["hunting", "equestrian"]
OFTEN = ["hunt", "train", "stable buy", "race enter", "race enter", "gm advance", "gm adjust"]
OFTEN += ["play", "race bet", "orders add", "do", "do", "position"]
NOT_UNDONE = ["gm undo", "privacy forget", "campaign setup", "campaign schedule"]
DECLINED = ["campaign delete"]

CHAPTER = """
[positions]
whites = { group = "club", open = true, price = 40, seats = 1, crowns = -20, social_points = 6 }
boodles = { group = "club", open = true, crowns = "-50 * level" }
mayor = { seats = 1, term = 2, crowns = 7 }

[fixtures.plate]
months = ["January", "February", "March", "June", "July"]
fee = 5
rivals = 1

[pursuits.faro]
cost = "level"
per_month = 2
roll = "1d20"
outcomes = [
  { up_to = 9, crowns = "-1d6 * 10", lose = "club" },
  { crowns = 50, social_points = "1d6", lines = ["{name} breaks the bank."] },
]

[pursuits.canvass]
needs = { position = "club" }
outcomes = [{ gain = "mayor" }]

[pursuits.row]
check = "equestrian"
outcomes = [{ up_to = 3, gain = "mayor" }, { scores = { hunting = -0.5 } }]

[pursuits.war]
weeks = 2
battle = "Siege"
outcomes = [{ commission = { branch = "navy" } }]

[pursuits.dinner]
guests = 2
cost = 5

[pursuits.match]
rival = true
check = "equestrian"
most_stake = 9
winner = { gain = "mayor" }
"""
POSITIONS = ["whites", "boodles", "mayor"]
PURSUITS = [{"pursuit": key} for key in ("faro", "canvass", "row")]
PURSUITS += [
    {"pursuit": "war", "bravery": 1},
    {"pursuit": "dinner"},
    {"pursuit": "match", "rival": "Bertie", "stake": 9},
]


def commands(club, rng):
    """Every command, with options that will often do."""
    pick = rng.choice
    either = pick([True, False])
    who = {"character": pick(NAMES)}
    mount = {"mount": pick(MOUNTS)}
    ability = {"ability": pick([*ABILITIES, "dancing"])}
    row = f"{pick(NAMES)},77,{pick(['alive', 'alive', 'dead'])},{pick(MOUNTS)}"
    last = club.sql("SELECT max(number) FROM action")[0][0]
    position = {"position": pick(POSITIONS)}
    consequence = pick(
        [
            position,
            {"lose": pick(POSITIONS), "note": "Blackballed"},
            {"branch": "infantry", "rank": "captain"},
            {"character": "Anne; Bertie"},
            {"standing": True},
            {"dies": True},
        ]
    )
    reading = [
        *("character sheet", "character history", "stable list", "orders show", "gm log", "play"),
        "fairness",
    ]
    plain = [
        *("character list", "standings", "gazette", "rules", "help", "gm orders", "gm advance"),
        *("race run", "race cancel", "campaign show", "campaign delete"),
        *("privacy export", "privacy forget"),
    ]
    return {
        **dict.fromkeys(plain, {}),  # noqa: RUF024
        **dict.fromkeys([*reading, "race enter", "race withdraw", "orders clear"], who),
        **dict.fromkeys(["character retire", "character switch"], who),
        **dict.fromkeys(["stable sell", "stable choose", "stable recall"], who | mount),
        "hunt": who | {"secret": either},
        "ride": who | pick([{}, mount, {"mount": "hired"}]),
        "check": who | ability | {"book": either},
        "train": who | ability | {"weeks": rng.randint(0, 4)},
        "do": who | pick(PURSUITS) | {"secret": pick([True, False, False])},
        "position": who | pick([{}, position, position, position | {"leave": True}]),
        "odds": who | ability,
        "roll": {"dice": "2d6", "secret": either},
        "stable buy": who | {"name": pick(MOUNTS), "quality": pick(["inferior", "purebred"])},
        "stable lend": who | mount | {"to": pick(NAMES)},
        "race open": {
            "name": "Derby",
            "fee": pick([0, 40]),
            "rivals": 2,
            "fame": 3,
            "at_month_end": either,
        },
        "race bet": who | {"runner": pick([*NAMES, "Rival 1", "Rival 2"]), "crowns": 7},
        "pay": who | {"to": pick(NAMES)[: pick([2, 9])], "crowns": 30},
        "press": who | pick([{}, {"text": "Scandal!"}]) | {"anonymous": either},
        "orders add": who | {"text": "White's", "weeks": pick([1, 2])},
        "character set": who
        | {"field": pick(["about", "Club"]), "value": pick(NAMES), "private": either},
        "gm ruling": who
        | {"text": "Seen at White's", "crowns": pick([-900, -5, 5]), "social_points": 2}
        | consequence,
        "gm recurring": who
        | {"label": "Dues", "crowns": pick([-400, -10, 10]), "social_points": 1},
        "gm kill": who,
        "orders repeat": who | {"on": True},
        "character create": {"name": pick(NAMES)},
        "character rename": who | {"name": f"{who['character']} {rng.randrange(99)}"},
        "gm adjust": who
        | {
            "field": pick([*ABILITIES, "crowns", "weeks"]),
            "change": pick(["+4", "-3", "=1", "=10", "+200"]),
        },
        "gm commission": who | {"branch": pick(["cavalry", "navy", "civilian"]), "force": True},
        "gm battle": pick([who, who | {"secret": True}, {}])
        | {"deployment": "siege", "modifier": pick([-1, 3, 3])},
        "gm call": ability
        | pick([{}, who, {"character": "Anne; Bertie"}, {"secret": True}])
        | {"difficulty": pick(["easy", "ordinary", "hard"])},
        "gm transfer": who | {"player": pick([club.ann, club.bob])},
        "gm undo": {"action": last - rng.randrange(6)},
        "campaign setup": {"pace": pick(["monthly", "free", "orders", "orders"])},
        "campaign schedule": pick([{"every_days": 7, "review": either}, {"off": True}]),
        "campaign create": {"name": "Annexe", "place": club.annexe},
        "campaign export": {"format": pick(["csv", "json", "site"])},
        "campaign import": {"file": ("r.csv", f"name,crowns,status,mounts\n{row}".encode())},
        "campaign rules": pick(
            [
                {"reset": True},
                {"preset": "society"},
                {"preset": "honours"},
                {"file": ("r.toml", b"[abilities.dancing]")},
                {"file": ("r.toml", b"positions.boodles.seats = 1\npursuits.faro = false")},
            ]
        ),
    }


async def play(club, rng, left_out=()):
    """Play a random evening, and yield after each command or tap."""
    club.annexe = club.guild.create_text_channel("annexe")
    await club.pace(rng.choice(["monthly", "free", "orders", "orders"]))
    await club.house_rules(CHAPTER)
    yield
    players = dict(zip(NAMES, [club.ann, club.bob, club.gm, None], strict=True))
    for name, player in players.items():
        await club.create(name, player)
        yield
    may_undo = "gm undo" not in left_out
    every = commands(club, rng)
    tree = club.env.bot.tree.walk_commands()
    assert set(every) == {
        each.qualified_name for each in tree if type(each) is app_commands.Command
    }
    evening = [
        each
        for each in [*every, *OFTEN * 3, *["gm undo"] * 10, "gm battle"]
        if each not in left_out
    ]
    for command in rng.sample(evening, len(evening)):
        options = commands(club, rng)[command]
        member = club.admin
        if command.startswith("privacy"):
            member = club.ann
        elif not command.startswith(("gm", "campaign")) and rng.random() < 0.5:
            member = players.get(options.get("character")) or member
        said = await member(command, **options)
        yield said
        for _ in range(4):
            if command in DECLINED or not (said := await said.tap_anything(rng, may_undo=may_undo)):
                break
            yield said
    yield await club.gm.does("character create", name="Elder", player=club.cat)
    yield await club.cat.does("character retire")
    yield (request := await club.cat.does("character create", name="Heir"))
    yield await club.gm.press(request, "Give it (GM)")


@pytest.mark.parametrize("seed", range(5))
async def test_random_play_leaves_a_sound_campaign(club, seed):
    async for _ in play(club, random.Random(seed)):
        for sheet in club.states("character"):
            assert all(100 <= score <= 1000 for score in sheet.scores.values())
            assert sheet.crowns >= 0
            assert sheet.weeks + sheet.duty_weeks <= 4
        held = [key for sheet in club.states("character") for key in sheet.positions]
        assert held.count("whites") <= 1
        assert held.count("mayor") <= 1
    for name in NAMES:
        await club.gm("gm log", character=name)
    await club.assert_can_move()


@pytest.mark.parametrize("seed", range(10, 13))
async def test_undoing_in_reverse_restores_every_earlier_state(club, seed):
    states = {0: club.everything()}
    async for _ in play(club, random.Random(seed), NOT_UNDONE):
        last = club.sql("SELECT max(number) FROM action WHERE kind != 'roll'")[0][0]
        states[last] = club.everything()
    assert len(states) > 15
    actions = club.sql("SELECT number FROM action WHERE kind != 'roll' ORDER BY number DESC")
    for (number,) in [*actions[1:], (0,)]:
        await club.gm.does("gm undo")
        if number in states:  # one tap can record several actions
            assert club.everything() == states[number]


def soundness(club):
    """Whether each booked order could be carried out, by its month, its character and itself."""
    [(month, house_rules)] = club.sql("SELECT month, house_rules FROM campaign WHERE place_id = 0")
    mounts = club.states("mount")
    sound = {}
    for sheet in club.states("character"):
        stable = [each for each in mounts if sheet.id in (each.owner, each.borrower)]
        unruled = replace(sheet, orders=tuple(each.with_ruling(None) for each in sheet.orders))
        for booking in plan(rulebook_with(house_rules), unruled, stable)[1]:
            sound[month, sheet.id, sheet.player, booking.order] = not booking.obstacle
    return sound


async def book_to_the_hilt(club, name):
    """Fill a month with orders that the loss of a mount, a purse or a week would spoil."""
    await club.gm("stable buy", character=name, name="Bess", quality="inferior")
    await club.gm("ride", character=name, mount="Bess", book=True)
    await club.gm("train", character=name, ability="hunting", weeks=1, book=True)
    await club.gm("orders add", character=name, text="Bath", weeks=2)


async def test_no_week_is_spoilt_unasked_or_untold(club):
    left_out = [*NOT_UNDONE, "campaign export", "gm advance", "gm kill", "character retire"]
    evening = play(club, random.Random(21), left_out)
    for _ in range(1 + len(NAMES)):
        await anext(evening)
    if club.sql("SELECT 1 FROM campaign WHERE pace != 'orders'"):
        await club.pace("orders")
    for name in NAMES:
        await book_to_the_hilt(club, name)
    before = soundness(club)
    was_asked = False
    spoilt = 0
    async for said in evening:
        now = soundness(club)
        for key in before.keys() & now.keys():
            if before[key] and not now[key]:
                spoilt += 1
                assert was_asked, said
                _, _, player, _ = key
                is_told = f"<@{player}>" in said.markdown
                assert is_told or player in (None, str(said.member.id)), said
        before = now
        was_asked = "would be spoilt" in said
    assert spoilt
