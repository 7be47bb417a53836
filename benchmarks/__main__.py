import asyncio
import io
import random
import sys
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from benchmarks.bursts import bursts, gazettes
from benchmarks.comparison import compare
from benchmarks.contest import command as contest
from benchmarks.measures import (
    carried_out,
    hunts,
    hunts_during,
    megabytes,
    running,
    share,
    spread,
    timed,
    waits,
    words_and_picture,
)
from benchmarks.month_end import town_month
from benchmarks.rounds import PLAYERS, compared, interleaved
from benchmarks.screens import panel
from benchmarks.world import CHARACTERS, build, build_by_post, build_club, exported, player

ROUNDS = 5
COMMON = {
    "/hunt": ("hunt", {}),
    "autocomplete": ("character sheet", {"typing": "character", "character": "hunter 1"}),
    "sheet": ("character sheet", {}),
    "standings": ("standings", {}),
}


async def throughput(folder, rounds):
    async with (
        running(folder / "idle", guilds=32) as (idle, _),
        running(folder / "equerry", guilds=32, actions=400) as (equerry, _),
    ):
        bots = {"idle bot": idle, "Equerry": equerry}
        results = {(name, load): [] for name in bots for load in (1, 32)}
        for discord in bots.values():
            await hunts(discord, count=200, in_flight=32)
        for _ in range(rounds):
            for (name, load), taken in results.items():
                taken.append(await hunts(bots[name], 640 if load > 1 else 100, load))
    for (name, load), taken in results.items():
        rate = median(rate for rate, _ in taken)
        times = [seconds for _, round_times in taken for seconds in round_times]
        print(f"{name}, {load} in flight: {rate:,.0f} a second, {spread(times)}")
    ours = [rate for rate, _ in results["Equerry", 32]]
    theirs = [rate for rate, _ in results["idle bot", 32]]
    print(f"Share: {share(ours, theirs)}")


async def one_campaign(folder, rounds):
    async def send(discord, command, number, by_name=False):
        name = {"character": f"Hunter {number}"} if by_name else {}
        await timed(discord, command, member=player(number), **name)

    async with (
        running(folder / "idle club") as (idle, idle_process),
        running(folder / "club", build=partial(build_club, players=PLAYERS)) as (equerry, process),
    ):
        loads = {
            "idle bot": (idle_process, partial(send, idle, "hunt")),
            "own hunts": (process, partial(send, equerry, "hunt")),
            "hunts by name": (process, partial(send, equerry, "hunt", by_name=True)),
            "rides": (process, partial(send, equerry, "ride")),
        }
        results = await interleaved(loads, rounds)
    for name, taken in results.items():
        print(f"{name}: {compared(taken, results['idle bot'])}")


async def scale(folder, rounds):
    rng = random.Random(1)

    def anybody(discord):
        return {"member": player(rng.randrange(CHARACTERS)), "guild": rng.randrange(discord.guilds)}

    async with (
        running(folder / "small", guilds=250, actions=400) as (small, _),
        running(folder / "large", guilds=2500, actions=400) as (large, process),
    ):
        print(f"Database: {(folder / 'large' / 'equerry.db').stat().st_size / 2**20:,.0f} MB")
        for name, (command, options) in COMMON.items():
            times = {small: [], large: []}
            for _ in range(20 * rounds):
                for discord, taken in times.items():
                    taken.append(await timed(discord, command, **anybody(discord), **options))
            few, many = (median(each) * 1000 for each in times.values())
            print(f"{name}: {few:.2f} ms on a tenth, {many:.2f} ms on all, {many / few:.2f} times")
        print(f"Memory: {megabytes(process):.0f} MB")
        histories = [
            await words_and_picture(large, "character history", **anybody(large))
            for _ in range(2 * rounds)
        ]
        print(f"history: {waits(histories)}")
        print(f"Memory after charts: {megabytes(process):.0f} MB")


async def long_campaign(folder):
    async with running(folder / "long", guilds=1, actions=100_000) as (discord, _):
        for command, options in [
            ("character history", {}),
            ("odds", {"ability": "hunting", "outings": 100}),
        ]:
            ask = partial(words_and_picture, discord, command, member=player(0), **options)
            print(f"/{command} with 100,000 actions: {waits([await ask() for _ in range(7)])}")
        for command in ("standings", "fairness"):
            times = [await timed(discord, command, member=player(0)) for _ in range(7)]
            print(f"/{command} with 100,000 actions: {median(times) * 1000:.0f} ms")


