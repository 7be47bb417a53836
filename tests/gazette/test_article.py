"""The GM's leading article."""

import pytest

from tests.club import DAY, text_of
from tests.helpers import copy_to_another_server


async def form(member):
    return await (await member("play")).tap("Leading article")


async def write(club, text):
    return await (await form(club.gm)).submit(text=text)


async def test_it_is_offered_when_ending_the_month_and_printed_in_that_issue_alone(club):
    question = await club.gm("gm advance")
    proof = await (await question.tap("Write a leading article")).submit(text="One\n\n# Two")
    assert proof.private
    question = await proof.tap("End the month…")
    assert "Edit the leading article" in question.labels
    await question.confirm()
    assert "One\n\n# Two" in text_of(club.posts("📰")[-1])
    assert "Two" not in text_of(await club.gazette())


async def test_a_month_that_ends_by_itself_prints_it(club):
    await club.gm.does("campaign schedule", every_days=1)
    await write(club, "Hear ye")
    await club.env.advance_time(DAY + 60)
    assert "Hear ye" in text_of(club.posts("📰")[0])


async def test_an_edit_starts_from_its_words_and_can_be_undone(club):
    await write(club, "First thoughts")
    opened = await form(club.gm)
    assert "First thoughts" in opened
    await opened.submit(text="Second thoughts")
    await club.gm.does("gm undo")
    assert "First thoughts" in text_of(await club.gazette())


async def test_an_empty_form_removes_it(club):
    await write(club, "Hear ye")
    assert "There is none" in await write(club, "")
    assert "Hear ye" not in text_of(await club.gazette())


async def test_a_redone_month_keeps_its_own_and_so_does_the_next(club):
    await write(club, "Of January")
    await club.gazette()
    await write(club, "Of February")
    ((closing,),) = club.sql("SELECT number FROM action WHERE kind = 'advance'")
    await club.gm.does("gm undo", action=closing)
    assert "Of January" in text_of(await club.gazette())
    assert "Of February" in text_of(await club.gazette())


async def test_a_form_that_outlasts_its_month_can_be_sent_for_the_next(club):
    stale = await form(club.gm)
    await club.gazette()
    refused = await stale.submit(text="Too late")
    assert refused.is_refusal("no longer month 1")
    reopened = await refused.tap("Reopen the form")
    assert "Too late" in reopened
    assert "for month 2" in await reopened.submit(text="Too late")


async def test_one_gm_does_not_overwrite_another_unawares(club):
    stale = await form(club.admin)
    await write(club, "Mine")
    refused = await stale.submit(text="x" * 4000)
    assert refused.is_refusal("has changed")
    assert "x" * 4000 in await refused.tap("Reopen the form")


@pytest.mark.parametrize("text", ["word " * 799 + "words", "*" * 4000, "*\n" * 1999 + "**"])
async def test_the_longest_is_printed_whole(club, text):
    await write(club, text)
    await club.gazette()
    said = await club.ann("gazette")
    pages = [each.embeds[0] for each in said.messages]
    printed = "".join(text_of(each) for each in said.messages[1:])
    assert "".join(text.split()) in "".join(printed.replace("✒️ From the Editor", "").split())
    assert pages[-1].fields[-1].name == "📅 What Is Coming"


async def test_it_outlasts_its_authors_erasure_and_a_move(club):
    await write(club, "Hear ye")
    paper = text_of(await club.gazette())
    await club.gm.does("privacy forget")
    assert [each.sent_by for each in club.states("piece")] == [None]
    other = await copy_to_another_server(club)
    assert (await other.ann("gazette")).text == paper
