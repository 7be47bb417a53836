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
_LAST_SUCCESS = 3  # of the Results
# A word for each Result. The months take the rows in turn.
_FORM = (
    ("faultless", "brilliant", "steady", "ragged", "wretched", "hopeless"),
    ("masterly", "dashing", "sound", "flustered", "all at sea", "a spectacle"),
    ("superb", "in fine form", "cool", "unsteady", "sadly wild", "past praying for"),
    ("perfection itself", "admirable", "correct", "out of sorts", "clumsy", "lamentable"),
)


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
    pursuit = gazette.rulebook.pursuits.get(winner.exploit.pursued.key)
    fatal_margin = pursuit.fatal_margin if pursuit else None
    course = _course(gazette.month, winner, loser, fatal_margin)
    if loser.fell:
        text = f"{occasion}: {bold(loser.name)} is dead, at the hand of {bold(winner.name)}."
        return Story(DEATHS, text + course, Interest.DEATH)
    text = f"{occasion}: {bold(winner.name)} has beaten {bold(loser.name)}"
    if stakes := winner.attended.winnings:
        text += f", for stakes of {crowns_text(stakes)}"
    is_upset = _score(loser) - _score(winner) >= _UPSET
    text += ", against the odds." if is_upset else "."
    interest = Interest.UPSET if is_upset else None
    if fatal_margin or (pursuit and pursuit.loser.dies):
        interest = Interest.DUEL
    return Story(CHALLENGES, narrated(text + course, _line(voice, meeting)), interest)


def _course(month: int, winner: Presence, loser: Presence, fatal_margin: int | None) -> str:
    """How each side did, and how near it was, in sentences to follow the result."""
    won, lost = winner.exploit.contest, loser.exploit.contest
    if not (isinstance(won, Check) and isinstance(lost, Check)):
        return ""
    form = _FORM[month % len(_FORM)]
    gap = lost.result - won.result
    if gap == 0:
        return f" Both were {form[won.result - 1]}, and only luck parted them."
    verdict = "The issue was never in doubt."
    if fatal_margin == gap + 1 and not loser.fell:
        verdict = f"A hair more, and {escape(loser.name)} would have been carried home."
    elif won.result > _LAST_SUCCESS:
        verdict = "It was not so much won as thrown away."
    elif gap == 1 or lost.result <= _LAST_SUCCESS:
        verdict = "It was a near thing." if gap == 1 else "The loser need not blush."
    better = f"{escape(winner.name)} was {form[won.result - 1]}"
    return f" {better}, and {escape(loser.name)} {form[lost.result - 1]}. {verdict}"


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
