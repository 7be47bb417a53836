"""Each kind of card in a line, for the panel's list of what is open, and the way back to one."""

from functools import singledispatch

from cogs.kit.reply import Button, Option
from cogs.kit.values import ACTIVE_CHARACTER
from cogs.kit.verbs import Verb
from db.kinds import Entity
from game.core.cards import CardCode
from game.features import CARD_KINDS
from rules.battle.battle import Muster
from rules.calls.call import Call
from rules.company.gathering import Gathering
from rules.numbers import counted, entry_fee_text
from rules.racing.race import Race


@singledispatch
def card_option(thing: object) -> Option:
    raise TypeError(f"A card of {type(thing).__name__} has no wording")


def back_to_card(campaign: int, thing: Entity) -> Button:
    return Button("Back", Verb.PLAY, campaign, (ACTIVE_CHARACTER, str(CardCode.of(thing))))


def require_card_wording() -> None:
    for kind in CARD_KINDS.values():
        if kind.shape not in card_option.registry:
            raise TypeError(f"A card of {kind.shape.__name__} has no wording")


@card_option.register
def _race(race: Race) -> Option:
    fee = entry_fee_text(race.fee)
    details = f"{fee} · {counted(race.field, 'runner')}"
    return Option(f"🏇 {race.name}", str(CardCode.of(race)), details)


@card_option.register
def _call(call: Call) -> Option:
    return Option(f"📯 A call for {call.name}", str(CardCode.of(call)), call.reason)


@card_option.register
def _muster(muster: Muster) -> Option:
    soldiers = counted(len(muster.soldiers), "soldier")
    return Option(f"⚔️ {muster.name}", str(CardCode.of(muster)), soldiers)


@card_option.register
def _gathering(gathering: Gathering) -> Option:
    details = [f"week {gathering.week}"] if gathering.week else []
    if gathering.rival:
        details.append("accepted" if gathering.is_accepted else "awaits an answer")
    else:
        details.append(counted(len(gathering.guests), "guest"))
    label = f"{'🤺' if gathering.rival else '💌'} {gathering.title}"
    return Option(label, str(CardCode.of(gathering)), " · ".join(details))
