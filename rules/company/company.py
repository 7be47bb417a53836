"""Company: a week at a party or a challenge. The host's order resolves it for everybody."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from rules.book.chapters import Effects, Pursuit
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import CompanyTerms, Order
from rules.checks.check import Check
from rules.company.chances import best_of, guests_points, hosts_points, is_fatal, peril_of
from rules.company.gathering import Attended, Attendee, CalledOff, Ending, Gathering
from rules.dice import Dice
from rules.errors import Refusal
from rules.names import some_of
from rules.numbers import counted
from rules.obstacles import Hindered, Obstructed
from rules.positions.needs import level_in_amounts, require_needs
from rules.pursuits.effects import apply
from rules.pursuits.pursuit import (
    Pursued,
    PursuitEvent,
    cost_of,
    find_rule,
    pursue,
    pursuit_name,
    ride_in,
    take_part,
    take_weeks,
)
from rules.stable.mounts import Mount
from rules.weeks.activity import Activity, Choice, Resolution, SheetChange, Situation

_INVITE_AGAIN = "Its host can call it off, and invite again."

_CompanyEvent = Attended | CalledOff | PursuitEvent


@dataclass(frozen=True, kw_only=True)
class Hosting(Situation):
    """A host's situation, when his gathering is to take place."""

    gathering: Gathering
    stables: Mapping[int, Sequence[Mount]]  # of all who come to it
    own_dice: Mapping[int, Dice] = field(default_factory=dict)  # of each, at a month's end


@dataclass(frozen=True, kw_only=True)
class Concluded(Resolution[_CompanyEvent]):
    """A gathering that has been held or called off."""

    before: Gathering
    gathering: Gathering


class Company(Activity[CompanyTerms, _CompanyEvent]):
    key = "company"
    choice_types = ()

    def choices(self, situation: Situation) -> Iterator[Choice]:
        """There are none, as an invitation is made among the pursuits and answered on its card."""
        return iter(())

    def subject(self, rulebook: Rulebook, terms: CompanyTerms) -> str:
        return pursuit_name(rulebook, terms.pursuit)

    def title(self, rulebook: Rulebook, terms: CompanyTerms) -> str:
        pursuit = rulebook.pursuits.get(terms.pursuit)
        host = "as the challenger" if pursuit and pursuit.rival else "as the host"
        part = {"host": host, "guest": "as a guest", "sworn": "accepted"}
        return f"{self.subject(rulebook, terms)}, {part[terms.part]}"

    def claims(self, rulebook: Rulebook, terms: CompanyTerms) -> set[str]:
        pursuit = rulebook.pursuits.get(terms.pursuit)
        if pursuit is None:
            return set()
        return {each.gain for each in (pursuit.winner, pursuit.loser) if each.gain}

    def foresee(self, situation: Situation, terms: CompanyTerms, week: int | None) -> Character:
        pursuit = find_rule(situation.rulebook, terms.pursuit)
        if terms.part == "sworn":  # the purse and the needs were looked at on acceptance
            return take_weeks(situation, pursuit, terms)
        if terms.part == "host" or pursuit.rival:
            require_needs(
                situation.rulebook,
                situation.character,
                pursuit.needs,
                situation.season,
                pursuit.name,
            )
        return take_part(situation, pursuit, terms, _due(situation, pursuit, terms))

    def resolve(
        self, situation: Situation, terms: CompanyTerms, week: int | None, dice: Dice
    ) -> Resolution[_CompanyEvent]:
        if not isinstance(situation, Hosting) or situation.gathering.status != "open":
            return Resolution("", changes=[])
        gathering = situation.gathering
        if gathering.rival and not gathering.is_accepted:
            return call_off(situation, gathering, "It was never answered.", status="lapsed")
        try:
            pursuit = rule_of(situation.rulebook, gathering)
            own_dice = {each: situation.own_dice.get(each, dice) for each in gathering.characters}
            return _Meeting(situation, gathering, pursuit, own_dice).hold()
        except Obstructed as refusal:
            return call_off(situation, gathering, refusal.cause)


