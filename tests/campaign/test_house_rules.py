from pathlib import Path
from typing import get_args

import pytest

from rules.book import sentences
from rules.book.amounts import extremes
from rules.book.house_rules import amend, as_toml, validate
from rules.book.rulebook import Rulebook, document_with, rulebook_with
from rules.book.section import Section
from tests.helpers import download_rules

EXAMPLE = Path(__file__).parents[2] / "docs" / "house-rules.toml"


async def upload(club, toml, encoding="utf-8"):
    return await club.gm("campaign rules", file=("rules.toml", toml.encode(encoding)))


async def test_an_ability_that_the_example_adds_is_known_everywhere_in_the_club(club, robert):
    question = await upload(club, EXAMPLE.read_text(encoding="utf-8"))
    assert "1 character will roll a starting score in Dancing" in question
    assert "The monthly allowance goes from 25 to 40." in question
    club.dice.will_roll(3)
    await question.confirm()
    assert "Dancing 3" in await robert("character sheet")
    assert "Dancing" in await robert.suggestions("check", "ability")
    assert "15 Crowns" in await robert("train", ability="dancing", weeks=2)
    said = await club.gm("check", ability="danc", character="Sir Robert", reason="a reel", dice="6")
    assert "Sir Robert dances a reel" in said
    assert "Dancing: 3.25 → 3.5" in said
    assert "Lessons stop at 7" in await robert("rules", topic="dancing")
    assert "Sir Robert · 3.5" in await robert("standings", by="dancing")
    assert b"military,dancing,crowns" in await club.export("csv")
    other = await club.elsewhere()
    assert "Dancing" not in await other.ann("rules", topic="abilities")


async def test_a_downloaded_rulebook_goes_back_unchanged(club):
    await club.house_rules(
        EXAMPLE.read_text(encoding="utf-8") + "\n[ranks.navy]\ncommodore = false"
    )
    name, content = await download_rules(club)
    assert name == "the-club-rules.toml"
    assert b"# Origins" in content
    assert "nothing changes" in await upload(club, content.decode())
    other = await club.elsewhere()
    await other.house_rules(content.decode())
    assert await download_rules(other) == ("another-club-rules.toml", content)


async def test_new_rules_change_what_follows_but_not_the_history(club, robert):
    await club.gm.does("hunt", character="Sir Robert", dice="1 1 1")
    past = (await robert("character history")).text
    await club.house_rules("""
        check.table.4 = [1, 1, 1, 1, 1, 1]
        check.social_dice = [1, 1, 1, 0, 0, 0]
        mounts.normal.price = 7
        battle.deployments.Skirmish = [12, 12, 12, 12, 12, 12]
    """)
    assert (await robert("character history")).text == past
    assert "+2 (✍️ 2)" in await club.gm("hunt", character="Sir Robert", dice="1 2")
    assert "for 7 Crowns" in await robert("stable buy", name="Bess", quality="normal")
    assert "12 table" in await club.gm(
        "gm battle", character="Sir Robert", deployment="skirm", dice="4 1 1 1"
    )


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("[trainng]\ncap = 7", "did you mean “training”"),
        ("[training]\ncapp = 7", "did you mean “cap”"),
        ("[abilities.huntng]\noutings = 1", "did you mean “hunting”"),
        ("[training]\ncap = 11", "training.cap must be a number from 1 to 10"),
        ("[training]\ncap = nan", "training.cap must be a number"),
        ("[training]\ncrowns = [1, 2]", "exactly 4 values"),
        (
            "[check.table]\n5 = [1, 2, 3, 4, 5, 7]",
            "check.table.5 (value 6) must be a whole number from 1 to 6",
        ),
        ("[abilities]\nhunting = false", "cannot be removed"),
        ("[abilities.crowns]", "needs a name"),
        ("cap = = 7", "cannot read line 1"),
        ("allowance = 40", "Put [characters] on the line above"),
        ("characters.allowance = 2.000", "allowance is written 2.000, which could be 2 or 2000"),
        ("characters.wages = 2", "has no key “wages”. Its keys are"),
        ('[characters]\ninclude = ["society"]', "above the first table"),
        ("a = " + "[" * 1500 + "]" * 1500, "nests"),
        ("".join(f"[abilities.art_{c}]\n" for c in "abcdefghijklmnopqr"), "at most 20"),
        ("#" * 5_000_000, "the limit is 4 MB"),
    ],
    ids=lambda value: value[:24],
)
async def test_an_error_says_how_to_mend_the_file(club, toml, words):
    assert (await upload(club, toml)).is_refusal(words)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_rules_are_read_as_notepad_saves_them(club, encoding):
    said = await upload(club, '[Abilities.Dancing]\r\nOuting = "goes to the soirée"\r\n', encoding)
    assert "goes to the soirée" in said


