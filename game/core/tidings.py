"""What players are told of an action that was not their own, and of its undoing."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from db import ledger, states
from db.actions import Action, Change
from game.core.reports import Tiding
from game.core.scene import Scene
from rules.characters.character import Character
from rules.company.gathering import CalledOff, Gathering
from rules.names import some_of
from rules.numbers import crowns_text
from rules.racing.bets import Settled

_MOST_SUMS = 4  # for one member


def tidings_of(scene: Scene, action: Action) -> tuple[Tiding, ...]:
    """Call this before the action is applied, while all that it names is still there."""
    undone = action.undoes and ledger.numbered(scene.reader, scene.campaign.id, action.undoes)
    told = list(_told(scene, action))
    if undone:
        told += [replace(each, topic="undone") for each in _told(scene, undone.action)]
    return tuple(dict.fromkeys(told))


def _told(scene: Scene, action: Action) -> Iterator[Tiding]:
    """The member who acted has his reply, but it tells of no refund, nor of a month's deaths."""
    dead = {each.subject for each in action.changes if _is_death(each)}
    refunds = defaultdict(list)
    for change in action.changes:
        for number, news in _news(scene, change, dead):
            sheet = states.get(scene.reader, Character, scene.campaign.id, number)
            if sheet is None or sheet.player is None:
                continue
            if news.topic == "refund":
                refunds[sheet.player].append(news.news)
            elif sheet.player != action.actor or action.kind == "advance":
                yield replace(news, player=sheet.player)
    for player, sums in refunds.items():
        yield Tiding("refund", f"{some_of(sums, _MOST_SUMS)}.", player)


def _news(scene: Scene, change: Change, dead: set[int]) -> Iterator[tuple[int, Tiding]]:
    """Each piece of news in a change, with the id of the character whom it concerns."""
    before = change.before or {}
    after = change.after or {}
    if _is_death(change):
        yield change.subject, Tiding("death", f"{change.name} has died.")
    refunds = Counter[str]()
    for event in change.events:
        if isinstance(event, Settled) and event.is_refund:
            refunds[event.race] += event.returned
        elif isinstance(event, CalledOff) and change.subject not in dead:
            yield change.subject, Tiding("company", event.words)
    for race, crowns in refunds.items():
        news = f"{crowns_text(crowns)} to {change.name} from {race}"
        yield change.subject, Tiding("refund", news)
    if change.kind == "mount" and (borrower := before.get("borrower")) and borrower not in dead:
        yield borrower, Tiding("loan", f"The loan of {change.name} has ended.")
    if change.kind == "gathering" and before.get("guests") and not after.get("guests"):
        party = scene.get(Gathering, change.subject)
        if after and "status" not in after and not party.rival:
            yield party.host.character, Tiding("company", f"{party.title} has no guests left.")


def _is_death(change: Change) -> bool:
    is_sheet = change.kind == "character" and change.before is not None
    return is_sheet and (change.after or {}).get("status") == "dead"