async def imports(folder):
    rows = "".join(f"Guest {n},5.5,300,Horse {n} (normal horse)\n" for n in range(2000))
    roster = ("roster.csv", f"name,hunting,crowns,mounts\n{rows}".encode())
    await build(folder / "source.db", guilds=1, actions=100_000)
    for name, file, expected in [
        ("2,000 rows", roster, "2,000 characters added"),
        ("100,000 actions", await exported(folder / "source.db"), "has moved in"),
    ]:
        async with running(folder / name, guilds=2, actions=400, empty=1) as (discord, process):
            work = carried_out(discord, expected, "campaign import", guild=1, file=file)
            figures = await hunts_during(discord, work, guild=0)
            print(f"{name}: {figures}; {megabytes(process, peak=True):.0f} MB at the peak")


async def by_post(folder, characters):
    rows = "".join(f"Guest {n},5.5,300,Horse {n} (normal horse)\n" for n in range(5000))
    roster = ("roster.csv", f"name,hunting,crowns,mounts\n{rows}".encode())
    make = partial(build_by_post, characters=characters, months=60)
    async with running(folder / f"post {characters}", guilds=4, build=make) as (
        discord,
        process,
    ):
        size = (folder / f"post {characters}" / "equerry.db").stat().st_size
        print(f"{characters:,} characters, 60 months, {size / 1e6:.0f} MB")
        discord.upload_limit = 100 << 20

        async def report(name, *command, **options):
            work = carried_out(discord, *command, **options)
            print(f"  {name}: {await hunts_during(discord, work, guild=1)}", flush=True)

        await report("export", "All of", "campaign export", format="json")
        await report("import", "has moved in", "campaign import", guild=2, file=discord.last_file)
        await report("month's end", "begins", "gm advance")
        await report("5,000 rows", "5,000 characters", "campaign import", guild=3, file=roster)
        print(f"  {megabytes(process, peak=True):.0f} MB at the peak")


async def site(folder, sizes):
    for characters, months in sizes:
        make = partial(build_by_post, characters=characters, months=months)
        async with running(folder / f"site {characters} {months}", guilds=2, build=make) as (
            discord,
            _,
        ):
            work = carried_out(discord, "The site of", "campaign export", format="site")
            figures = await hunts_during(discord, work, guild=1)
            _name, content = discord.last_file
            pages = ZipFile(io.BytesIO(content)).infolist()
            unpacked = sum(each.file_size for each in pages)
            print(
                f"{characters} characters, {months} months: {len(pages)} files, "
                f"{len(content) / 1e6:.2f} MB ({unpacked / 1e6:.1f} MB unpacked); {figures}",
                flush=True,
            )


def usual_parts(rounds):
    """Those that docs/performance.md quotes."""
    return {
        "throughput": partial(throughput, rounds=rounds),
        "panel": partial(panel, rounds=rounds),
        "scale": partial(scale, rounds=rounds),
        "town_month": town_month,
        "bursts": bursts,
        "by_post": partial(by_post, characters=300),
        "site": partial(site, sizes=[(30, 24)]),
    }


def further_parts(rounds):
    return {
        "one_campaign": partial(one_campaign, rounds=rounds),
        "long_campaign": long_campaign,
        "imports": imports,
        "gazettes": gazettes,
        "large_post": partial(by_post, characters=2000),
        "large_sites": partial(site, sizes=[(300, 24), (30, 240)]),
    }


def chosen_parts():
    parser = ArgumentParser(
        prog="python -m benchmarks",
        epilog="For the balance of the preset town, see contest --help.",
    )
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="part",
        help=f"by default {', '.join(usual_parts(ROUNDS))}; "
        f"only by name, {', '.join(further_parts(ROUNDS))}",
    )
    parser.add_argument(
        "--rounds", type=int, default=ROUNDS, help="of the loads that take turns (%(default)s)"
    )
    parser.add_argument(
        "--compare",
        type=Path,
        metavar="PATH",
        help="time hunts, rides, a history and a site beside another checkout",
    )
    arguments = parser.parse_args()
    rounds = arguments.rounds
    if rounds < 1:
        parser.error("there must be at least one round")
    parts = usual_parts(rounds) | further_parts(rounds)
    if unknown := [name for name in arguments.parts if name not in parts]:
        parser.error(f"there is no part called {unknown[0]}")
    chosen = {name: parts[name] for name in arguments.parts}
    if arguments.compare:
        if not (arguments.compare / "bot" / "__main__.py").is_file():
            parser.error(f"{arguments.compare} is not a checkout of Equerry")
        chosen["compare"] = partial(compare, other=arguments.compare.absolute(), rounds=rounds)
    return chosen or usual_parts(rounds)


async def main(parts):
    # Beside the code, since the system's temporary folder may be in memory, where a commit is free.
    with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        for name, part in parts.items():
            print(f"\n# {name}", flush=True)
            started = time.perf_counter()
            await part(Path(folder).absolute())
            print(f"(That took {time.perf_counter() - started:.0f} s.)", flush=True)


if sys.argv[1:2] == ["contest"]:  # it measures the rules and not the bot, so it runs only by name
    contest.main(sys.argv[2:])
else:
    asyncio.run(main(chosen_parts()))
