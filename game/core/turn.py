"""A scene in which the member acts: one transaction, and at most one action."""

from collections.abc import Iterable, Mapping, Sequence

from db import ledger, states
from db.actions import Action, ActionKind, Change
from db.connection import Transaction
from db.kinds import Entity
from db.openings import Opening
from game.core import questions
from game.core.draft import Draft
from game.core.files import File
from game.core.intents import Intent
from game.core.outcomes import Question, Receipt, Stamp
from game.core.request import Request
from game.core.scene import Scene
from rules.dice import Dice, DiceSource


class Turn(Scene):
    def __init__(
        self, transaction: Transaction, request: Request, opening: Opening, source: DiceSource
    ) -> None:
        super().__init__(transaction, request, opening)
        self.transaction = transaction
        self.source = source
        self.draft = Draft()
        self.is_confirming = False
        self.shown: str | None = None  # the digest of the question that is being confirmed
        self._dice: list[Dice] = []

    @property
    def number(self) -> int:
        """The number that this turn's action will have."""
        return self.last_action + 1

    def dice(self, entered: str | None = None) -> Dice:
        if entered is not None:
            self.require_gm("enter dice")
        self._dice.append(Dice(self.source, entered))
        return self._dice[-1]

    async def next_id(self, shape: type[Entity]) -> int:
        return await ledger.next_id(self.reader, self.campaign.id, states.KINDS[shape])

    def record(
        self, kind: ActionKind, summary: str, *, secret: bool = False, undoes: int | None = None
    ) -> Stamp:
        for dice in self._dice:
            dice.require_all_used()
        changes = self.draft.changes()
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
        ledger.append(self.transaction, self.campaign.id, action, self.request.interaction)
        return Stamp(self.campaign, self.rulebook, action)

    def receipt(self, kind: ActionKind, summary: str, *details: str) -> Receipt:
        return Receipt(self.record(kind, summary), details)

    def ask(
        self,
        intent: Intent,
        title: str,
        confirm: str,
        *lines: str,
        changes: Iterable[Change] = (),
        file: File | None = None,
    ) -> Question:
        number = questions.put(self.transaction, self.request, self.campaign.id, intent)
        return Question(number, title, confirm, lines, tuple(changes), file)

    def ask_first(
        self,
        intent: Intent,
        title: str,
        confirm: str,
        *lines: str,
        changes: Sequence[Change] = (),
        choices: Mapping[str, str] | None = None,
    ) -> Question | None:
        """None once the member has confirmed this very preview, so the caller may go on."""
        shown = questions.digest(lines, changes)
        # Release 1's questions kept no digest.
        if self.is_confirming and self.shown in (shown, None):
            return None
        number = questions.put(self.transaction, self.request, self.campaign.id, intent, shown)
        amendments = tuple((choices or {}).items())
        return Question(
            number,
            title,
            confirm,
            lines,
            tuple(changes),
            choices=amendments,
            is_afresh=self.is_confirming,
        )
