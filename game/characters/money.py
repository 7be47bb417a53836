"""Crowns that pass between characters, and the items that recur in a month's accounts."""

from dataclasses import replace

from game.core.intents import Pay
from game.core.reports import Question, Receipt
from game.core.scene import Who
from game.core.turn import Turn
from rules.characters.character import Recurring
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT
from rules.names import clean_name, clean_reason, find, fold, is_whole
from rules.numbers import amounts_text, crowns_text

MAX_RECURRING = 20


def require_amount(crowns: int) -> None:
    if not 1 <= crowns <= MAX_AMOUNT:
        raise Refusal(f"Give from 1 to {crowns_text(MAX_AMOUNT)}.")


def pay(
    turn: Turn, to: Who, crowns: int, reason: str | None = None, who: Who = None
) -> Receipt | Question:
    """A payment cannot be taken back, so a name that is only begun is asked about."""
    payer = turn.own_character(who)
    payee = turn.character(to).require_alive("Pay somebody else.")
    reason = clean_reason(reason)
    if payee.id == payer.id:
        raise Refusal(f"That is {payer.name}'s own purse.", "Pay somebody else.")
    require_amount(crowns)
    payer.require_settled("pay")
    poorer = payer.charged(crowns, "That payment")
    amount = crowns_text(crowns)
    if isinstance(to, str) and not is_whole(to, payee.name):
        intent = Pay(payer.id, payee.id, crowns, reason)
        return turn.ask(
            intent, f"Pay {amount} to {payee.name}?", "Pay", "Only a GM can take it back."
        )
    turn.draft.update(payer, poorer)
    richer = turn.draft.update(payee, payee.paid(crowns))
    summary = f"{payer.name} pays {payee.name} {amount}"
    if reason:
        summary += f": {reason}"
    purses = [
        f"{old.name}'s purse: {old.crowns:,} → {new.crowns:,}."
        for old, new in [(payer, poorer), (payee, richer)]
    ]
    return turn.receipt("pay", summary, *purses)


def recur(
    turn: Turn,
    who: str,
    label: str,
    *,
    crowns: int | None = None,
    points: int | None = None,
    off: bool = False,
) -> Receipt:
    """Add, change or end a recurring item. An amount that is left out stays as it is."""
    turn.require_gm()
    character = turn.own_character(who)
    label = clean_name(label)
    items = {fold(each.label): each for each in character.recurring}
    if off:
        if crowns is not None or points is not None:
            raise Refusal("Either end the item or change it.", "Leave the amounts out.")
        named = [(each.label, each) for each in items.values()]
        item = find(label, named, f"item of {character.name}'s")
        del items[fold(item.label)]
        summary = f"{character.name}: {item.label} ends"
    else:
        old = items.get(fold(label), Recurring(label))
        item = Recurring(
            label,
            old.crowns if crowns is None else crowns,
            old.social_points if points is None else points,
        )
        if not 1 <= max(abs(item.crowns), abs(item.social_points)) <= MAX_AMOUNT:
            raise Refusal(
                f"Give crowns or social_points, within {MAX_AMOUNT:,}.", "A cost is negative."
            )
        items[fold(label)] = item
        summary = (
            f"{character.name}: {label}, {amounts_text(item.crowns, item.social_points)} a month"
        )
    if len(items) > MAX_RECURRING:
        raise Refusal(f"A sheet holds {MAX_RECURRING} recurring items.", "End one with off.")
    turn.draft.update(character, replace(character, recurring=tuple(items.values())))
    return turn.receipt("recurring", summary, "It counts from this month's end.")