def test_a_quoted_number_is_stored_as_a_number_unless_text_is_wanted():
    toml = 'training.gain = [{0}, 1, 1, 1]\npositions.pew = {{ name = "1815", term = {1} }}'
    assert amend("{}", toml.format('"0.25"', '"3"')) == amend("{}", toml.format("0.250", "3"))


async def test_a_blank_is_named_and_can_still_be_adopted(club):
    question = await upload(club, 'pursuits.walk.outcomes.lines = "{name} meets {partner}."')
    assert "pursuits.walk.outcomes has {partner}, which will be printed" in question
    await question.confirm()
    assert "nothing changes" in await upload(club, (await download_rules(club))[1].decode())


def test_stored_rules_keep_what_an_upload_is_told_about():
    stored = (
        '{"characters": {"allowance": 2.000}, "pursuits": {"x": {"name": "X", "roll": "6x3d6"}}}'
    )
    validate(document_with(stored))
    rulebook = rulebook_with(amend(stored, as_toml(stored)))
    assert rulebook.characters.allowance == 2
    assert extremes(rulebook.pursuits["x"].roll, 1) == (18, 108)


async def test_a_rank_that_somebody_holds_cannot_be_removed(club, robert):
    await club.gm.does("gm commission", character="Sir Robert", branch="navy", rank="admiral")
    assert (await upload(club, "ranks.navy.admiral = false")).is_refusal("Sir Robert")


async def test_a_removed_ability_comes_back_with_its_scores(club, robert):
    await club.house_rules("[abilities.dancing]")
    score = club.sheet("Sir Robert").scores["dancing"]
    await club.gm.does("campaign rules", reset=True)
    assert "Dancing" not in await robert("character sheet")
    await club.house_rules("[abilities.dancing]")
    assert club.sheet("Sir Robert").scores["dancing"] == score


async def test_a_stale_question_does_not_overwrite_newer_rules(club):
    stale = await upload(club, "training.cap = 7")
    await club.house_rules("characters.per_player = 2")
    assert (await stale.confirm()).is_refusal("have changed")


async def test_the_largest_rulebook_fits_discord(club, robert):
    word = "*" * 63 + "w"
    abilities = "".join(
        f'[abilities.art_{c}]\nname = "{c}{"_" * 23}"\n'
        f"repute = {[word] * 10}\ntraining.cap = {n % 9 + 1}\n"
        for n, c in enumerate("abcdefghijklmnopq")
    )
    regiments = "".join(f'[regiments."{n}{word[3:]}"]\nfree_lessons = "art_a"\n' for n in range(98))
    question = await upload(club, abilities + regiments)
    assert (await question.file())[0] == "all-changes.txt"
    await question.confirm()
    await robert.does("hunt")
    for topic in ("training", "service", "abilities"):
        await robert.does("rules", topic=topic)
    await robert.does("character history")
    assert "q" + "_" * 23 in await robert("character sheet")


async def test_a_slip_in_a_clubs_own_ability_is_caught_too(club):
    await club.house_rules("[abilities.dancing]")
    assert (await upload(club, "[abilities.dancng]")).is_refusal("did you mean “dancing”")
    assert "A new ability: Lancing." in await upload(club, '[abilities.lancing]\nname = "Lancing"')


async def test_a_prefix_of_two_names_for_one_regiment_finds_it(club, robert):
    await club.house_rules('[regiments."Life Guards"]\nalso_called = ["Life Guard of Horse"]')
    said = await club.gm("gm commission", character="Sir Robert", branch="cavalry", regiment="Life")
    assert "Life Guards (cavalry)" in said


async def test_a_presets_preview_is_a_few_sentences(club):
    question = await club.gm("campaign rules", preset="honours")
    assert "The next step changes, by army rank: " in question
    assert "promotes_to" not in question
    assert len(question.text.splitlines()) < 10
    assert "replaces figures" not in question


async def test_a_preset_warns_that_it_replaces_the_clubs_figures(club):
    await club.house_rules("mounts.stabling = 5\nranks.army.major.pay = 99\ntraining.cap = 7")
    question = await club.gm("campaign rules", preset="society")
    assert "stabling of a mount (5 → 3) and the monthly pay of major (99 → 18)." in question


def keys_of(section, *path):
    """The dotted keys of a section, where an entry's own name is left out."""
    for name, field in section.model_fields.items():
        shapes = (field.annotation, *get_args(field.annotation))
        inner = [each for each in shapes if isinstance(each, type) and issubclass(each, Section)]
        is_table = (*path, name) in sentences.ENTRIES
        if inner:
            yield from keys_of(inner[0], *(path if is_table and path else (*path, name)))
        elif not is_table:
            yield ".".join((*path, name))


def test_every_key_of_the_rulebook_has_words():
    assert set(keys_of(Rulebook)) <= set(sentences.MEANINGS)
