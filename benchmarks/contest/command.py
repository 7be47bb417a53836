"""The command line of `python -m benchmarks contest`."""

from argparse import ArgumentParser
from pathlib import Path

from benchmarks.contest import habits, measures
from benchmarks.contest.forecasts import Forecasts
from rules.book.house_rules import NO_HOUSE_RULES, amend, with_preset
from rules.book.rulebook import rulebook_with
from rules.errors import Refusal

PUBLISHED_SEED = 200_000  # the preset is tuned on lower ones


def main(arguments):
    parser = ArgumentParser(prog="python -m benchmarks contest")
    parser.add_argument("--years", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=PUBLISHED_SEED, help="of the first year")
    parser.add_argument("--rules", type=Path, help="house rules that change the preset's figures")
    parser.add_argument("--habits", action="store_true", help="look for better ways of playing")
    options = parser.parse_args(arguments)
    if options.years < 1:
        parser.error("--years must be at least 1")
    house_rules = with_preset(NO_HOUSE_RULES, "town")
    if options.rules:
        try:
            house_rules = amend(house_rules, options.rules.read_text("utf-8"))
        except (OSError, Refusal) as error:
            parser.error(str(error))
    seeds = range(options.seed, options.seed + options.years)
    report = habits.report if options.habits else measures.report
    print(f"Seeds {seeds[0]} to {seeds[-1]}\n", flush=True)
    for line in report(Forecasts(rulebook_with(house_rules)), seeds):
        print(line)