def rule_of(rulebook: Rulebook, gathering: Gathering) -> Pursuit:
    """The pursuit, as long as the rules still have it as a gathering of this sort."""
    pursuit = find_rule(rulebook, gathering.pursuit)
    if not (pursuit.rival if gathering.rival else pursuit.guests):
        raise Obstructed(Hindered(f"The rules of {pursuit.name} have changed."), _INVITE_AGAIN)
    peril = peril_of(pursuit)
    if peril and gathering.peril not in (None, peril):  # nobody has agreed to that
        why = f"The rules of {pursuit.name} have changed, and with them the risk of death."
        raise Obstructed(Hindered(why), _INVITE_AGAIN)
    return pursuit


def require_welcome(
    rulebook: Rulebook, gathering: Gathering, pursuit: Pursuit, guest: Character
) -> None:
    if guest.id in gathering.turned_away:
        raise Refusal(f"{gathering.host.name} has turned {guest.name} away.")
    is_too_low = level_in_amounts(rulebook, guest) < (gathering.least_level or 0)
    if is_too_low and rulebook.society.levels:
        raise Refusal(f"{gathering.title} is for Social Level {gathering.least_level} or higher.")
    if pursuit.guests and len(gathering.guests) >= pursuit.guests:
        raise Refusal(f"{gathering.title} is full.", "See /play for what else is open.")


def require_guests(pursuit: Pursuit, gathering: Gathering) -> None:
    """Those who have accepted count, even if one of them then has to stay at home."""
    if len(gathering.guests) < pursuit.least_guests:
        why = f"{pursuit.name} needs at least {counted(pursuit.least_guests, 'guest')}."
        raise Obstructed(Hindered(why), "Wait for more to tap Attend.")


def terms_of(gathering: Gathering, attendee: Attendee) -> CompanyTerms:
    is_host = attendee.character == gathering.host.character
    terms = CompanyTerms(
        gathering.pursuit,
        gathering.id,
        part="host" if is_host else "guest",
        mount=attendee.mount,
        mount_name=attendee.mount_name,
    )
    return replace(terms, part="sworn") if gathering.is_accepted else terms


def order_of(gathering: Gathering, attendee: Attendee) -> Order:
    """The order that holds an attendee's week."""
    return Order(terms_of(gathering, attendee), week=gathering.week)


def call_off(
    situation: Situation, gathering: Gathering, why: str, status: Ending = "cancelled"
) -> Concluded:
    """Give back what was pledged, free everybody's week, and tell them."""
    changes = [
        sent_home(_sheet(situation, each.character), gathering, each, why)
        for each in gathering.company
    ]
    ended = replace(gathering, status=status, ending=why)
    return Concluded(
        f"{gathering.title} is off", changes, before=gathering, gathering=ended, reveals=True
    )


def sent_home(
    character: Character,
    gathering: Gathering,
    attendee: Attendee,
    why: str,
    *,
    goes_on: bool = False,
) -> SheetChange[CalledOff]:
    orders = tuple(each for each in character.orders if each.gathering != gathering.id)
    event = CalledOff(
        gathering.title, why, returned=attendee.pledged, week=gathering.week, goes_on=goes_on
    )
    return SheetChange(replace(character.paid(attendee.pledged), orders=orders), event)


def _due(situation: Situation, pursuit: Pursuit, terms: CompanyTerms) -> int:
    if terms.part == "sworn":  # it was paid on acceptance
        return 0
    is_partys_guest = terms.part == "guest" and not pursuit.rival
    return cost_of(situation, pursuit.guest_cost if is_partys_guest else pursuit.cost)


def _sheet(situation: Situation, number: int) -> Character:
    return situation.character if number == situation.character.id else situation.company[number]


