"""Every control, sent by those who may use it and forged by those who may not."""

import pytest
import pytest_asyncio

from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.control_table import ANNS_SECRETS, GMS_SECRETS, PIECE, Right, Row, every_row, stage_at
from tests.controls import everything_in, notice_in

ROWS = every_row()

pytestmark = pytest.mark.asyncio(loop_scope="module")

SECRETS = (*ANNS_SECRETS, *GMS_SECRETS)
REFUSALS = {
    Right.PLAYER: "Sir Robert is not your character",
    Right.HOST: "Only Sir Robert or a GM may",
    Right.GM: "Only a GM may",
    Right.ASKED: "Only the member who was asked",
    Right.AUTHOR: "Only the member who sent",
}


def each_row(*rights):
    return pytest.mark.parametrize("row", [row for row in ROWS if row.right in rights], ids=str)


def found_in(text, secrets):
    return [each for each in secrets if each in text]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage(tmp_path_factory):
    async with stage_at(tmp_path_factory.mktemp("controls") / "equerry.db") as stage:
        yield stage


@pytest.fixture
def stage(shared_stage):
    shared_stage.restore()
    return shared_stage


async def test_every_verb_has_a_row_that_says_who_may_use_it():
    assert {row.verb for row in ROWS if row.right is not Right.BLANK_FORM} == set(Verb)


async def test_the_secrets_are_there_to_be_leaked(stage):
    gm = stage.club.gm
    readers = {Verb.UNLINKED: gm, Verb.CASE: gm, Verb.TRAY: gm, Verb.MINE: stage.club.ann}
    seen = [await stage.send(readers[row.verb], row) for row in ROWS if row.verb in readers]
    seen.append(await gm("character sheet", character="Sir Robert"))
    assert found_in("\n".join(map(everything_in, seen)), SECRETS) == list(SECRETS)


@each_row(*Right)
async def test_it_works_for_those_who_may_use_it(stage, row):
    club = stage.club
    rightful = [club.gm] if row.right is Right.GM else [club.ann]
    if row.right in (Right.PLAYER, Right.HOST):
        rightful.append(club.gm)
    if row.verb is Verb.CREATE:
        rightful = [club.cat]
    for member in rightful:
        stage.restore()
        said = await stage.send(member, row)
        assert notice_in(said) == row.notice
        if member is not club.gm:
            assert found_in(everything_in(said), GMS_SECRETS) == []
        public = [each for each in said.messages if not each.ephemeral]
        assert found_in(text_of(*public), SECRETS) == []


@each_row(*REFUSALS)
async def test_other_members_are_refused(stage, row):
    club = stage.club
    also = {
        Right.PLAYER: [],
        Right.HOST: [],
        Right.GM: [club.ann],
        Right.ASKED: [club.gm, club.admin],
        Right.AUTHOR: [club.gm],
    }
    for member in [club.bob, club.cat, *also[row.right]]:
        said = await stage.send(member, row)
        assert REFUSALS[row.right] in (notice_in(said) or ""), said
        assert found_in(everything_in(said), SECRETS) == []
    assert stage.is_unchanged


@each_row(Right.ANYBODY, Right.BLANK_FORM)
async def test_what_is_open_to_all_tells_no_secret_and_leaves_others_alone(stage, row):
    club = stage.club
    before = club.sheet("Sir Robert")
    for member in (club.bob, club.cat):
        said = await stage.send(member, row)
        assert found_in(said.text, [*REFUSALS.values(), "went wrong"]) == []
        assert found_in(everything_in(said), SECRETS) == []
    assert club.sheet("Sir Robert") == before


@each_row(*Right)
async def test_another_servers_admin_learns_and_changes_nothing(stage, row):
    said = await stage.send(stage.outsider, row)
    if row.right is Right.BLANK_FORM:
        assert said.result.modal or said.text == "Tap to fill in the form."
    else:
        refusal = REFUSALS[Right.ASKED] if row.right is Right.ASKED else "campaign has been deleted"
        assert refusal in (notice_in(said) or ""), said
        assert "Sir Robert" not in everything_in(said)
    assert found_in(everything_in(said), [*SECRETS, "Bertie", "Derby"]) == []
    assert stage.is_unchanged


async def test_a_player_is_not_told_what_became_of_anothers_press(stage):
    decline = Row(Verb.JUDGE, Right.GM, PIECE, 0)
    await stage.send(stage.club.gm, decline)
    assert "Only a GM may approve" in notice_in(await stage.send(stage.club.bob, decline))
