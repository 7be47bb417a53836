"""Offering the GM a leading article, its form, and what was saved."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Reply, present
from cogs.kit.text import DESCRIPTION, embed, escape, some_lines
from cogs.kit.values import ASK_ALWAYS
from cogs.kit.verbs import Verb
from game.core.reports import Question
from game.gazette.article import LastCall, Manuscript, Proof, seal_of
from rules.gazette.press import MAX_ARTICLE
from rules.numbers import counted


@present.register
def _manuscript(manuscript: Manuscript) -> Reply:
    campaign = manuscript.campaign
    submit = Button(
        f"The Gazette of {campaign.month_name}",
        Verb.ARTICLE,
        campaign.id,
        (campaign.month, seal_of(manuscript.text)),
    )
    words = Input(
        "text",
        "Leading article",
        limit=MAX_ARTICLE,
        hint="Printed in full when the month ends. Leave it empty for none.",
        value=manuscript.text,
        is_required=False,
    )
    return Reply(form=Form(submit, [words]))


@present.register
def _proof(proof: Proof) -> Reply:
    campaign = proof.campaign
    title = f"✒️ The leading article for {campaign.month_name}"
    if proof.text:
        lines = [escape(line) for line in proof.text.splitlines()]
        note = f"{counted(len(proof.text), 'character')} saved, to be printed when the month ends"
        made = embed(title, description=some_lines(lines, DESCRIPTION), footer=note)
    else:
        made = embed(title, description="There is none, and the Gazette will go without.")
    ending = (campaign.month, ASK_ALWAYS)
    buttons = [
        Button("End the month…", Verb.ADVANCE, campaign.id, ending, ButtonStyle.primary),
        _offer(campaign.id, is_written=bool(proof.text)),
        back_to_panel(campaign.id),
    ]
    return Reply([made], private=True, buttons=buttons)


@present.register
def _last_call(call: LastCall) -> Reply:
    asked = present.dispatch(Question)(call)
    *answers, cancel = asked.buttons
    return replace(
        asked, buttons=[*answers, _offer(call.campaign, is_written=call.has_article), cancel]
    )


def _offer(campaign: int, *, is_written: bool) -> Button:
    label = "Edit the leading article" if is_written else "Write a leading article"
    return Button(label, Verb.ARTICLE, campaign, ())
