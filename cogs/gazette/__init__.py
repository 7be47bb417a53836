"""The Gazette, and the press that is written for it. `paper.py` lists the files of its columns."""

from cogs.gazette import article, commands, controls, issue, months, poster, press

__all__ = ["article", "commands", "controls", "issue", "months", "poster", "press"]
