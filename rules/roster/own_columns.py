"""The club's own columns, which a sheet keeps as fields."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.fields import (
    MAX_FIELDS,
    MAX_OWN_VALUE,
    MAX_TITLE,
    MAX_VALUE,
    PLAYERS_OWN,
    PORTRAIT,
)
from rules.characters.portrait import portrait_link
from rules.errors import Refusal
from rules.names import clean_reason, fold
from rules.roster.cells import value_of
from rules.roster.headers import OWN_MARK, Vocabulary


class Columns:
    """A campaign has a field for as long as any sheet has a value in it."""

    def __init__(
        self, rulebook: Rulebook, cast: Iterable[Character], once_private: Collection[str] = ()
    ) -> None:
        """New values stay private under the folded titles in `once_private`, though none is now."""
        self._vocabulary = Vocabulary(rulebook)
        self._titles: dict[str, str] = {}
        self._private: set[str] = set()
        for character in cast:
            self._titles |= {
                fold(each): each for each in (*character.fields, *character.private_fields)
            }
            self._private |= character.private_fields.keys()
        self._private |= {title for key, title in self._titles.items() if key in once_private}

    @property
    def titles(self) -> list[str]:
        return sorted(self._titles.values(), key=fold)

    def known(self, typed: str) -> str | None:
        return fold(typed) if fold(typed) in PLAYERS_OWN else self._titles.get(fold(typed))

    def add(self, typed: str, *, is_private: bool = False) -> str:
        """The title of a field, which is made if it is new."""
        title = self.known(typed) or self._new_title(typed)
        if is_private:
            self._private.add(title)
        return title

    def _new_title(self, typed: str) -> str:
        title = clean_reason(typed, MAX_TITLE)
        if not fold(title):
            raise Refusal("A field's title needs a letter or a digit.", "Choose another.")
        if self._vocabulary.key(title):
            raise Refusal(f"The sheet has {title} already.", "Choose another title.")
        if len(self._titles.keys() - PLAYERS_OWN) >= MAX_FIELDS:
            raise Refusal(
                f"A campaign has up to {MAX_FIELDS} fields.", "Clear one from every sheet first."
            )
        self._titles[fold(title)] = title
        return title

    def written(
        self, character: Character, title: str, value: str, *, is_private: bool | None = None
    ) -> Character:
        """Unless told, a value is as private as the one that it replaces, or as others like it."""
        value = clean_reason(value, MAX_OWN_VALUE if title in PLAYERS_OWN else MAX_VALUE)
        stored = (character.fields | character.private_fields).get(title)
        if title == PORTRAIT and value and value != stored:
            value = _checked_link(value)
        if is_private is None:
            is_public_here = title in character.fields or title in PLAYERS_OWN
            is_private_elsewhere = title in self._private and not is_public_here
            is_private = title in character.private_fields or is_private_elsewhere
        public = dict(character.fields)
        private = dict(character.private_fields)
        home, other = (private, public) if is_private else (public, private)
        other.pop(title, None)
        if value:
            home[title] = value
        else:
            home.pop(title, None)
        return replace(character, fields=public, private_fields=private)


def with_figures_of_fields(rulebook: Rulebook, character: Character) -> Character:
    """Move into each score or level that a sheet lacks the figure that a field has for it."""
    vocabulary = Vocabulary(rulebook)
    for title, text in (character.fields | character.private_fields).items():
        key = vocabulary.key(title.removeprefix(OWN_MARK))
        with suppress(Refusal):  # what is no such figure stays a field
            if key == "social_level" and not character.level and (level := value_of(key, text)):
                character = replace(character, level=level)
            elif key in rulebook.abilities.keys() - character.scores and (
                score := value_of(str(key), text)
            ):
                character = character.with_score(str(key), score)
            else:
                continue
            character = Columns(rulebook, ()).written(character, title, "")
    return character


def _checked_link(typed: str) -> str:
    link = portrait_link(typed)
    if link is None:
        raise Refusal(
            "A portrait is a link to a picture.",
            "Copy the picture's whole address, which begins with https:// and has no spaces.",
        )
    if len(link) > MAX_OWN_VALUE:
        raise Refusal(
            f"That link has {len(link):,} characters once it is encoded.",
            f"Give one of up to {MAX_OWN_VALUE}.",
        )
    return link
