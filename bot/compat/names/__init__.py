"""The names that have been retired, in a table for each subject.

Each module here has a table `RETIRED`. A key is today's path of the module that had the name, a
colon, and the name, which may be `Class.member`. Its value says where to find the stand-in, in the
same form. A stand-in that needs code of its own is in `bot.compat.adapters`.

A module may also have a table `KEYWORDS`, from a function or class to its renamed parameters,
and a table `EARLIER_FORMS`, from one whose parameters changed in other ways to a `Form`. Each entry
in these two adds a call to every use, so prefer a new parameter with a default.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class Form(NamedTuple):
    """An earlier way to call a function. A call that fits only that way goes to the adapter."""

    adapter: str
    # If a call can fit both ways, this tells from its positional arguments that it is the earlier.
    applies: Callable[[tuple[Any, ...]], bool] | None = None
    was_synchronous: bool = False  # and is a coroutine function now
