"""The way on from a refusal: a button for each command that it names, and for the month's end."""

import re
from typing import NamedTuple

from cogs.kit.reply import Button
from cogs.kit.values import ACTIVE_CHARACTER, ASK_ALWAYS, FIRST_PAGE
from cogs.kit.verbs import Verb
from game.month.readiness import Wait
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, HUNTING
from rules.numbers import crowns_text
from rules.obstacles import Obstructed, ShortOfCrowns

_EVERYBODY = 0  # in place of a character's id, in the log


class _Remedy(NamedTuple):
    label: str
    verb: Verb
    values: tuple[int | str, ...] = ()

    def button(self, campaign: int, character: int) -> Button:
        values = (*self.values, character) if self.verb is Verb.SCREEN else self.values
        return Button(self.label, self.verb, campaign, values)


READY_LABEL = "Ready"
END_LABEL = "End the month"
OUTINGS = {
    HUNTING: _Remedy("Hunt", Verb.OUTING, (HUNTING,)),
    EQUESTRIAN: _Remedy("Ride", Verb.OUTING, (EQUESTRIAN,)),
}

_PANEL = _Remedy("Panel", Verb.PLAY, (ACTIVE_CHARACTER,))
_CREATE = _Remedy("Create a character", Verb.CREATE)
_STABLE = _Remedy("Stable", Verb.SCREEN, ("stable",))
_PLAN = _Remedy("Orders", Verb.SCREEN, ("orders",))

# By the words that advice uses. A command that no button can stand in for stays as it is.
REMEDIES = {
    "/play, or /character create": _CREATE,
    "/play": _PANEL,
    "“Your press” in /play": _Remedy("Your press", Verb.PIECES, (FIRST_PAGE,)),
    "/character create": _CREATE,
    "/character history": _Remedy("History", Verb.SCREEN, ("history",)),
    "/character list": _Remedy("Characters", Verb.CAST, ("", FIRST_PAGE)),
    "/gazette": _Remedy("Gazette", Verb.GAZETTE),
    "/gm log": _Remedy("Log", Verb.LOG, (_EVERYBODY, FIRST_PAGE)),
    "/gm orders": _Remedy("All orders", Verb.ORDERS, (FIRST_PAGE,)),
    "/orders clear": _PLAN,
    "/orders show": _PLAN,
    "/rules mounts": _Remedy("Rules of mounts", Verb.RULES, ("Mounts",)),
    "/rules service": _Remedy("Rules of service", Verb.RULES, ("Service",)),
    "/rules training": _Remedy("Rules of training", Verb.RULES, ("Training",)),
    "/stable buy": _STABLE,
    "/stable choose": _STABLE,
    "/stable lend": _STABLE,
    "/stable list": _STABLE,
    "/stable recall": _STABLE,
    "/stable sell": _STABLE,
    "/standings": _Remedy("Standings", Verb.STANDINGS, ("", FIRST_PAGE)),
    "/train": _Remedy("Train", Verb.SCREEN, ("lessons",)),
}

_COMMANDS = "|".join(map(re.escape, REMEDIES))
_NEXT_MONTH = re.compile("next month|this month has ended")
_MENTION = re.compile(rf"(?<!\S)(?:(?P<verb>[Ss]ee|[Uu]se) )?(?P<command>{_COMMANDS})\b")


def awaits_month_end(refusal: Refusal) -> bool:
    return _is_for_want_of_crowns(refusal) or bool(_NEXT_MONTH.search(refusal.advice))


def _is_for_want_of_crowns(refusal: Refusal) -> bool:
    return isinstance(refusal, Obstructed) and isinstance(refusal.obstacle, ShortOfCrowns)


def while_waiting(refusal: Refusal, wait: Wait) -> tuple[str, list[Button]]:
    """Say how the month comes to its end, and offer what the member can do about it."""
    campaign = wait.campaign
    sentences = []
    buttons = []
    if _is_for_want_of_crowns(refusal):
        sentences += _means(wait)
        if wait.can_go_out:
            free = [remedy for key, remedy in OUTINGS.items() if key in wait.free]
            buttons += [each.button(campaign.id, ACTIVE_CHARACTER) for each in free]
    elif wait.can_go_out:  # only this is barred, and there are weeks for other things
        buttons.append(_PANEL.button(campaign.id, ACTIVE_CHARACTER))
    if wait.is_gm:
        sentences.append("As a GM, you can end the month now.")
        buttons.append(Button(END_LABEL, Verb.ADVANCE, campaign.id, (campaign.month, ASK_ALWAYS)))
    elif wait.has_character and campaign.pace != "orders":
        sentences.append(f"A GM can end the month: “{READY_LABEL}” tells the table that you wait.")
        buttons.append(Button(READY_LABEL, Verb.READY, campaign.id, (campaign.month,)))
    else:
        sentences.append("A GM can end the month.")
        buttons.append(_PANEL.button(campaign.id, ACTIVE_CHARACTER))
    return " ".join(sentences), buttons


def _means(wait: Wait) -> list[str]:
    sentences = ["There is no allowance here, but a GM can award Crowns."]
    if wait.allowance:
        allowance = crowns_text(wait.allowance)
        sentences = [f"The allowance of {allowance} comes when {wait.campaign.month_name} ends."]
    if wait.free:
        sentences.append(f"These cost no Crowns: {', '.join(wait.free.values())}.")
    return sentences


def tappable(advice: str, campaign: int, character: int) -> tuple[str, list[Button]]:
    """Reword advice so that it names buttons, and return it with those buttons.

    Where there is no advice, the panel shows what can be done.
    """
    if not advice:
        return advice, [_PANEL.button(campaign, character)]
    named = dict.fromkeys(REMEDIES[each["command"]] for each in _MENTION.finditer(advice))
    buttons = [each.button(campaign, character) for each in named]
    return _MENTION.sub(_reworded, advice), buttons


def _reworded(mention: re.Match[str]) -> str:
    label = REMEDIES[mention["command"]].label
    if not mention["verb"]:
        return f"the “{label}” button"
    verb = "Tap" if mention["verb"].istitle() else "tap"
    return f"{verb} “{label}”"
