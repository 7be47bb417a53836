"""Reading the text of a house-rules file, and telling a GM how to mend a line of it."""

import re
import tomllib

from rules.book.limits import require_modest_text, too_deep, without_prose
from rules.book.values import decimal
from rules.errors import BadFile
from rules.names import one_line
from rules.patches import Document

_QUOTED = 100  # characters of the line at fault
_ONE_A_LINE = 'Write one thing on a line, like [positions.lodge], price = 5 or name = "A lodge".'

# Mistakes that the parser can name, by a pattern of its words.
_FAULTS = {
    "Unescaped|escape|hex value": r"Write a backslash in text twice, as \\, or use / instead.",
    "Illegal character": "Put straight quotation marks at both ends of text, on one line.",
    "twice": "That heading is above already. Put all its keys under one.",
    "overwrite|mutate|redefine|Duplicate": "That key is given already. Keep one.",
}
# Mistakes by a pattern of the line, from which quoted text and comments are taken out.
_SLIPS = {
    "\N{NO-BREAK SPACE}": "The line has no-break spaces: type its spaces again.",
    "`": "Delete the backticks.",
    "[“”„‘]|^[^=]*= *’": 'Use straight quotation marks around text, like "this".',
    r"//|/\*|^(;|--|<!--)": "Begin a comment with #.",
    r"^\[[^\]=,]*$": "Close the heading with ], and give it no apostrophe: [positions.whites].",
    r"^\[[^=]*([^\w\s.\[\]-]|[^\0-~]|\w +\w)[^=]*\]$": (
        "A heading has no spaces, accents or signs. Write it like [positions.the_lodge]."
    ),
    r"^[\w .-]+:|\{ *\w+ *:": "Put = between a key and its value, like cost = 2.",
    r"^\w+ +\w[\w ]*=": "A key has no spaces: use _ for them.",
    r"=[^,{=]* \w+ *=|= *\[ *\w+ *=": "Give each key a line, or write like { a = 1, b = 2 }.",
    "[−–—] *[0-9]": "Type a minus as a plain hyphen, like -5.",
    r"(?i)[£$€%]|\d *(crowns?|cr|weeks?|months?|points?)\b": "Write the number alone, like 5.",
    r'\d[,. ’]\d{3}\b|\d""$': "Write thousands with no comma, point or space, like 2000.",
    r"= *[-+]?(\d+,\d+$|\.\d|\d+\.$)": "Write a fraction like 0.5, and a list like [1, 2].",
    r"[=,\[] *-?0\d|= *[-+] +\d": "Write a number with no 0 or space before it, like 5 or -5.",
    r"= *((?i:yes|no)|True|False|TRUE|FALSE)\b": "Write true or false, in small letters.",
    r"= *$": "Give the key a value on the same line, or delete it.",
    r'"" *\w': "Quotation marks within text must be single ones: \"He said 'no'\".",
    r"=[ \[]*+(?!true|false)[-+(\d *]*[^\W\d]|\d *[*+/]": "Put words and dice in quotation marks.",
    r"^[^\[{]*=[^\[{]*, *[^ =][^=]*$": 'Put a list in brackets, like ["May", "June"].',
    r"^[^\[{]*=[^\[{]*[,;]$": "Delete the mark at the end of the line.",
    r"\{[^}]*$|, *\}": "Keep all that is between { and } on one line, with no comma at the end.",
    r'^[{"]|"" +""': "A comma may be missing: put one after each thing in a list.",
}


def read(toml: str) -> Document:
    require_modest_text(toml)
    try:
        document = tomllib.loads(f"{toml}\n", parse_float=decimal)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_mistake(toml, str(error))) from None
    except ValueError:
        raise BadFile("A number in the file has thousands of digits. Shorten it.") from None
    except RecursionError:
        raise too_deep() from None
    _, *tables = re.split(r"(?m)^[ \t]*\[", without_prose(toml))
    if any(re.search(r'(?mi)^[ \t]*include[ \t]*=[ \t]*["\[]', each) for each in tables):
        raise BadFile("include goes above the first table. Move it to the top of the file.")
    return document


def _mistake(toml: str, error: str) -> str:
    """The parser gives the line's number only in its words, and none at the end of the file."""
    place = re.search(r"\(at line (\d+), column \d+\)$", error)
    if not place:
        return "The file ends with a bracket or a quotation mark still open. Close it."
    number = int(place[1])
    line = toml.split("\n")[number - 1]
    bare = without_prose(line).strip(" \t\r")[: 10 * _QUOTED]
    advice = [words for fault, words in _FAULTS.items() if re.search(fault, error)]
    advice += [words for slip, words in _SLIPS.items() if re.search(slip, bare)]
    if "Unclosed array" in error:
        advice.append("A list on this line, or above it, lacks a comma or its ].")
    mend = advice[0] if advice else _ONE_A_LINE
    return f"I cannot read line {number}. {mend} That line reads: {one_line(line)[:_QUOTED]}"
