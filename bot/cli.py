"""The `equerry` command. Each subcommand imports what it needs, so that `health` stays quick."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError

from bot.lock import sole_use_of
from bot.settings import Settings
from db.backups.store import Store
from db.errors import UnusableDatabase
from rules.errors import Refusal

app = typer.Typer(
    help="A Discord bot for a Georgian-era game of hunting, riding and social standing.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN, and play until stopped."""
    from bot import logs, serve
    from game.backups import restoring

    settings = _settings()
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        _fail("Set DISCORD_TOKEN, in the environment or in .env. To try without one: equerry demo")
    logs.start(settings.log_level, token)
    store = _store(settings)
    with _failing_in_one_line(), sole_use_of(settings.database):
        if restoring.is_lost(store):
            _fail(
                f"{store.database} is missing or empty, but there are backups, so the bot has not "
                "started. To bring the game back: equerry restore. To begin with an empty "
                "database on purpose: equerry start-afresh."
            )
        try:
            asyncio.run(serve.serve(settings, token, typer.echo))
        except serve.CannotStart as error:
            _fail(str(error))


@app.command()
def demo(
    tour_only: Annotated[bool, typer.Option("--tour-only", help="Exit after the story.")] = False,
) -> None:
    """Play on a simulated server, with no token."""
    if find_spec("simcord") is None:
        _fail('The demo needs its extra. In Equerry\'s folder, run: pip install ".[demo]"')
    from bot.demo.club import visit

    with _failing_in_one_line():
        asyncio.run(visit(tour_only=tour_only))


@app.command()
def check() -> None:
    """Check the database file, and replay the ledger against every sheet."""
    from game.ledger.audit import audit
    from rules.numbers import counted

    with _failing_in_one_line():
        found = audit(_existing_database())
    if found.faults:
        _fail("\n".join(found.faults))
    typer.echo(
        f"All agree: {counted(found.campaigns, 'campaign')}, {counted(found.actions, 'action')}."
    )


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="A file, or a folder to write in.")]) -> None:
    """Write a checked copy of the database, even while the bot runs."""
    from game.backups.daily import back_up

    database = _existing_database()
    if path.is_dir():
        path /= f"{database.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
    with _failing_in_one_line():
        back_up(database, path)
    typer.echo(f"Backed up to {path}")


@app.command()
def restore(
    backup: Annotated[
        Path | None, typer.Argument(help="A backup's path or name. Leave it out to list them.")
    ] = None,
) -> None:
    """Check a backup, and put it in the database's place. Stop the bot first."""
    from bot import restore_report
    from game.backups import restoring

    store = _store(_settings())
    with _failing_in_one_line():
        if backup is None:
            typer.echo(restore_report.listing(store))
            return
        path = backup if backup.exists() else store.folder / backup
        if not path.is_file():
            _fail(f"There is no backup at {backup}. To list them: equerry restore")
        with sole_use_of(store.database):
            restored = restoring.restore(store, path, datetime.now(UTC))
    typer.echo(restore_report.account(path, restored))


@app.command()
def start_afresh() -> None:
    """Begin with an empty database, although there are backups of another."""
    from game.backups import restoring

    store = _store(_settings())
    with _failing_in_one_line(), sole_use_of(store.database):
        restoring.start_afresh(store)
    typer.echo(
        f"{store.database} is new and empty. The bot will never delete the old database's "
        "backups, so delete them yourself when you are sure."
    )


@app.command()
def site(
    campaign: Annotated[int, typer.Argument(help="Its number. Give 0 to have them listed.")],
    path: Annotated[Path, typer.Argument(help="The .zip file to write.")],
) -> None:
    """Write a campaign's web site, whatever its size, even while the bot runs."""
    from cogs.site.pages import typeset
    from game.site.packing import write

    with _failing_in_one_line():
        name = write(_existing_database(), campaign, path, datetime.now(UTC), typeset)
    typer.echo(f"Wrote the site of {name} to {path}")


@app.command()
def health() -> None:
    """Exit with 0 only if the running bot has its gateway, a sound database and backups."""
    from bot.health import trouble

    if report := trouble(_settings().database):
        _fail(report)
    typer.echo("Healthy.")


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        _fail(f"EQUERRY_{str(first['loc'][0]).upper()}: {first['msg']}.")
    except UnicodeError:
        _fail("Cannot read .env. Save it as UTF-8.")


def _existing_database() -> Path:
    path = _settings().database
    if not path.is_file():
        _fail(f"There is no database at {path}. Set EQUERRY_DATABASE to where it is.")
    return path


def _store(settings: Settings) -> Store:
    return Store(settings.database, settings.backup_folder)


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        _fail(f"{refusal.cause} {refusal.advice}")
    except UnusableDatabase as error:
        _fail(str(error))
    except KeyboardInterrupt:
        raise typer.Exit(130) from None


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
