"""From templates and our own markdown to HTML, in which users' text stays text.

The libraries are loaded on first use, as most runs of the bot never need them.
"""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from game.core.files import File
from game.site.contents import without_ids
from rules.numbers import signed, whole_text

if TYPE_CHECKING:
    from jinja2 import Environment
    from markdown_it import MarkdownIt

# Only the marks that our own wording uses. With no links, images, HTML or entities among them,
# nothing that a user types can become one, even where `escape` lets it by.
_MARKS = ("escape", "emphasis", "strikethrough", "backticks", "newline", "blockquote", "fence")
_BOLD_WORDS = re.compile(r"(?<![^ ])\*\*(\w[^*]*[\w.,])\*\*(?![^ .,:])")
_ANY_MARK = re.compile(r"[\\*_~`\x00-\x1f]|^\s|^&gt;|\s$")
_MENTIONS = {"@": "a member", "@!": "a member", "@&amp;": "a role", "#": "a channel"}
_MENTION = re.compile(r"&lt;(@&amp;|@!|@|#)[0-9]+(?:&gt;|…)")
_EMOJI = re.compile(r"&lt;a?(:\w+:)[0-9]+(?:&gt;|…)")
_TIMESTAMP = re.compile(r"&lt;t:(-?[0-9]{1,10})(?::[a-zA-Z])?&gt;")
_UNSEEN = "\u200b"  # it stops Discord's links and mentions, and has no use on a page


def page(path: str, template: str, **values: object) -> File:
    """Fill a template. Every page passes here, so here any id that somebody typed is left out."""
    root = "../" * path.count("/")
    html = _environment().get_template(template).render(values, root=root, path=path)
    html = _MENTION.sub(lambda mention: _MENTIONS[mention[1]], html.replace(_UNSEEN, ""))
    html = _TIMESTAMP.sub(_moment, _EMOJI.sub(r"\1", html))
    return File(path, without_ids(html).encode())


def _moment(timestamp: re.Match[str]) -> str:
    """A page cannot know its reader's clock, as Discord does."""
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(timestamp[1]))
    return f"{moment.day} {moment:%B %Y, %H:%M} UTC"


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"line": _line, "paragraphs": _paragraphs}
    environment.filters |= {"whole": whole_text, "signed": signed}
    return environment


def _line(markdown: str) -> Markup:
    return Markup(_simply(markdown) or _parser().renderInline(markdown))


def _paragraphs(markdown: str) -> Markup:
    if simple := _simply(markdown):
        return Markup(f"<p>{simple}</p>\n")
    return Markup(_parser().render(markdown.replace(f"> {_UNSEEN}\n", ">\n")))


def _simply(markdown: str) -> str | None:
    """Set a line whose only marks are bold words. Most are such, and the parser is slow."""
    html = _BOLD_WORDS.sub(r"<strong>\1</strong>", escape(markdown, quote=False))
    return None if _ANY_MARK.search(html) else html.replace('"', "&quot;")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"html": False, "breaks": True}).enable(_MARKS)
    parser.add_render_rule("fence", _table)
    parser.render("warm")  # it compiles its rules on first use, which two threads must not race to
    return parser


def _table(renderer: object, tokens: list[Any], index: int, options: object, env: object) -> str:
    """A message sets a table in a code block, with spaces between its cells."""
    header, *rows = [line.split() for line in tokens[index].content.splitlines()]
    return _environment().get_template("table.html").render(header=header, rows=rows)