@dataclass
class _Meeting:
    """A gathering as it goes on. Each step changes `sheets`, and adds to `events`."""

    situation: Hosting
    gathering: Gathering
    pursuit: Pursuit
    dice: Mapping[int, Dice]  # by character
    sheets: dict[int, Character] = field(default_factory=dict)
    events: list[tuple[int, _CompanyEvent]] = field(default_factory=list)
    mounts: list[Mount] = field(default_factory=list)
    results: dict[int, int] = field(default_factory=dict)  # of the checks, by character
    attended: dict[int, Attended] = field(default_factory=dict)

    def hold(self) -> Concluded:
        """Raise `Obstructed`, before any die is thrown, if it cannot take place."""
        require_guests(self.pursuit, self.gathering)
        if self.gathering.rival:
            for attendee in self.gathering.company:
                ride_in(self._of(attendee), self.pursuit, terms_of(self.gathering, attendee))
        present = [each for each in self.gathering.company if self._arrives(each)]
        self._note_company(present)
        if not self.gathering.rival:
            self._give_company_points(present)
        winner = self._decide() if len(self.results) > 1 else None
        self.events += self.attended.items()
        ending = self._ending(present, winner)
        return Concluded(
            before=self.gathering,
            summary=f"{self.gathering.title}: {ending.removesuffix('.')}",
            changes=[SheetChange(self.sheets[number], event) for number, event in self.events],
            mounts=self.mounts,
            reveals=True,
            epitaph=self._epitaph(),
            gathering=replace(
                self.gathering, guests=tuple(present[1:]), status="held", ending=ending
            ),
        )

    def _of(self, attendee: Attendee) -> Situation:
        number = attendee.character
        sheet = _sheet(self.situation, number)
        return replace(self.situation, character=sheet, stable=self.situation.stables[number])

    def _arrives(self, attendee: Attendee) -> bool:
        """Take an attendee's week and cost, and throw for his own outcome."""
        situation = self._of(attendee)
        number = attendee.character
        terms = terms_of(self.gathering, attendee)
        try:
            paid = self._paid(situation, terms)
            mount, riding = ride_in(situation, self.pursuit, terms)
            changes = pursue(
                replace(situation, character=paid),
                self.gathering.pursuit,
                self.dice[number],
                week=self.gathering.week,
                cost=_due(situation, self.pursuit, terms),
                riding=riding,
                agreed=(attendee.agreed or {}).get(self.pursuit.check or ""),
            )
        except Obstructed as refusal:
            if attendee is self.gathering.host:
                raise
            absence = sent_home(
                situation.character, self.gathering, attendee, refusal.cause, goes_on=True
            )
            self.sheets[number] = absence.character
            self.events.append((number, absence.event))
            return False
        if mount:
            self.mounts.append(mount)
        self.sheets[number] = changes[-1].character
        for change in changes:
            event = change.event
            if isinstance(event, Check):
                self.results[number] = event.result
            elif isinstance(event, Pursued):
                event = replace(event, gathering=self.gathering.id)
            self.events.append((number, event))
        return True

    def _paid(self, situation: Situation, terms: CompanyTerms) -> Character:
        if terms.part != "sworn":
            return Company().foresee(situation, terms, self.gathering.week)
        with suppress(Obstructed):  # or one could back out alone, by using up his weeks
            return Company().foresee(situation, terms, self.gathering.week)
        return situation.character

    def _note_company(self, present: list[Attendee]) -> None:
        for attendee in present:
            others = [self.sheets[each.character].name for each in present if each is not attendee]
            self.attended[attendee.character] = Attended(
                gathering=self.gathering.id,
                name=self.pursuit.name,
                others=tuple(others),
                is_host=attendee is self.gathering.host,
                is_challenge=self.gathering.rival is not None,
                week=self.gathering.week,
            )

    def _give_company_points(self, present: list[Attendee]) -> None:
        host, *guests = (each.character for each in present)
        rulebook = self.situation.rulebook
        host_level = level_in_amounts(rulebook, self.sheets[host])
        for guest in guests:
            if guest not in self.sheets[host].met:
                guest_level = level_in_amounts(rulebook, self.sheets[guest])
                self._meet(guest, host, guests_points(host_level, guest_level))
                self._meet(host, guest, hosts_points(host_level, guest_level))

    def _meet(self, number: int, other: int, points: int) -> None:
        sheet = self.sheets[number]
        self.sheets[number] = replace(sheet.with_points(points), met=(*sheet.met, other))
        so_far = self.attended[number].company_points
        self._note(number, company_points=so_far + points)

    def _decide(self) -> int:
        """Find the winner, and give him and any rival their due."""
        winner, roll_offs = best_of(self.results, self.dice)
        for number, dice in roll_offs.items():
            self._note(number, roll_off=tuple(dice), dice=tuple(dice))
        others = [number for number in self.results if number != winner]
        is_repeat = set(others) <= set(self.sheets[winner].contested)
        self._note(winner, placing="won", is_repeat=is_repeat)
        if not is_repeat:
            self._apply(winner, self.pursuit.winner, "won")
        for other in others:
            self._mark_contest(winner, other)
            self._mark_contest(other, winner)
        if self.gathering.rival:
            (loser,) = others
            self._settle_challenge(winner, loser)
        return winner

    def _settle_challenge(self, winner: int, loser: int) -> None:
        both_stakes = 2 * self.gathering.stake
        self.sheets[winner] = self.sheets[winner].paid(both_stakes)
        self._note(winner, winnings=both_stakes)
        self._note(loser, placing="lost", forfeit=self.gathering.stake)
        self._apply(loser, self.pursuit.loser, "lost")
        if is_fatal(self.pursuit, self.results[winner], self.results[loser]):
            self._put(loser, replace(self.sheets[loser], status="dead"))

    def _mark_contest(self, number: int, other: int) -> None:
        sheet = self.sheets[number]
        if other not in sheet.contested:
            self.sheets[number] = replace(sheet, contested=(*sheet.contested, other))

    def _apply(self, number: int, effects: Effects, placing: str) -> None:
        situation = self.situation
        if not self.sheets[number].is_alive:
            return
        own_dice = self.dice[number]
        already_rolled = len(own_dice.rolled)
        try:
            after, applied = apply(
                situation.rulebook,
                self.sheets[number],
                effects,
                situation.season,
                own_dice,
                purpose=placing,
            )
        except Obstructed as refusal:
            self._note(number, unmet=refusal.obstacle)
            return
        self._put(number, after)
        dice = (*self.attended[number].dice, *own_dice.rolled[already_rolled:])
        self._note(number, applied=applied, dice=dice)

    def _put(self, number: int, sheet: Character) -> None:
        if not sheet.is_alive:  # or it would be a quick way to reroll
            sheet = replace(sheet, retired_in=self.situation.season.month)
        self.sheets[number] = sheet

    def _note(self, number: int, **facts: Any) -> None:
        self.attended[number] = replace(self.attended[number], **facts)

    def _epitaph(self) -> str:
        host, *guests = (self.sheets[each.character].name for each in self.gathering.company)
        if self.gathering.rival:
            return f"{self.pursuit.name}, between {host} and {guests[0]}"
        return f"{self.pursuit.name}, given by {host}"

    def _ending(self, present: list[Attendee], winner: int | None) -> str:
        names = [self.sheets[each.character].name for each in present]
        ending = f"{some_of(names, 4)} {'was' if len(names) == 1 else 'were'} there"
        if winner is not None:
            ending = f"{self.sheets[winner].name} won"
        dead = [each.name for each in self.sheets.values() if not each.is_alive]
        return f"{ending}, and {some_of(dead, 3)} fell." if dead else f"{ending}."
