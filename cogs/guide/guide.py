"""Finding a topic of /help, whose words are in `help.toml`."""

import re
import tomllib
from importlib.resources import files

from cogs.kit.reply import Reply
from cogs.kit.text import embed
from rules.names import find, fold

TOPICS = tomllib.loads(files("cogs.guide").joinpath("help.toml").read_text("utf-8"))
_SHORTEST_STEM = 3  # letters that are left when a plural's s is dropped


def topics_for(*, is_gm: bool, is_admin: bool) -> list[str]:
    is_offered = {"GM": is_gm, "Admin": is_admin}
    return [topic for topic in TOPICS if is_offered.get(topic, True)]


def topics_covering(typed: str) -> list[str]:
    """List the topics that a phrase could mean, the likeliest first.

    A topic's name decides alone. Failing that, the phrase is sought in each topic's keywords and
    text, and then its words are sought one by one.
    """
    phrase = fold(typed)
    if not phrase:
        return []
    if named := [topic for topic in TOPICS if fold(topic).startswith(phrase)]:
        return named
    by_keyword = [topic for topic in TOPICS if phrase in TOPICS[topic]["keywords"].split()]
    mentions = {topic: _mentions(topic, phrase) for topic in TOPICS}
    by_text = sorted(filter(mentions.get, TOPICS), key=mentions.__getitem__, reverse=True)
    if by_keyword or by_text:
        return list(dict.fromkeys([*by_keyword, *by_text]))
    words = _words(typed)
    return [topic for topic in TOPICS if words and all(_mentions(topic, each) for each in words)]


def page(typed: str | None, *, is_gm: bool, is_admin: bool, privacy_url: str | None) -> Reply:
    typed = typed or "Start"
    names = [(name, name) for name in TOPICS]
    topic, *also = topics_covering(typed) or [find(typed, names, "topic")]
    text = TOPICS[topic]["text"]
    if topic == "Privacy":
        text += f"\n\n{_notice_line(privacy_url)}"
    others = [each for each in topics_for(is_gm=is_gm, is_admin=is_admin) if each != topic]
    footer = f"More with /help: {', '.join(others)}"
    if also := [each for each in also if each in others]:
        footer = f"Also under {', '.join(also)} · {footer}"
    return Reply([embed(f"Equerry: {topic}", description=text, footer=footer)], private=True)


def _notice_line(privacy_url: str | None) -> str:
    if privacy_url:
        return f"The full privacy notice: <{privacy_url}>"
    return "For the full privacy notice, ask whoever hosts this bot."


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


def _mentions(topic: str, phrase: str) -> int:
    """Count the words of a topic at which a folded phrase begins, be it singular or plural."""
    stem = phrase.removesuffix("s") if len(phrase) > _SHORTEST_STEM else phrase
    words = _words(" ".join([TOPICS[topic]["text"], TOPICS[topic]["keywords"]]))
    return sum("".join(words[start:]).startswith(stem) for start in range(len(words)))
