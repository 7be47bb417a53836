import asyncio
import io
import random
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from benchmarks.bursts import bursts
from benchmarks.comparison import compare
from benchmarks.contest import command as contest
from benchmarks.measures import (
    carried_out,
    hunts,
    hunts_during,
    megabytes,
    one_table,
    running,
    share,
    spread,
    timed,
)
from benchmarks.month_end import town_month
from benchmarks.screens import panel
from benchmarks.world import CHARACTERS, build, build_by_post, build_club, exported, player

ROUNDS = 5
COMMON = {
    "/hunt": ("hunt", {}),
    "autocomplete": ("character sheet", {"typing": "character", "character": "hunter 1"}),
    "sheet": ("character sheet", {}),
    "standings": ("standings", {}),
    "history": ("character history", {}),  # last, as it draws a chart
}


async def throughput(folder):
    async with (
        running(folder / "idle", guilds=32) as (idle, _),
        running(folder / "equerry", guilds=32, actions=400) as (equerry, _),
    ):
        bots = {"idle bot": idle, "Equerry": equerry}
        rounds = {(name, load): [] for name in bots for load in (1, 32)}
        for discord in bots.values():
            await hunts(discord, count=500, in_flight=32)
        for _ in range(ROUNDS):
            for (name, load), results in rounds.items():
                results.append(await hunts(bots[name], 3000 if load > 1 else 400, load))
    for (name, load), results in rounds.items():
        rate = median(rate for rate, _ in results)
        times = [seconds for _, round_times in results for seconds in round_times]
        print(f"{name}, {load} in flight: {rate:,.0f} a second, {spread(times)}")
    ours = [rate for rate, _ in rounds["Equerry", 32]]
    theirs = [rate for rate, _ in rounds["idle bot", 32]]
    print(f"Share: {share(ours, theirs)}")


async def one_campaign(folder):
    players = 32
    each_round = 3200
    async with (
        running(folder / "idle club") as (idle, _),
        running(folder / "club", build=lambda path: build_club(path, players)) as (equerry, _),
    ):
        for discord in (idle, equerry):
            await one_table(discord, 640, players, "hunt")
        for name, command, by_name in [
            ("own hunts", "hunt", False),
            ("hunts by name", "hunt", True),
            ("rides", "ride", False),
        ]:
            ours = []
            theirs = []
            for _ in range(ROUNDS):
                theirs.append(await one_table(idle, each_round, players, "hunt"))
                ours.append(await one_table(equerry, each_round, players, command, by_name=by_name))
            print(f"{name}: {median(ours):,.0f} a second, a share of {share(ours, theirs)}")


async def scale(folder):
    rng = random.Random(1)
    async with (
        running(folder / "small", guilds=250, actions=400) as (small, _),
        running(folder / "large", guilds=2500, actions=400) as (large, process),
        running(folder / "crowd", guilds=2500) as (idle, idle_process),
    ):
        print(f"Database: {(folder / 'large' / 'equerry.db').stat().st_size / 2**20:,.0f} MB")
        for name, (command, options) in COMMON.items():
            if name == "history":
                await hunts(idle, count=1000, in_flight=1)
                ours = megabytes(process)
                theirs = megabytes(idle_process)
                print(f"Memory: {ours:.0f} MB, idle bot {theirs:.0f} MB, {ours / theirs:.2f} times")
            times = {small: [], large: []}
            for _ in range(40 if name == "history" else 500):
                for discord, taken in times.items():
                    who = {
                        "member": player(rng.randrange(CHARACTERS)),
                        "guild": rng.randrange(discord.guilds),
                    }
                    taken.append(await timed(discord, command, **who, **options))
            few, many = (median(each) * 1000 for each in times.values())
            print(f"{name}: {few:.2f} ms on a tenth, {many:.2f} ms on all, {many / few:.2f} times")
        print(f"Memory after charts: {megabytes(process):.0f} MB")


async def long_campaign(folder):
    async with running(folder / "long", guilds=1, actions=100_000) as (discord, _):
        for command, options in [
            ("character history", {}),
            ("odds", {"ability": "hunting", "outings": 100}),
            ("standings", {}),
            ("fairness", {}),
        ]:
            times = [await timed(discord, command, member=player(0), **options) for _ in range(7)]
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


async def by_post(folder):
    rows = "".join(f"Guest {n},5.5,300,Horse {n} (normal horse)\n" for n in range(5000))
    roster = ("roster.csv", f"name,hunting,crowns,mounts\n{rows}".encode())
    for characters in (300, 2000):
        make = partial(build_by_post, characters=characters, months=60)
        async with running(folder / f"post {characters}", guilds=4, build=make) as (
            discord,
            process,
        ):
            size = (folder / f"post {characters}" / "equerry.db").stat().st_size
            print(f"{characters:,} characters, 60 months, {size / 1e6:.0f} MB")
            discord.upload_limit = 100 << 20

            async def report(name, *command, discord=discord, **options):
                work = carried_out(discord, *command, **options)
                print(f"  {name}: {await hunts_during(discord, work, guild=1)}", flush=True)

            await report("export", "All of", "campaign export", format="json")
            await report(
                "import", "has moved in", "campaign import", guild=2, file=discord.last_file
            )
            await report("month's end", "begins", "gm advance")
            await report("5,000 rows", "5,000 characters", "campaign import", guild=3, file=roster)
            print(f"  {megabytes(process, peak=True):.0f} MB at the peak")


async def site(folder):
    for characters, months in [(30, 24), (300, 24), (30, 240)]:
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


PARTS = {
    part.__name__: part
    for part in (
        throughput,
        one_campaign,
        panel,
        scale,
        long_campaign,
        imports,
        by_post,
        town_month,
        bursts,
        site,
    )
}


def chosen_parts():
    parser = ArgumentParser(
        prog="python -m benchmarks",
        epilog="For the balance of the preset town, see contest --help.",
    )
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument(
        "--compare", type=Path, metavar="PATH", help="time hunts and rides beside another checkout"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    chosen = {name: PARTS[name] for name in arguments.parts}
    if arguments.compare:
        if not (arguments.compare / "bot" / "__main__.py").is_file():
            parser.error(f"{arguments.compare} is not a checkout of Equerry")
        chosen["compare"] = partial(compare, other=arguments.compare.absolute())
    return chosen or PARTS


async def main(parts):
    # Beside the code, since the system's temporary folder may be in memory, where a commit is free.
    with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        for name, part in parts.items():
            print(f"\n# {name}", flush=True)
            await part(Path(folder).absolute())


if sys.argv[1:2] == ["contest"]:  # it measures the rules and not the bot, so it runs only by name
    contest.main(sys.argv[2:])
else:
    asyncio.run(main(chosen_parts()))
