"""The GM's leading article. A month has one at most, which is kept as a piece of press."""

import zlib
from dataclasses import dataclass, replace

from db import states
from db.campaigns import Campaign
from game.core.reports import Question, Report
from game.core.scene import Scene
from game.core.turn import Turn
from rules.errors import Refusal
from rules.gazette.press import Piece, clean_article


@dataclass(frozen=True)
class Manuscript(Report):
    """The present month's article, to be written or edited."""

    campaign: Campaign
    text: str


@dataclass(frozen=True)
class Proof(Report):
    """The article as it has just been saved. It has no text if it was removed."""

    campaign: Campaign
    text: str


@dataclass(frozen=True)
class LastCall(Question):
    """The question whether to end the month, with which the article is offered."""

    campaign: int = 0
    has_article: bool = False


def manuscript(scene: Scene) -> Manuscript:
    scene.require_gm("write the leading article")
    return Manuscript(scene.campaign, text_of(scene))


def write(turn: Turn, month: int, seal: int, typed: str) -> Proof:
    """`month` and `seal` say which article the form began from. An empty text removes it."""
    turn.require_gm("write the leading article")
    campaign = turn.campaign
    if month != campaign.month:
        raise Refusal(
            f"It is no longer {campaign.calendar.name(month)}, so the article was not saved.",
            f"You can send it again for {campaign.month_name}.",
        )
    old = _stored(turn)
    if seal != seal_of(old.text if old else ""):
        raise Refusal(
            "The leading article has changed since you opened it, so yours was not saved.",
            "Sending it again will replace the other.",
        )
    text = clean_article(typed)
    member = turn.request.member
    if old is None and text:
        number = turn.next_id(Piece)
        turn.draft.add(
            Piece(number, text, is_anonymous=False, month=month, sent_by=member, status="leading")
        )
        verb = "written"
    elif old and not text:
        turn.draft.remove(old)
        verb = "removed"
    elif old and text != old.text:
        turn.draft.update(old, replace(old, text=text, sent_by=member))
        verb = "edited"
    else:  # the form was opened only to read it
        return Proof(campaign, text)
    turn.record("press", f"The leading article for {campaign.month_name} is {verb}", secret=True)
    return Proof(campaign, text)


def offered_with(scene: Scene, question: Question) -> LastCall:
    has_article = bool(text_of(scene))
    return LastCall(**vars(question), campaign=scene.campaign.id, has_article=has_article)


def text_of(scene: Scene) -> str:
    piece = _stored(scene)
    return piece.text if piece else ""


def seal_of(text: str) -> int:
    """A digest by which a form knows that another GM has been there first."""
    return zlib.crc32(text.encode())


def _stored(scene: Scene) -> Piece | None:
    return states.leading_article(scene.reader, scene.campaign.id, scene.campaign.month)
