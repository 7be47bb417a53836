"""The Gazette's account of each party and each challenge."""

from collections.abc import Iterator

from cogs.gazette.story import CHALLENGES, DEATHS, PARTIES, Interest, Story
from cogs.gazette.voice import Voice, narrated
from cogs.kit.text import bold, escape
from game.gazette.gazette import Gazette
from game.gazette.meetings import Meeting, Presence
from rules.checks.check import Check
from rules.frame import POINT
from rules.names import either
from rules.numbers import crowns_text

_UPSET = 3 * POINT  # by which the loser's score was the higher


def stories(gazette: Gazette, voice: Voice) -> Iterator[Story]:
    for meeting in gazette.meetings:
        winner = meeting.placed("won")
        loser = meeting.placed("lost")
        if winner and loser:
            yield _challenge(gazette, voice, meeting, winner, loser)
        else:
            yield Story(PARTIES, narrated(_party(meeting), _line(voice, meeting)))


def _challenge(
    gazette: Gazette, voice: Voice, meeting: Meeting, winner: Presence, loser: Presence
) -> Story:
    occasion = escape(meeting.name)
    if loser.fell:
        text = f"{occasion}: {bold(loser.name)} is dead, at the hand of {bold(winner.name)}."
        return Story(DEATHS, text, Interest.DEATH)
    text = f"{occasion}: {bold(winner.name)} has beaten {bold(loser.name)}"
    if stakes := winner.attended.winnings:
        text += f", for stakes of {crowns_text(stakes)}"
    is_upset = _score(loser) - _score(winner) >= _UPSET
    text += ", against the odds." if is_upset else "."
    pursuit = gazette.rulebook.pursuits.get(winner.exploit.pursued.key)
    interest = Interest.UPSET if is_upset else None
    if pursuit and (pursuit.fatal_margin or pursuit.loser.dies):
        interest = Interest.DUEL
    return Story(CHALLENGES, narrated(text, _line(voice, meeting)), interest)


def _party(meeting: Meeting) -> str:
    host, *guests = meeting.company
    names = either([escape(each.name) for each in guests], "and")
    text = f"{bold(meeting.name)}: {bold(host.name)} "
    text += f"entertained {names}." if guests else "had no guests."
    winner = meeting.placed("won")
    return f"{text} {escape(winner.name)} did best." if winner else text


def _line(voice: Voice, meeting: Meeting) -> str:
    """One line serves the whole company. It is the winner's, if the winner has a fresh one."""
    winner_first = sorted(meeting.company, key=lambda each: each.attended.placing != "won")
    lines = (voice.on_pursuit(each.exploit) for each in winner_first if not each.fell)
    return next(filter(None, lines), "")


def _score(presence: Presence) -> int:
    contest = presence.exploit.contest
    return (contest.agreed or contest.before) if isinstance(contest, Check) else 0
