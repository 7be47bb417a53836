"""/roll with more than a plain sum."""


async def test_the_reply_explains_the_roll(club):
    club.dice.will_roll(4, 1, 2)
    assert "(🎲 4 ~~1~~ 2) × 10 = 60" in await club.ann("roll", dice="3d6kh2 x 10")


async def test_fairness_counts_dropped_dice(club):
    await club.ann.does("roll", dice="4d6kh3*d20")
    assert "4 dice" in await club.ann("fairness")


async def test_a_worked_roll_survives_export_and_import(club, robert):
    await robert.does("roll", dice="-(4d6kl3+1)/2")
    export = await club.export("json")
    other = await club.elsewhere()
    question = await other.import_roster(export, "c.json")
    await question.confirm()
    assert b'"dropped"' in export
    assert await other.export("json") == export
