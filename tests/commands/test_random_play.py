"""Seeded random evenings. The fixture's own audit replays each ledger to its sheets."""

import random

import pytest

NAMES = ["Anne", "Bertie", "Clara", "Dent"]
MOUNTS = ["Bess", "Sultan"]
ABILITIES = ["hunting", "equestrian"]


def some_command(rng):
    pick = rng.choice
    who = {"character": pick(NAMES)}
    row = f"{pick(NAMES)},77,{pick(['alive', 'alive', 'dead'])},{pick(MOUNTS)}"
    return pick(
        [
            *[("hunt", who | {"secret": pick([True, False])})] * 2,
            ("ride", who | pick([{}, {"mount": pick([*MOUNTS, "hired"])}])),
            (
                "check",
                who | {"ability": pick([*ABILITIES, "dancing"]), "book": pick([True, False])},
            ),
            *[("train", who | {"ability": pick(ABILITIES), "weeks": rng.randint(0, 4)})] * 2,
            *[
                (
                    "stable buy",
                    who | {"name": pick(MOUNTS), "quality": pick(["inferior", "purebred"])},
                )
            ]
            * 2,
            (
                pick(["stable sell", "stable choose", "stable recall"]),
                who | {"mount": pick(MOUNTS)},
            ),
            ("stable lend", who | {"mount": pick(MOUNTS), "to": pick(NAMES)}),
            ("race open", {"name": "Derby", "fee": pick([0, 40]), "prize": 9, "rivals": 2}),
            *[("race enter", who)] * 3,
            pick([("race withdraw", who), ("race cancel", {}), ("race run", {}), ("race run", {})]),
            (
                "gm adjust",
                who
                | {
                    "field": pick([*ABILITIES, "crowns", "weeks"]),
                    "change": pick(["+4", "-3", "=1", "=10", "+200"]),
                },
            ),
            (
                "gm commission",
                who | {"branch": pick(["cavalry", "navy", "civilian"]), "force": True},
            ),
            ("gm battle", who | {"deployment": "siege", "modifier": pick([-1, 3, 3])}),
            ("gm advance", {}),
            ("gm call", {"ability": pick(ABILITIES)} | pick([{}, who])),
            pick([("orders repeat", who | {"on": True}), ("orders clear", who)]),
            ("character create", {"name": pick(NAMES), "npc": True}),
            pick(
                [
                    ("character rename", who | {"name": f"Late {rng.random()}"}),
                    ("character retire", who),
                ]
            ),
            (
                "campaign rules",
                pick([{"reset": True}, {"file": ("r.toml", b"[abilities.dancing]")}]),
            ),
            (
                "campaign import",
                {
                    "file": (
                        "r.csv",
                        f"name,crowns,status,mounts\n{row}".encode(),
                    )
                },
            ),
        ]
    )


async def play(club, rng, undoing):
    """Yield after each command."""
    await club.pace(rng.choice(["monthly", "free", "orders"]))
    for name, player in zip(NAMES, [club.ann, club.bob, club.gm, None], strict=True):
        await club.create(name, player)
        yield
    for _ in range(90):
        command, options = some_command(rng)
        if undoing and rng.random() < 0.2:
            last = club.sql("SELECT max(number) FROM action")[0][0]
            command, options = "gm undo", {"action": last - rng.randrange(6)}
        said = await club.gm(command, **options)
        if said.labels[1:] == ["Cancel"]:
            await said.confirm()
        elif "Roll" in said.labels:
            yield
            await club.gm.press(said, "Roll")
        yield


@pytest.mark.parametrize("seed", range(6))
async def test_sheets_stay_sound_and_the_campaign_can_move(club, seed):
    async for _ in play(club, random.Random(seed), undoing=True):
        for sheet in club.states("character"):
            assert all(100 <= score <= 1000 for score in sheet.scores.values())
            assert sheet.crowns >= 0
            assert sheet.weeks + sheet.duty_weeks <= 4
    for name in NAMES:
        await club.gm("gm log", character=name)
    other = await club.elsewhere()
    await (await other.import_roster(await club.export("json"), "c.json")).confirm()
    assert other.everything() == club.everything()


@pytest.mark.parametrize("seed", range(10, 16))
async def test_undoing_in_reverse_restores_every_earlier_state(club, seed):
    states = {0: club.everything()}
    async for _ in play(club, random.Random(seed), undoing=False):
        states[club.sql("SELECT max(number) FROM action")[0][0]] = club.everything()
    assert len(states) > 25
    for number in sorted(states, reverse=True)[1:]:
        await club.gm.does("gm undo")
        assert club.everything() == states[number]
