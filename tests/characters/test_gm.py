import pytest


@pytest.mark.parametrize(
    ("field", "change", "told"),
    [
        ("hunting", "+0.5", "Hunting 5 → 5.5"),
        ("Hunting", "−0,25", "Hunting 5 → 4.75"),
        ("military", "=8", "Military 5 → 8"),
        ("crowns", "-10", "Crowns 300 → 290"),
        ("crowns", "+1,000", "Crowns 300 → 1,300"),
        ("social_points", "= -7", "Social Points 0 → −7"),
        ("weeks", "-1", "Weeks 4 → 3"),
    ],
)
async def test_an_adjustment_is_told_with_its_reason(club, robert, field, change, told):
    said = await club.gm(
        "gm adjust", character="Sir Robert", field=field, change=change, reason="a wager"
    )
    assert f"{told} (a wager)" in said
    assert "adjustment" in await club.gm("gm log")


async def test_adjust_refuses_what_is_out_of_range_or_unclear(club, robert):
    before = club.everything()
    for field, change, words in [
        ("hunting", "+6", "from 1 to 10"),
        ("hunting", "=0", "from 1 to 10"),
        ("hunting", "+0.001", "hundredths"),
        ("hunting", "+nan", "not a number"),
        ("hunting", "8", "+8 to add, or =8 to set"),
        ("crowns", "-301", "from 0"),
        ("crowns", "+0", "would stay"),
        ("crowns", "+1.5", "not a whole number"),
        ("crowns", "+" + "9" * 19, "too large"),
        ("weeks", "+1", "from 0 to 4"),
        ("charm", "+1", "no field"),
    ]:
        said = await club.gm("gm adjust", character="Sir Robert", field=field, change=change)
        assert said.is_refusal(words)
    assert club.everything() == before


@pytest.mark.parametrize(
    ("branch", "rank", "is_allowed"),
    [
        ("cavalry", "trooper", False),
        ("infantry", "captain", False),
        ("artillery", "general", False),
        ("infantry", "lieutenant", True),
        ("navy", "captain", True),
    ],
)
async def test_a_post_that_needs_a_rider_is_refused_unless_forced(club, branch, rank, is_allowed):
    await club.create("Anne", dice="5 2 5")
    post = {"character": "Anne", "branch": branch, "rank": rank}
    said = await club.gm("gm commission", **post)
    assert said.is_refusal("needs Equestrian 3") != is_allowed
    await club.gm("gm commission", **post, force=True)
    assert club.sheet("Anne").rank == rank


async def commission(club, **post):
    return await club.gm("gm commission", character="Sir Robert", **post)


async def test_a_post_must_belong_to_its_branch(club, robert):
    assert (await commission(club, branch="infantry", rank="cornet")).is_refusal("no infantry rank")
    assert (await commission(club, branch="navy", regiment="Blues")).is_refusal("are cavalry")
    assert (await commission(club, branch="civilian", rank="major")).is_refusal("no rank")


async def test_a_recruit_joins_the_named_regiment_at_the_lowest_rank(club, robert):
    said = await commission(club, branch="cavalry", regiment="the First Regiment of Horse Guards")
    assert "trooper, Life Guards" in said
    assert "private, 33rd Foot" in await commission(club, branch="infantry", regiment="33rd Foot")


async def test_the_ranks_suggested_are_those_of_the_branch(club):
    assert "admiral" in await club.gm.suggestions("gm commission", "rank", branch="navy")


async def battle(club, dice, **options):
    return await club.gm(
        "gm battle", character="Sir Robert", deployment="field", dice=dice, **options
    )


@pytest.mark.parametrize(("death_dice", "status"), [("3 4", "alive"), ("4 4", "dead")])
async def test_the_death_number_or_higher_kills(club, robert, death_dice, status):
    assert "Death number 8" in await battle(club, f"2 {death_dice}")
    assert club.sheet("Sir Robert").status == status


async def test_above_twelve_is_safe(club, robert):
    assert "0% chance of death" in await battle(club, "2 6 6", modifier=5)
    assert (club.sheet("Sir Robert").status, club.sheet("Sir Robert").weeks) == ("alive", 4)


async def test_bravery_has_limits(club, robert):
    assert (await battle(club, "2", bravery=10**9)).is_refusal("−20 to 20")


async def test_an_owner_fights_mounted_unless_the_gm_says_otherwise(club, robert):
    await robert.does("stable buy", name="Dobbin", quality="inferior")
    assert "− 1 riding = 7" in await battle(club, "1 2 1 1 2 2 2")
    assert club.sheet("Sir Robert").social_points == -6
    assert "riding" not in (await battle(club, "2 1 1", mounted=False)).text.lower()


async def test_a_death_ends_every_commitment_until_it_is_undone(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable buy", name="Spare", quality="normal")
    await robert.does("stable lend", mount="Spare", to="Dent")
    card = await club.gm("race open", name="Derby", fee=20)
    await robert.does("race enter")
    await club.bob.does("race enter")
    await club.pace("orders")
    await robert.does("hunt")
    before = club.everything()

    question = await battle(club, "2 6 6", mounted=False)
    assert "Dent is withdrawn from Derby" in await question.confirm()
    assert "No entries yet" in card.now
    assert (club.sheet("Sir Robert").orders, club.sheet("Dent").crowns) == ((), 300)
    assert [mount.borrower for mount in club.states("mount")] == [None, None]
    assert await club.gm.suggestions("hunt", "character") == ["Dent"]
    assert "Sir Robert †" in await robert("character sheet")
    assert (await robert("hunt")).is_refusal("is dead")

    await club.gm.does("gm undo")
    assert club.everything() == before
    assert "Sir Robert" in card.now


async def test_the_log_accounts_for_every_action(club, robert):
    await club.pace("free")
    for _ in range(9):
        await robert.does("hunt")
    await club.gm.does("gm undo")
    log = await club.gm("gm log")
    assert f"<@{robert.id}>" in log
    assert "undone by action 11" in log
    assert "enters Society" in await club.gm.press(log, "Older")


async def test_a_battle_is_fought_on_the_usual_mount(club, robert):
    await robert.does("stable buy", name="Dobbin", quality="inferior")
    await robert.does("stable choose", mount="hired")
    assert "+ 0 riding = 8" in await battle(club, "1 2 1 1")


async def test_an_unlisted_regiment_is_pointed_out(club, robert):
    post = {"character": "Sir Robert", "branch": "cavalry"}
    assert "They list Life Guards" in await club.gm("gm commission", **post, regiment="Life Gaurds")
    assert "Life Guards (cavalry)" in await club.gm("gm commission", **post, regiment="First Reg")
