"""A scene in which the member acts: one transaction, which records what was done."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from db import campaigns, ledger, openings, states
from db.actions import Action, ActionKind, Change
from db.cards import CardKey
from db.connection import Transaction
from db.kinds import E, Entity
from db.openings import Opening
from game.core import questions
from game.core.draft import Draft, changes_anything
from game.core.files import File
from game.core.intents import Intent
from game.core.lock import require_unlocked
from game.core.reports import Question, Receipt, Stamp, Tiding
from game.core.request import Request
from game.core.scene import Scene
from game.core.tidings import tidings_of
from game.core.weeks import Watch
from rules.characters.character import Character
from rules.characters.order import Order
from rules.dice import Dice, DiceSource, Falls
from rules.errors import Refusal
from rules.frame import FACES
from rules.secrets.business import private_business

Rehearse = Callable[["Turn", Intent], object]  # does what a confirmation would


class Feature:
    """What a feature does about things that concern them all. `game/features.py` lists them."""

    def leave(self, turn: "Turn", character: Character) -> list[str]:
        """Let go of a dead or retired character, and say what others should know."""
        return []

    def give_up_weeks(
        self, turn: "Turn", character: Character, keeping: Collection[Order]
    ) -> Character:
        """Let go of whatever weeks a character is about to give to other orders."""
        return character

    def close_month(self, turn: "Turn") -> None:
        """End whatever lasts no longer than its month."""

    def stale_cards(self, turn: "Turn", changes: Sequence[Change]) -> Iterable[CardKey]:
        """The posted messages that these changes have put out of date."""
        return ()


class Turn(Scene):
    def __init__(
        self,
        transaction: Transaction,
        request: Request,
        opening: Opening,
        source: DiceSource,
        features: Sequence[Feature],
        rehearse: Rehearse | None = None,
    ) -> None:
        super().__init__(transaction, request, opening)
        self.transaction = transaction
        self.watch = Watch()
        self.source = self.watch.noting(source)
        self.features = features
        self.draft = Draft()
        self.is_confirming = False
        self.shown: str | None = None  # the digest of the question that is being confirmed
        self.stamps: list[Stamp] = []  # of the actions that it has recorded
        self.answered: questions.Asked | None = None
        self._dice: list[Dice] = []
        self._opening = opening
        self._rehearse = rehearse

    @property
    def number(self) -> int:
        """The number that this turn's action will have."""
        return self.last_action + 1

    def dice(
        self,
        *,
        entered_dice: str | None = None,
        kept: Falls | None = None,
        most_sides: int = len(FACES),
    ) -> Dice:
        if entered_dice is not None:
            self.require_gm("enter dice")
        self._dice.append(Dice(self.source, entered=entered_dice, kept=kept, most_sides=most_sides))
        return self._dice[-1]

    def current(self, shape: type[E], number: int) -> E:
        """A stored thing, as the draft has it so far."""
        return self.draft.latest(self.get(shape, number))

    def next_id(self, shape: type[Entity]) -> int:
        return ledger.next_id(self.reader, self.campaign.id, states.KINDS[shape])

    def record(
        self,
        kind: ActionKind,
        summary: str,
        *,
        secret: bool = False,
        undoes: int | None = None,
        is_last: bool = True,
    ) -> Stamp:
        """Write the draft to the ledger. A turn's last action is filed under its interaction."""
        for dice in self._dice:
            dice.require_all_used()
        if secret:
            for before, after in self.draft.updates(Character):
                self.note_private_business(before, after, self.request.member)
        changes = self.draft.changes()
        if not changes_anything(changes) and not undoes:
            raise Refusal("That is so already, and nothing has changed.")
        require_unlocked(self, changes)
        action = Action(
            number=self.number,
            kind=kind,
            summary=summary,
            at=self.request.seconds,
            month=self.campaign.month,
            actor=self.request.member,
            secret=secret,
            entered=any(dice.were_entered for dice in self._dice),
            undoes=undoes,
            changes=changes,
        )
        self.watch.before(self, action, [old for old, _ in self.draft.updates(Character)])
        tidings = tidings_of(self, action)
        interaction = self.request.interaction if is_last else None
        ledger.append(self.transaction, self.campaign.id, action, interaction)
        if self.request.member:
            openings.note_play(self.transaction, self.campaign, self.request.places[0])
        self.last_action = action.number
        self.draft = Draft()
        self._dice = []
        if any(map(_may_move_seats, changes)):
            self._season = None
        stamp = Stamp(
            self.campaign,
            self.rulebook,
            action,
            cards=self._stale_cards(action),
            tidings=tidings,
        )
        self.stamps.append(stamp)
        return stamp

    def note_private_business(
        self, before: Character, after: Character, member: str | None
    ) -> None:
        """Put the effects of a member's secret into the history that others see."""
        if business := private_business(self.rulebook, before, after, member):
            self.draft.update(before, self.draft.latest(after), business)

    def _stale_cards(self, action: Action) -> tuple[CardKey, ...]:
        """The cards that a month's end opens are left out, as they follow its Gazette."""
        changes = action.changes
        if action.kind == "advance":
            changes = tuple(each for each in changes if each.before is not None)
        stale = {card for feature in self.features for card in feature.stale_cards(self, changes)}
        return tuple(sorted(stale))

    def receipt(
        self,
        kind: ActionKind,
        summary: str,
        *details: str,
        secret: bool = False,
        is_last: bool = True,
    ) -> Receipt:
        return Receipt(self.record(kind, summary, secret=secret, is_last=is_last), details)

    def ask(
        self,
        intent: Intent,
        title: str,
        confirm: str,
        *lines: str,
        changes: Iterable[Change] = (),
        file: File | None = None,
        choices: Mapping[str, str] | None = None,
    ) -> Question:
        """Store a question with a digest of its preview. `choices` are buttons that amend it."""
        changes = tuple(changes)
        shown = questions.digest(lines, changes)
        weeks, foretold = self._rehearsed(intent, shown)
        return Question(
            id=questions.put(
                self.transaction, self.request, self.campaign.id, intent, shown, foretold
            ),
            weeks=tuple(weeks),
            title=title,
            confirm=confirm,
            lines=lines,
            changes=changes,
            file=file,
            choices=tuple((choices or {}).items()),
            is_afresh=self.is_confirming,
            rulebook=self.rulebook,
        )

    def _rehearsed(self, intent: Intent, shown: str) -> tuple[list[str], str]:
        """Try a question's confirmation, so that the one question can name the weeks too."""
        if self._rehearse and self.pace == "orders":
            idle_dice = partial(random.randint, 1)  # of which nothing is kept or shown
            trial = Turn(self.transaction, self.request, self._opening, idle_dice, self.features)
            trial.last_action = self.last_action
            trial.is_confirming = True
            trial.shown = shown
            with self.transaction.on_trial(), suppress(Refusal):
                self._rehearse(trial, intent)
                return trial.foretelling()
        return [], ""

    def foretelling(self) -> tuple[list[str], str]:
        """The warnings of the weeks that this turn has upset, and a digest that binds them."""
        weeks = self.watch.warnings(self.afterwards()) if self.watch.sheets else []
        return weeks, questions.digest([*self.deeds, *weeks], ())

    @property
    def deeds(self) -> list[str]:
        """What the turn has done, unless that would give its dice away."""
        return [] if self.watch.has_thrown else [each.action.summary for each in self.stamps[-1:]]

    def tell_of_weeks(self) -> None:
        if not all(map(self.plays, self.watch.sheets.values())):  # nobody is told of his own
            self.tell(self.watch.tidings(self.afterwards()))

    def tell(self, tidings: Iterable[Tiding]) -> Stamp:
        """Add to what players are told of the last action."""
        last = self.stamps[-1]
        self.stamps[-1] = replace(last, tidings=(*last.tidings, *tidings))
        return self.stamps[-1]

    def afterwards(self) -> Scene:
        """The campaign as the turn has left it, whose rules may be new."""
        campaign = campaigns.get(self.reader, self.campaign.id)
        assert campaign
        if campaign == self.campaign:
            return self
        return Scene(self.reader, self.request, self._opening._replace(campaign=campaign))

    def has_confirmed(self, lines: Sequence[str], changes: Sequence[Change] = ()) -> bool:
        """Whether the member is confirming this very preview. Some older questions kept none."""
        return self.is_confirming and self.shown in (None, questions.digest(lines, changes))


def _may_move_seats(change: Change) -> bool:
    if change.kind != "character":
        return False
    return change.after is None or not change.after.keys().isdisjoint(("positions", "status"))
