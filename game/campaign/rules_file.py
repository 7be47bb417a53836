"""Reading an uploaded file of house rules. This is for a worker process, so it imports little."""

from game.core.files import decode
from rules.book.house_rules import amend


def parse(house_rules: str, content: bytes) -> str:
    return amend(house_rules, decode(content))
