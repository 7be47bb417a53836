"""Declaring a slash command. Each is a function in its feature's room, and is listed here."""

from collections.abc import Callable
from typing import Any

from discord import app_commands

_Command = app_commands.Command[Any, ..., None]

COMMANDS: list[_Command | app_commands.Group | app_commands.ContextMenu] = []


def command(*, name: str, description: str) -> Callable[[Callable[..., Any]], _Command]:
    def declare(function: Callable[..., Any]) -> _Command:
        declared: _Command = app_commands.command(name=name, description=description)(function)
        COMMANDS.append(declared)
        return declared

    return declare


def group(name: str, description: str) -> app_commands.Group:
    declared = app_commands.Group(name=name, description=description)
    COMMANDS.append(declared)
    return declared


# Several rooms add subcommands to these.
gm_group = group("gm", "Running the game")
campaign_group = group("campaign", "Settings, rules and data")
