"""The Gazette's words for the club's own chapters: pursuits, positions, commissions and rulings.

What has won a position or a commission is told with it, and not again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from cogs.gazette.remarks import APPOINTED
from cogs.gazette.story import COMMISSIONS, POSITIONS, PURSUITS, RULINGS, Interest, Story
from cogs.gazette.voice import Voice, narrated
from cogs.kit.events import post_text, ruling_text
from cogs.kit.text import bold, escape
from game.gazette.appointments import Appointment, Fortune
from game.gazette.gazette import Gazette
from game.gazette.meetings import Exploit
from rules.battle.battle import Battle
from rules.book.amounts import figure
from rules.book.rulebook import Rulebook
from rules.characters.award import Award
from rules.characters.order import Ruling
from rules.names import some_of
from rules.numbers import amounts_text
from rules.rulings.in_words import Ruled

_MOST_NAMES = 12  # in one line
_FORTUNES: dict[Fortune, str] = {
    "gained": "gained by",
    "lost": "no longer held by",
    "lapsed": "lapsed, for unpaid dues, for",
    "ended": "the term is over for",
}


def stories(gazette: Gazette, voice: Voice) -> list[Story]:
    return _Chapters(gazette, voice).stories()


class _Chapters:
    def __init__(self, gazette: Gazette, voice: Voice) -> None:
        self._gazette = gazette
        self._voice = voice
        # These two hold what is yet to be told. Gatherings, battles and deaths have columns.
        self._exploits = [each for each in gazette.pursuits if _is_solitary(each)]
        self._rulings = [
            (name, each.ruling, each.applied)
            for name, each in gazette.all_of(Ruled)
            if each.ruling and not each.ruling.dies
        ]

    def stories(self) -> list[Story]:
        return [*self._positions(), *self._commissions(), *self._pursuits(), *self._heard()]

    def _positions(self) -> Iterator[Story]:
        """An office that is won and kept is a story, and other changes share a line."""
        offices = _offices(self._gazette.rulebook)
        holders: dict[str, dict[Fortune, list[str]]] = defaultdict(lambda: defaultdict(list))
        lines: dict[str, list[str]] = defaultdict(list)
        for each in dict.fromkeys(self._gazette.appointments):
            line = self._how_won(each.holder, each.position) if each.fortune == "gained" else ""
            if each.position in offices and self._is_kept(each):
                line = line or self._ruled_gain(each) or self._voice.remark(APPOINTED, each.holder)
                text = f"{bold(each.position)} goes to {bold(each.holder)}."
                yield Story(POSITIONS, narrated(text, line), Interest.OFFICE)
                continue
            holders[each.position][each.fortune].append(each.holder)
            if line and line not in lines[each.position]:
                lines[each.position].append(line)
        for position, fortunes in holders.items():
            clauses = [
                f"{_FORTUNES[fortune]} {escape(some_of(names, _MOST_NAMES))}"
                for fortune, names in fortunes.items()
            ]
            text = f"{bold(position)}: {'; '.join(clauses)}."
            yield Story(POSITIONS, narrated(text, " ".join(lines[position])))

    def _is_kept(self, gain: Appointment) -> bool:
        """Whether this is a gain, of a position that its holder still had as the month ended."""
        *_, last = (
            each
            for each in self._gazette.appointments
            if (each.character, each.position) == (gain.character, gain.position)
        )
        return gain.fortune == last.fortune == "gained" and self._gazette.is_living(gain.character)

    def _ruled_gain(self, gain: Appointment) -> str:
        for each in self._rulings:
            name, ruling, applied = each
            if name == gain.holder and applied and applied.gained == gain.position:
                self._rulings.remove(each)
                return ruling_text(ruling)
        return ""

    def _commissions(self) -> Iterator[Story]:
        for notice in self._gazette.notices:
            if notice.kind == "commission":
                yield Story(COMMISSIONS, f"{escape(notice.summary)}.")
        for name, station in self._gazette.commissions:
            text = f"{bold(name)} {post_text(station)}."
            yield Story(COMMISSIONS, narrated(text, self._how_won(name, station)))

    def _how_won(self, name: str, prize: str) -> str:
        """The line of the pursuit that brought this position or post, which is then told."""
        for each in self._exploits:
            if each.name == name and prize in (each.applied.gained, each.applied.station):
                self._exploits.remove(each)
                return self._voice.on_pursuit(each)
        return ""

    def _pursuits(self) -> Iterator[Story]:
        """Each that has a line of the club's own, and then the rest, by pursuit."""
        told: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        rest: dict[str, list[Exploit]] = defaultdict(list)
        for each in self._exploits:
            pursued = each.pursued
            if pursued.applied and pursued.line and not self._voice.shipped_for(each):
                amounts = amounts_text(pursued.applied.crowns, pursued.applied.social_points)
                occasion = ", ".join(filter(None, [escape(pursued.name), amounts]))
                told[occasion, pursued.line][each.name] += 1
            else:
                in_vain = ", in vain" if is_in_vain(self._gazette.rulebook, each) else ""
                rest[bold(pursued.name) + in_vain].append(each)
        for (occasion, line), names in told.items():
            yield Story(PURSUITS, f"{bold(_company(names))} ({occasion}): *{escape(line)}*")
        for occasion, exploits in rest.items():
            text = f"{occasion}: {escape(_with_takings(exploits))}."
            lines = filter(None, map(self._voice.on_pursuit, exploits))
            yield Story(PURSUITS, narrated(text, " ".join(lines)))

    def _heard(self) -> Iterator[Story]:
        """The GM's rulings and awards. Those that are alike share a line."""
        rulings: dict[str, Counter[str]] = defaultdict(Counter)
        for name, ruling, _ in self._rulings:
            rulings[ruling_text(ruling)][name] += 1
        for text, times in rulings.items():
            yield Story(RULINGS, f"{bold(_company(times))}: {text}")
        awards = defaultdict(list)
        for name, award in self._gazette.all_of(Award):
            if award.reason or award.social_points:
                awards[award].append(name)
        for each, names in awards.items():
            ruling = Ruling(each.reason or "By the GM's award", each.crowns, each.social_points)
            yield Story(RULINGS, f"{bold(some_of(names, 4))}: {ruling_text(ruling)}")


