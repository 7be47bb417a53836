"""Pieces for the Gazette: sent by players, and approved or declined by a GM."""

from dataclasses import dataclass, replace

from db import states
from game.core.reports import Notice, Page, Receipt, Report, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.characters.character import Character
from rules.errors import NotAllowed, Refusal
from rules.gazette.press import Piece, Printed, clean_piece

MAX_WAITING = 5  # from one member


@dataclass(frozen=True)
class Blank(Report):
    """A piece that is yet to be written."""

    campaign: int
    character: int
    is_anonymous: bool


@dataclass(frozen=True)
class Tray(Report):
    campaign: int
    page: Page[Piece]  # one at a time
    count: int
    news: str = ""


@dataclass(frozen=True)
class OwnPieces(Report):
    """What a member has sent, the latest first."""

    campaign: int
    page: Page[Piece]  # one at a time
    count: int
    news: str = ""


def blank(scene: Scene, *, anonymous: bool = False, who: Who = None) -> Blank:
    author = _author(scene, who)
    return Blank(scene.campaign.id, author.id if author else 0, anonymous)


def send(turn: Turn, text: str, *, anonymous: bool = False, who: Who = None) -> Receipt:
    author = _author(turn, who)
    member = turn.request.member
    piece = Piece(
        turn.next_id(Piece),
        clean_piece(text),
        is_anonymous=anonymous,
        month=turn.campaign.month,
        sent_by=member,
    )
    signed = "It is unsigned, and only GMs know who sent it."
    if author:
        piece = replace(piece, character=author.id, author=author.name)
        if not anonymous:
            signed = f"It is signed {piece.author}."
    if turn.is_gm:
        turn.draft.add(replace(piece, status="approved"), _printed(piece))
        return turn.receipt("press", "A piece goes into the next Gazette", signed, secret=True)
    sent = states.pieces_sent(turn.reader, turn.campaign.id, member)
    if sum(each.status == "waiting" for each in sent) >= MAX_WAITING:
        raise Refusal(
            f"You have {MAX_WAITING} pieces waiting.",
            "Send more once a GM has read them, or withdraw one: see “Your press” in /play.",
        )
    turn.draft.add(piece)
    return turn.receipt(
        "press",
        "A piece is sent to the Gazette",
        signed,
        "A GM will approve or decline it: /play says which. Until then you may withdraw it there.",
        secret=True,
    )


def own_pieces(scene: Scene, page: int = 0) -> OwnPieces | Notice:
    sent = _latest_first(scene)
    if not sent:
        return Notice("You have sent no press.")
    return OwnPieces(scene.campaign.id, page_of(sent, page, 1), len(sent))


def withdraw(turn: Turn, number: int) -> OwnPieces:
    piece = turn.get(Piece, number)
    if piece.sent_by != turn.request.member:
        raise NotAllowed("Only the member who sent a piece may withdraw it.")
    _require_waiting(piece)
    turn.draft.update(piece, replace(piece, status="withdrawn", month=turn.campaign.month))
    turn.record("withdraw_press", f"{piece.name} is withdrawn", secret=True)
    sent = _latest_first(turn)
    place = [each.id for each in sent].index(number)
    return OwnPieces(turn.campaign.id, page_of(sent, place, 1), len(sent), news="Withdrawn.")


def tray(scene: Scene, page: int = 0, news: str = "") -> Tray | Notice:
    scene.require_gm("read the press that waits")
    if waiting := states.with_status(scene.reader, Piece, scene.campaign.id, "waiting"):
        return Tray(scene.campaign.id, page_of(waiting, page, 1), len(waiting), news)
    return Notice(f"{news} No press waits.")


def judge(turn: Turn, number: int, *, approves: bool) -> Tray | Notice:
    turn.require_gm("approve or decline press")
    piece = turn.get(Piece, number)
    _require_waiting(piece)
    after = replace(piece, status="approved" if approves else "declined", month=turn.campaign.month)
    events = [_printed(piece)] if approves else []
    turn.draft.update(piece, after, *events)
    turn.record("judge_press", f"{piece.name} is {after.status}", secret=True)
    return tray(turn, news="Approved, for the next Gazette." if approves else "Declined.")


def _require_waiting(piece: Piece) -> None:
    if piece.status != "waiting":
        raise Refusal(f"That piece has been {piece.status} already.")


def _latest_first(scene: Scene) -> list[Piece]:
    sent = states.pieces_sent(scene.reader, scene.campaign.id, scene.request.member)
    return sorted(sent, key=lambda piece: piece.id, reverse=True)


def _author(scene: Scene, who: Who) -> Character | None:
    """A GM writes as the editor, unless naming a character or playing one."""
    if scene.is_gm and not who and not (scene.active and scene.active.is_alive):
        return None
    return scene.own_character(who or None)


def _printed(piece: Piece) -> Printed:
    signature = None if piece.is_anonymous else (piece.author or "The Editor")
    return Printed(piece.text, signature)
