"""What ends when a character dies or retires."""

from dataclasses import dataclass, replace
from typing import Literal

from db import states
from game.core.intents import Kill
from game.core.outcomes import Question, Recorded
from game.core.turn import Turn
from game.play import bet_payouts
from game.play.race import scratch
from game.play.stable import change_of_mount
from rules.contests.battle import Party
from rules.names import clean_reason, is_whole
from rules.sheet.character import Character
from rules.sheet.death import Died, Loss


@dataclass(frozen=True)
class Obituary(Recorded):
    character: Character
    cause: str
    ended: list[str]


async def kill(turn: Turn, typed: str | int, cause: str | None) -> Obituary | Question:
    turn.require_gm()
    character, cause = await turn.own_character(typed), clean_reason(cause)
    if isinstance(typed, str) and not is_whole(typed, character.name):
        return turn.ask(
            Kill(character.id, cause),
            f"Kill {character.name}?",
            "Kill",
            "The obituary is posted at once.",
        )
    dead = turn.draft.update(character, replace(character, status="dead"))
    ended = await end_career(turn, dead, cause)
    return Obituary(
        turn.record("kill", f"{dead.name} dies" + f": {cause}" * bool(cause)), dead, cause, ended
    )


async def end_career(turn: Turn, character: Character, cause: str = "") -> list[str]:
    """End orders, entries, stakes, loans and calls, and say what others should know of it."""
    draft, is_death = turn.draft, character.status == "dead"
    character = draft.latest(character)
    died = [Died(character.name, cause)] * is_death
    draft.update(character, replace(character, orders=(), repeats_orders=False), *died)

    async def tell(number: int, ended: Literal["loan", "entry"], subject: str) -> None:
        if number != character.id:
            other = await turn.current(Character, number)
            draft.update(other, other, Loss(character.name, is_death, ended, subject))

    stable, ended = [draft.latest(mount) for mount in await turn.stable(character)], []
    owned = {mount.id for mount in stable if mount.owner == character.id}
    for race in await states.open_races(turn.reader, turn.campaign.id):
        for entry in draft.latest(race).entries:
            if entry.character == character.id or entry.mount in owned:
                rider = await scratch(turn, race, entry)
                await tell(rider.id, "entry", race.name)
                ended.append(f"{rider.name} is withdrawn from {race.name}.")
        await bet_payouts.refund(turn, race, lambda bet: bet.backer == character.id)
    for mount in (each for each in stable if each.borrower):
        borrower = await turn.current(Character, mount.borrower or 0)
        await tell(mount.owner, "loan", mount.name)
        await tell(borrower.id, "loan", mount.name)
        draft.update(mount, replace(mount, borrower=None))
        ended += [f"The loan of {mount.name} ends.", *await change_of_mount(turn, borrower, mount)]
    await _leave_cards(turn, character)
    return ended


async def _leave_cards(turn: Turn, character: Character) -> None:
    for call in await states.open_calls(turn.reader, turn.campaign.id):
        if call.character == character.id:
            turn.draft.update(call, replace(call, closed=True))
    parties = await states.with_status(turn.reader, Party, turn.campaign.id, "open")
    for party in map(turn.draft.latest, parties):
        if party.status == "open" and str(character.id) in party.soldiers:
            turn.draft.update(party, party.without(character.id))
