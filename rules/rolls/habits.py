"""What people bring to /roll from other dice bots, and which must not be misread."""

import re

from rules.errors import Refusal
from rules.names import one_line
from rules.rolls.notation_syntax import plain

# Notation that could be read, though perhaps not as it was meant: a pattern, a cause and advice.
_DOUBTS = (
    (
        r"^\d+\s*x\s*\(?\d*d[\d%]+|\sx\d+$",
        "could repeat the roll, or multiply it",
        "Write 6#3d6 for six rolls, or 6*3d6 to multiply one.",
    ),
    (
        r"[-+*/]\s*\d+\s+d\s*[\d%]+",
        "could be one lot of dice, or the start of a second roll",
        "Close the gap, as in d20+3d8, or make each roll by itself.",
    ),
    (
        r"d\s*666?(?!\d)",
        "usually means a d6 for each digit",
        "Write d6*10+d6 for two digits, or d6*100+d6*10+d6 for three.",
    ),
    (
        r"k[<>]",
        "keeps dice by their faces in some bots, which I do not do",
        "Say how many to keep, as in 4d6kh3.",
    ),
    (
        r"^[-+]d(20|%)",
        "means advantage or disadvantage to some bots",
        "Write 2d20kh1 or 2d20kl1 for those, or else put the number of dice, as in -1d20.",
    ),
)

_MARK = re.compile(r"#(?!\d*d\d)|(?<=\s)!(?=\s*[^\W\d]{2})")
_ADVANTAGE = r"\b((dis)?adv(antage)?|dis)\d*\b"
_AS_COMMENT = "If it is only a comment, put # before it."
# What may not follow the dice as a comment with no mark. The first that matches is told.
_ORDERS = (
    (
        r"\b\d*d[\d%]+",
        "is a second lot of dice",
        f"Join them with +, repeat one roll like 3#1d6, or make each by itself. {_AS_COMMENT}",
    ),
    (
        r"^\s*(!\S*|(i?e|i?r[roag]?|x)[<>=]*\d*\b)|\b(explod|re-?roll)\w*",
        "asks for dice to explode or be rolled again, which I do not do",
        f"Roll any further dice yourself. {_AS_COMMENT}",
    ),
    (
        r"^\s*(vs|dc|tn|target|against)\s*\d+|^\s*(tl?|f|c[sf])[<>=]*\d+",
        "sets a target in another bot's way",
        "I compare the total, as in 2d6>=8, and do not count successes.",
    ),
    (
        r"^\s*(keep|drop|best|worst|highest|lowest)\b",
        "seems to choose among the dice",
        f"Write 4d6kh3 to keep the highest three, or 4d6dl1 to drop the lowest. {_AS_COMMENT}",
    ),
    (
        r"^\s*(p|secret(ly)?|private(ly)?|hidden)\b|\s-h\b",
        "would not hide the roll",
        f"Use the option secret. {_AS_COMMENT}",
    ),
    (
        r"\S*[\d+*/<>=^%]\S*|\s-\w+|^[^\s,:]+"
        r"|^\s*(plus|minus|(\w+ )?times|twice|half|halved|doubled?|min|max|crit|sort(ed)?)\b"
        r"|^\s*(alien|cpr|fitd|gbs|hs[nkh]|mnm|wit)\s*$"  # other games' rules
        r"|^\s*(?!(a[mnst]?|[bm]y|[dgnst]o|[hw]e|i[fnst]?|o[fn]|up)\s+\w)[a-z]{1,2}\b",
        "looks like part of the roll, and has no meaning here",
        f"Write it like 2d6+1, 4d6kh3 or 2d6>=8. {_AS_COMMENT}",
    ),
)


def require_one_meaning(notation: str) -> None:
    _refuse_any(_DOUBTS, notation.replace("×", "x"))


def comment_in(rest: str) -> str:
    """The comment that follows the dice. Nothing that seems meant to change them is one."""
    if word := re.search(_ADVANTAGE, plain(rest)):
        raise Refusal(
            f"“{word[0]}” would not change the roll here.",
            "Write 2d20kh1 for advantage, or 2d20kl1 for disadvantage. If it is only a comment, "
            "put it in the option reason.",
        )
    unmarked, *marked = _MARK.split(rest, maxsplit=1)
    _refuse_any(_ORDERS, unmarked)
    return one_line(" ".join([unmarked.lstrip(",: "), *marked]))


def _refuse_any(table: tuple[tuple[str, str, str], ...], text: str) -> None:
    for pattern, cause, advice in table:
        if found := re.search(pattern, plain(text)):
            raise Refusal(f"“{found[0].strip()}” {cause}.", advice)