def _is_solitary(exploit: Exploit) -> bool:
    is_battle = isinstance(exploit.contest, Battle)
    return not (exploit.pursued.gathering or exploit.applied.died or is_battle)


def _offices(rulebook: Rulebook) -> set[str]:
    """The names of the positions that have to be won, and for which the holder pays no dues."""
    level = rulebook.society.starting_level
    positions = rulebook.positions.values()
    return {each.name for each in positions if not each.open and figure(each.crowns, level) >= 0}


def is_in_vain(rulebook: Rulebook, exploit: Exploit) -> bool:
    """Whether the pursuit could have won a position, and did not."""
    pursuit = rulebook.pursuits.get(exploit.pursued.key)
    could_gain = pursuit is not None and any(each.gain for each in pursuit.outcomes)
    return could_gain and not exploit.applied.gained


def _with_takings(exploits: list[Exploit]) -> str:
    """Those who followed one pursuit, each with the Crowns that it won or lost them."""
    times = Counter(each.name for each in exploits)
    takings = Counter[str]()
    for each in exploits:
        takings[each.name] += each.applied.crowns
    names = [
        _times(name, count) + (f" ({amounts_text(takings[name], 0)})" if takings[name] else "")
        for name, count in times.items()
    ]
    return some_of(names, _MOST_NAMES)


def _company(times: Counter[str]) -> str:
    return some_of([_times(name, count) for name, count in times.items()], _MOST_NAMES)


def _times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"
