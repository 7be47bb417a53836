"""Writes docs/commands.md from the command tree: `make docs`."""

import asyncio
from pathlib import Path

from discord import app_commands

from bot.client import Equerry
from cogs.runtime.commands import COMMANDS

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"

OPENING = """\
# Commands

`make docs` writes this page from the bot's command tree.

- A **player** acts for their own characters, and anybody may read a sheet. A **GM** holds the GM
  role or Manage Server, and may act for anybody. An **admin** holds Manage Server.
- Names forgive case, accents and punctuation, and a unique beginning is enough. A sale, a
  payment, a bet or a death asks first unless the name is whole.
- A question is private. Only its asker can answer, for a day, and the action is checked again then.
- `/roll`, `/rules`, `/help` and `/privacy` also work in a direct message.
- **Character sheet**, under Apps in a member's menu, shows that member's sheet privately.
- Options in [brackets] may be left out.
"""

DICE = """
## Dice

`/roll` reads `+`, `-`, `*`, `/` and brackets, as in `(1d6+2)*10`, and rounds division down.
`d%` is `d100`.

| Type | For |
|---|---|
| `4d6kh3` or `4d6k3`, `2d20kl1` | keeping the highest three dice, or the lowest one |
| `4d6dl1` or `4d6d1`, `4d6dh1` | dropping the lowest die, or the highest |
| `3#1d6` | three rolls |
| `2d6>=8` | a target for the total, with its exact chance; also `>`, `<=`, `<` and `=` |
| `1d6+hunting` | your active character's score, rounded down; also `level`, if levels are on |
| `2d6 the ambush`, `2d6 # week 2` | a comment, which needs `#` if it has figures or signs |

Dice do not explode or roll again, and successes are not counted. What bots read in different
ways is refused, with how to write it: `6x3d6`, `d66`, `6d10>=7`, or `adv` after the dice.
"""


async def write():
    bot = Equerry(game=None)
    for command in sorted(COMMANDS, key=lambda each: each.name):
        bot.tree.add_command(command)
    lines = [OPENING, "| Command | Does | Options |", "|---|---|---|"]
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            options = "<br>".join(map(_option, command.parameters))
            lines.append(f"| `/{command.qualified_name}` | {command.description} | {options} |")
    return "\n".join(lines) + "\n" + DICE


def _option(option):
    name = option.display_name if option.required else f"[{option.display_name}]"
    choices = f" ({', '.join(each.name for each in option.choices)})" if option.choices else ""
    return f"`{name}` {option.description}{choices}"


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(write()), encoding="utf-8")
