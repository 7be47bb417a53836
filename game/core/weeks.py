"""The booked weeks that a turn cancels or spoils.

Every action passes through here as it is recorded. Whoever it could affect has his orders judged
before it, and again when the turn is over.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from db import states
from db.actions import Action
from game.core.reports import Tiding
from game.core.scene import Scene
from rules.characters.character import Character
from rules.characters.order import CompanyTerms, Order
from rules.company.company import require_guests, rule_of
from rules.company.gathering import Gathering
from rules.dice import DiceSource
from rules.errors import Refusal
from rules.post.activities import title_of
from rules.post.orders import Booking, as_chosen, plan, weeks_text

_Key = tuple[int, int | Order]  # a character's id, with his gathering's or else his order
_Judged = dict[_Key, Booking]


@dataclass(frozen=True)
class _Upset:
    character: Character  # as he was
    order: Order
    obstacle: str | None  # none if the order is gone


def less_stakes(scene: Scene, character: Character) -> Character:
    """The sheet without what it will stake once its challenges are accepted."""
    sent = [each for each in _gatherings(scene, character) if not each.is_accepted]
    stakes = min(character.crowns, sum(each.stake for each in sent))
    return character.paid(-stakes)


def as_player_sees(character: Character) -> Character:
    """The sheet without its rulings, which are secret until the month ends."""
    return character.with_orders(each.with_ruling(None) for each in character.orders)


def foreseen(scene: Scene, character: Character) -> tuple[Character, list[Booking]]:
    """The sheet that a character's orders will leave, and their plan, as its player sees them."""
    sheet = less_stakes(scene, as_player_sees(character))
    return plan(scene.rulebook, sheet, scene.stable(character), scene.season)


class Watch:
    """One turn's watch over booked weeks."""

    def __init__(self) -> None:
        self.sheets: dict[int, Character] = {}  # of those with orders, as they were
        self.has_thrown = False
        self._before: _Judged = {}
        self._meant: set[_Key] = set()
        self._involved: set[int] = set()
        self._is_undo = False
        self._turns_month = False

    def noting(self, source: DiceSource) -> DiceSource:
        def throw(sides: int) -> int:
            self.has_thrown = True
            return source(sides)

        return throw

    def means_to_drop(self, character: int, orders: Iterable[Order]) -> None:
        """Spare the member a question about orders whose removal is just what he asked for."""
        self._meant.update(_key(character, each) for each in orders)

    def before(self, scene: Scene, action: Action, known: Sequence[Character]) -> None:
        """Judge the orders that an action could affect. `known` are sheets that need no reading."""
        self._is_undo |= bool(action.undoes)
        self._turns_month |= any(each.kind == "month" for each in action.changes)
        if self._turns_month:
            self.sheets = {}
            return
        involved = _involved(scene, action)
        self._involved |= involved
        sheets = [*known, *_read(scene, involved - {each.id for each in known}).values()]
        if _bears_on_all(scene, action):
            sheets = states.living(scene.reader, scene.campaign.id)
        fresh = {each.id: each for each in sheets if each.orders and each.id not in self.sheets}
        if fresh:
            gatherings = [each for sheet in fresh.values() for each in _gatherings(scene, sheet)]
            company = {each.character for gathering in gatherings for each in gathering.company}
            fresh |= _read(scene, company - fresh.keys() - self.sheets.keys())
            self.sheets |= fresh
            self._before |= _judged(scene, fresh)

    def warnings(self, scene: Scene) -> list[str]:
        """What the member must agree to, given the `scene` that his turn has left.

        A question must not give dice away, so of a throw it counts only the weeks that are spent.
        """
        sheets = _read(scene, self.sheets)
        if self.has_thrown:
            sheets = {
                number: replace(self.sheets[number], weeks=each.weeks, duty_weeks=each.duty_weeks)
                for number, each in sheets.items()
            }
        upsets = self._upsets(_judged(scene, sheets, alone=self.has_thrown))
        return list(dict.fromkeys(self._warning(scene, each) for each in upsets))

    def tidings(self, scene: Scene) -> list[Tiding]:
        """These are posted, so they name no sealed order, nor its week."""
        sheets = _read(scene, self.sheets)
        after = _judged(scene, sheets)
        news = []
        for upset in self._upsets(after):
            is_told_otherwise = upset.obstacle is None and upset.order.gathering
            if sheets[upset.character.id].is_alive and not is_told_otherwise:
                news.append((upset.character, "cannot now be carried out"))
        if self._is_undo:
            news += [
                (sheets[number], "can be carried out after all")
                for (number, order), was in self._before.items()
                if was.obstacle and (number, order) in after and not after[number, order].obstacle
            ]
        told = [
            Tiding("week", f"An order of {each.name}'s {fate}.", each.player)
            for each, fate in news
            if each.player and not scene.plays(each)
        ]
        return list(dict.fromkeys(told))

    def _upsets(self, after: _Judged) -> Iterator[_Upset]:
        for key, was in self._before.items():
            character = self.sheets[key[0]]
            if key in after:
                if after[key].obstacle and not was.obstacle:
                    yield _Upset(character, was.order, after[key].obstacle)
            elif key not in self._meant and not self._is_undo:  # an undo lists what it unbooks
                yield _Upset(character, was.order, obstacle=None)

    def _warning(self, scene: Scene, upset: _Upset) -> str:
        """Of another's sealed order, a player learns the weeks, and only if he deals with him."""
        character = upset.character
        order = upset.order
        is_own = scene.is_gm or scene.plays(character)
        if not (is_own or order.gathering or character.id in self._involved):
            return "Another character's sealed order would be spoilt."
        weeks = f"{character.name}'s {weeks_text(order).lower()}"
        if is_own or order.gathering:
            weeks += f" ({title_of(scene.rulebook, order.terms)})"
        if upset.obstacle is None:
            return f"{weeks} would be cancelled."
        return f"{weeks} would be spoilt. {upset.obstacle if is_own else ''}".strip()


