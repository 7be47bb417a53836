"""The rulebook's examples, played through the slash commands with the rulebook's dice."""

from typing import NamedTuple

from simcord import MemberActor, RoleHandle

from bot.demo.stage import Stage


class Troupe(NamedTuple):
    robert: MemberActor
    dent: MemberActor
    creed: MemberActor
    gm: MemberActor
    admin: MemberActor


async def play(stage: Stage, cast: Troupe, gm_role: RoleHandle) -> None:
    stage.chapter("The club opens")
    await stage.type(cast.admin, "campaign setup", name="The Season", gm_role=gm_role)
    await _sir_robert(stage, cast)
    await _lord_chesterleigh(stage, cast.gm)
    await _royal_ascot(stage, cast)
    stage.chapter("The Gazette")
    await stage.end_month(cast.gm)
    stage.show_latest_post()


async def _sir_robert(stage: Stage, cast: Troupe) -> None:
    gm = cast.gm
    name = "Sir Robert"
    stage.chapter("Sir Robert learns to hunt")
    await stage.type(gm, "character create", name=name, player=cast.robert, dice="5 3 4")
    await stage.type(cast.robert, "train", ability="Hunting", weeks=4)
    await stage.end_month(gm)
    await stage.type(cast.robert, "train", ability="Hunting", weeks=1)
    await stage.type(gm, "hunt", quarry="boar", character=name, dice="2 2")
    await stage.type(gm, "hunt", quarry="boar", character=name, dice="4 5")
    await stage.type(cast.robert, "character sheet")


async def _lord_chesterleigh(stage: Stage, gm: MemberActor) -> None:
    name = "Lord Chesterleigh"
    stage.chapter("Lord Chesterleigh goes to war")
    await stage.type(gm, "character create", name=name, npc=True, dice="3 5 5")
    await stage.type(
        gm,
        "gm commission",
        character=name,
        branch="cavalry",
        rank="colonel",
        regiment="Life Guards",
    )
    await stage.type(gm, "train", ability="Equestrian", weeks=4, character=name)
    await stage.type(
        gm,
        "gm battle",
        character=name,
        deployment="Field Operations",
        bravery=5,
        mounted=True,
        dice="6 2 3 3",
    )


async def _royal_ascot(stage: Stage, cast: Troupe) -> None:
    gm = cast.gm
    owner = "Sir Norman"
    stage.chapter("Two doctors at Royal Ascot")
    await stage.type(gm, "character create", name=owner, npc=True)
    await stage.type(gm, "character create", name="Doctor Dent", player=cast.dent, dice="3 2 1")
    await stage.type(gm, "character create", name="Doctor Creed", player=cast.creed, dice="2 6 2")
    await stage.type(gm, "gm adjust", character="Doctor Creed", field="Equestrian", change="=8")
    await stage.type(gm, "stable buy", name="Prepared", quality="normal", character=owner)
    await stage.type(gm, "stable lend", mount="Prepared", to="Doctor Dent", character=owner)
    await stage.type(cast.creed, "stable buy", name="Heart of the Desert", quality="purebred")
    card = await stage.type(gm, "race open", name="Royal Ascot", fee=10, prize=100)
    await stage.press(cast.dent, card, "Enter")
    await stage.press(cast.creed, card, "Enter")
    await stage.type(gm, "race run", dice="1 3; 5 5 4 5 6")
