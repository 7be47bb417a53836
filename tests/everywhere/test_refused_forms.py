"""A refusal loses nothing that was typed, and its advice can be tapped."""

import pytest

from cogs.delivery.remedies import REMEDIES
from cogs.kit.verbs import Verb
from game.gazette import press
from rules.errors import Refusal
from tests.controls import notice_in, send_control

POEM = "\n".join(f"Line *{number}* ``` <@1>" for number in range(21))
CAMPAIGN = 1
ROBERT = 1


@pytest.fixture(autouse=True)
async def _robert(club):
    await club.create("Sir Robert", club.ann)


def contents_of(form):
    inputs = [each["component"] for each in form.result.modal["components"] if "component" in each]
    return {
        each["custom_id"]: each.get("value")
        or "".join(option["value"] for option in each.get("options", ()) if option["default"])
        for each in inputs
    }


async def test_a_refused_poem_reopens_as_it_was_typed_even_after_a_restart(club):
    refused = await (await club.ann("press")).submit(text=POEM, anonymous=["yes"])
    assert refused.is_refusal("in 21 lines")
    assert "Line *20*" in refused.markdown
    await club.restart()
    form = await refused.tap("Reopen the form")
    assert contents_of(form) == {"text": POEM, "anonymous": "yes"}
    assert "is sent" in await form.submit(text="Shorter", anonymous=["yes"])


async def test_a_fault_hands_the_text_back(club, monkeypatch, caplog):
    monkeypatch.setattr(press, "clean_piece", lambda text: 1 / 0)
    refused = await (await club.ann("press")).submit(text="An ode", anonymous=["no"])
    assert refused.is_refusal("something went wrong")
    assert contents_of(await refused.tap("Reopen the form"))["text"] == "An ode"
    caplog.clear()


async def test_text_too_long_to_show_comes_back_as_a_file(club):
    text = "``\n" * 1300
    refused = await send_control(club.ann, Verb.ARTICLE, CAMPAIGN, 1, 0, form={"text": text})
    _name, content = await refused.file()
    assert text.strip() in content.decode()


@pytest.mark.parametrize(
    ("verb", "values", "typed"),
    [
        (Verb.CREATE, (), {"name": "Sir Robert"}),
        (Verb.BUY, (ROBERT,), {"quality": "normal", "name": "hired", "species": "camel"}),
        (Verb.PAY, (ROBERT, ROBERT), {"crowns": "lots", "reason": "Cards"}),
        (Verb.STAKE, (1, ROBERT, ROBERT), {"crowns": "lots"}),
        (Verb.WRITE, (ROBERT, 1, 4), {"text": "Elope", "weeks": "1"}),
    ],
)
async def test_each_form_reopens(club, verb, values, typed):
    refused = await send_control(club.ann, verb, CAMPAIGN, *values, form=typed)
    if verb is Verb.WRITE:  # it needs orders by post, which begin only now
        await club.pace("orders")
    form = await refused.last.tap("Reopen the form")
    assert typed.items() <= contents_of(form).items()


async def test_a_refused_ruling_reopens(club):
    await club.pace("orders")
    await send_control(club.ann, Verb.WRITE, CAMPAIGN, ROBERT, 1, 1, form={"text": "Elope"})
    form = await send_control(club.gm, Verb.CASE, CAMPAIGN, f"{ROBERT}/1")
    refused = await form.submit(line="He is jilted", crowns="lots")
    reopened = contents_of(await refused.last.tap("Reopen the form"))
    assert (reopened["line"], reopened["crowns"]) == ("He is jilted", "lots")


async def test_a_remedy_leaves_the_text_where_it_is(club):
    for number in range(5):
        await club.ann.does("press", text=f"Piece {number}")
    refused = await (await club.ann("press")).submit(text="The sixth", anonymous=["no"])
    assert refused.is_refusal("withdraw one: tap “Your press”.")
    assert "Piece 4" in await refused.tap("Your press")
    assert "The sixth" in refused.now


async def test_forms_that_begin_differently_have_different_ids(club):
    signed = await club.ann("press")
    unsigned = await club.ann("press", anonymous=True)
    assert signed.result.modal["custom_id"] != unsigned.result.modal["custom_id"]


async def test_a_menu_leads_to_a_button_that_opens_its_form_as_often_as_needed(club):
    way = await send_control(club.ann, Verb.BUY, CAMPAIGN, ROBERT, choice="normal")
    for _ in range(2):
        assert (await way.tap(way.labels[0])).result.modal


async def test_advice_names_a_button_for_a_tap_and_a_command_for_a_command(club):
    assert (await club.cat("press")).is_refusal("/character create")
    refused = await send_control(club.cat, Verb.PLAN, CAMPAIGN, 0)
    assert "/" not in refused.text
    assert (await refused.tap("Create a character")).result.modal


async def test_every_remedy_leads_somewhere(club):
    await club.create("The Major", club.gm)
    await club.gm.does("press", text="Hear ye")
    await club.pace("orders")
    await club.gazette()
    for remedy in set(REMEDIES.values()):
        button = remedy.button(CAMPAIGN, character=0)
        said = await send_control(club.gm, button.verb, CAMPAIGN, *button.values)
        assert not notice_in(said) or said.controls, (remedy, said)


async def test_a_remedy_is_for_the_character_that_the_control_was_for(club, monkeypatch):
    def refuse(*arguments, **options):
        raise Refusal("No.", "See /stable list.")

    monkeypatch.setattr(press, "blank", refuse)
    refused = await send_control(club.gm, Verb.PRESS, CAMPAIGN, ROBERT)
    assert "Sir Robert" in await refused.tap("Stable")