def _key(character: int, order: Order) -> _Key:
    return character, order.gathering or as_chosen(order)


def _read(scene: Scene, numbers: Iterable[int]) -> dict[int, Character]:
    wanted = sorted(numbers)
    return states.several(scene.reader, Character, scene.campaign.id, wanted) if wanted else {}


def _gatherings(scene: Scene, character: Character) -> list[Gathering]:
    """An invitation that is being sent has its order already, but is not yet stored."""
    numbers = [each.gathering for each in character.orders if each.gathering]
    if not numbers:
        return []
    return list(states.several(scene.reader, Gathering, scene.campaign.id, numbers).values())


def _involved(scene: Scene, action: Action) -> set[int]:
    """The ids of those whose sheets, mounts or gatherings an action changes."""
    involved = set()
    for change in action.changes:
        if change.before is None:
            continue
        if change.kind == "character":
            involved.add(change.subject)
        elif change.kind == "mount":
            involved.update(filter(None, map(change.before.get, ("owner", "borrower"))))
        elif change.kind == "gathering":
            involved.update(scene.get(Gathering, change.subject).characters)
    return involved


def _bears_on_all(scene: Scene, action: Action) -> bool:
    """Whether an action changes the rules, or may take the last seat of a position."""
    if any(each.kind == "rules" for each in action.changes):
        return True
    moves = any("positions" in (each.after or ()) for each in action.changes)
    return moves and any(each.seats for each in scene.rulebook.positions.values())


def _judged(scene: Scene, sheets: Mapping[int, Character], *, alone: bool = False) -> _Judged:
    """Every order with its obstacle. Unless it is judged `alone`, its gathering's counts too."""
    judged = {
        _key(number, booking.order): booking
        for number, sheet in sorted(sheets.items())
        for booking in foreseen(scene, sheet)[1]
    }
    if alone:
        return judged
    hitches = {}
    for key, booking in judged.items():
        if isinstance(booking.order.terms, CompanyTerms) and not booking.obstacle:
            gathering = scene.get(Gathering, booking.order.terms.gathering)
            hitches[key] = replace(booking, obstacle=_hitch(scene, gathering, key[0], judged))
    return judged | hitches


def _hitch(scene: Scene, gathering: Gathering, attendee: int, judged: _Judged) -> str | None:
    """Why a gathering would not take place. Too few guests are the host's concern alone."""
    host = gathering.host
    hosting = judged.get((host.character, gathering.id))
    if hosting and hosting.obstacle:
        return f"{host.name} could not then take part."
    is_unanswered = gathering.rival and not gathering.is_accepted
    if is_unanswered and scene.character(host.character).crowns < gathering.stake:
        return "The purse would not meet the stake."
    try:
        pursuit = rule_of(scene.rulebook, gathering)
        if attendee == host.character and not gathering.rival:
            require_guests(pursuit, gathering)
    except Refusal as refusal:
        return refusal.cause
    return None
