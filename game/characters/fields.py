"""Setting the club's own fields on a sheet."""

from db import ledger, states
from game.core.reports import Receipt
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.characters.character import Character
from rules.characters.fields import MAX_TITLE, PLAYERS_OWN, PORTRAIT
from rules.errors import Refusal
from rules.names import clean_reason, fold
from rules.roster.own_columns import Columns


def columns(scene: Scene) -> Columns:
    return Columns(scene.rulebook, states.every(scene.reader, Character, scene.campaign.id))


def set_field(
    turn: Turn,
    field: str,
    *,
    value: str | None = None,
    who: Who = None,
    private: bool | None = None,
) -> Receipt:
    if fold(field) not in PLAYERS_OWN or private is not None:
        turn.require_gm("set more than a portrait and an about")
    known = columns(turn)
    if value is None and private is not None:
        return _set_privacy(turn, known, field, who, private=private)
    character = turn.character(who) if turn.is_gm else turn.own_character(who)
    was_private = ledger.was_private(turn.reader, turn.campaign.id, field)
    title = known.add(field, is_private=was_private)
    if not turn.is_gm and title in character.private_fields:
        raise Refusal(f"A GM keeps the {title} of {character.name}.", "Ask one to change it.")
    after = turn.draft.update(
        character, known.written(character, title, value or "", is_private=private)
    )
    text = (after.fields | after.private_fields).get(title)
    holder = after if text else character  # a cleared field is only on the earlier sheet
    is_secret = title in holder.private_fields
    details = []
    if is_secret:
        details.append("Only GMs can see it.")
    if text and title != PORTRAIT:
        details.append(text)
    summary = f"{character.name}: {title} is {'set' if text else 'cleared'}"
    return turn.receipt("field", summary, *details, secret=is_secret)


def _set_privacy(turn: Turn, known: Columns, field: str, who: Who, *, private: bool) -> Receipt:
    """Make a field private or public, on one sheet if that is named and otherwise on all."""
    title = known.known(field)
    was_private = ledger.was_private(turn.reader, turn.campaign.id, field)
    is_publication = was_private and not private and not who
    if is_publication:
        title = title or clean_reason(field, MAX_TITLE)
        turn.draft.include(ledger.publication(title))
    if title is None:
        raise Refusal(f"No sheet has the field “{field}”.", "Give it a value.")
    cast = [turn.character(who)] if who else states.every(turn.reader, Character, turn.campaign.id)
    for character in cast:
        if text := (character.fields | character.private_fields).get(title):
            turn.draft.update(character, known.written(character, title, text, is_private=private))
    whose = f"{cast[0].name}'s" if who else "Everybody's"
    if not private:
        return turn.receipt("field", f"{whose} {title} is now public")
    warning = "What was shown while it was public stays in the history."
    return turn.receipt("field", f"{whose} {title} is now private", warning, secret=True)
