"""Each character's pursuits, and the parties and challenges that some of them were part of."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from db.actions import Action, Change
from rules.battle.battle import Battle
from rules.characters.death import Died
from rules.checks.check import Check
from rules.company.gathering import Attended
from rules.pursuits.effects import Applied
from rules.pursuits.pursuit import Pursued
from rules.rulings.in_words import Ruled


@dataclass(frozen=True)
class Exploit:
    """A character's pursuit, with the check or the battle that decided it."""

    name: str
    pursued: Pursued
    contest: Battle | Check | None

    @property
    def applied(self) -> Applied:
        """What it brought, which is nothing if its outcome could not be had."""
        return self.pursued.applied or Applied()


@dataclass(frozen=True)
class Presence:
    """One character's part in a gathering."""

    character: int
    exploit: Exploit
    attended: Attended
    fell: bool

    @property
    def name(self) -> str:
        return self.exploit.name


@dataclass(frozen=True)
class Meeting:
    """A party or a challenge that took place."""

    company: list[Presence]  # the host first

    @property
    def name(self) -> str:
        return self.company[0].attended.name

    def placed(self, placing: str) -> Presence | None:
        return next((each for each in self.company if each.attended.placing == placing), None)


def exploits_in(change: Change) -> Iterator[Exploit]:
    previous = None
    for event in change.events:
        if isinstance(event, Pursued):
            contest = None
            if isinstance(previous, Battle | Check) and previous.week == event.week:
                contest = previous
            yield Exploit(change.name, event, contest)
        previous = event


def meetings_in(action: Action) -> list[Meeting]:
    """List the gatherings that an action held, in the order of their weeks."""
    companies = defaultdict(list)
    for change, attended in action.events(Attended):
        for exploit in exploits_in(change):
            if exploit.pursued.gathering == attended.gathering:
                presence = Presence(change.subject, exploit, attended, _fell_at(change, attended))
                companies[attended.week or 0, attended.gathering].append(presence)
    return [
        Meeting(sorted(companies[key], key=lambda each: not each.attended.is_host))
        for key in sorted(companies)
    ]


def _fell_at(change: Change, attended: Attended) -> bool:
    """Whether the character died, and did nothing after this. A secret death has no cause."""
    deeds = [each for each in change.events if isinstance(each, Attended | Pursued | Ruled)]
    has_died = any(isinstance(each, Died) and each.cause for each in change.events)
    return has_died and deeds[-1] is attended
