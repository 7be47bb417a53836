"""A month in plain sentences: one member's own, or everybody's public rolls."""

from collections.abc import Iterator

from cogs.gazette.statement import statement_lines
from cogs.kit.common import play_button
from cogs.kit.events import event_lines
from cogs.kit.reply import Button, Reply, pager, present
from cogs.kit.summaries import summary_is_news
from cogs.kit.text import DESCRIPTION, FIELD, Field, embed, escape, paged, unmarked
from cogs.kit.verbs import Verb
from db.actions import Action
from db.campaigns import Campaign
from game.core.files import File
from game.core.reports import page_of
from game.gazette.gazette import OwnMonth, Rolls
from rules.book.rulebook import Rulebook

_MOST_PAGES = 5
_ROLLS_PAGE = 4  # fields


@present.register
def _own_month(own: OwnMonth) -> Reply:
    month = own.campaign.calendar.name(own.month)
    embeds = []
    in_full = []
    for character, actions in own.accounts:
        lines = [f"- {line}" for action in actions for line in _told(action, own.rulebook)]
        if statement := own.statements.get(character.id):
            lines += ["", *statement_lines(statement)]
        title = f"📖 {character.name} in {month}"
        embeds += [embed(title, description="\n".join(page)) for page in paged(lines, DESCRIPTION)]
        in_full += [escape(title), *lines, ""]
    note = "Only you see this"
    file = None
    if len(embeds) > _MOST_PAGES:
        note = "Cut short: the whole month is attached"
        file = File(f"my-month-{own.month}.txt", unmarked("\n".join(in_full)).encode())
    shown = [each.set_footer(text=note) for each in embeds[:_MOST_PAGES]]
    return Reply(shown, private=True, buttons=[next_step(own.campaign)], file=file)


@present.register
def _rolls(rolls: Rolls) -> Reply:
    gazette = rolls.gazette
    fields = []
    for field in _diary_fields(rolls):
        fields.append(field)
        if len(fields) > (rolls.page + 1) * _ROLLS_PAGE:  # later pages need not be worded
            break
    page = page_of(fields, rolls.page, _ROLLS_PAGE)
    title = f"🎲 The rolls of {gazette.campaign.calendar.name(gazette.month)}"
    note = f"Page {page.number + 1} · secret rolls are left out · /character history has more"
    made = embed(
        title, description="" if fields else "Nobody was about.", fields=page.items, footer=note
    )
    buttons = pager(page, Verb.ROLLS, gazette.campaign.id, gazette.month)
    return Reply([made], private=True, buttons=buttons)


def _diary_fields(rolls: Rolls) -> Iterator[Field]:
    for diary in rolls.diaries:
        lines = event_lines(diary.events, with_reason=True, rulebook=rolls.gazette.rulebook)
        for number, part in enumerate(paged((f"- {line}" for line in lines), FIELD)):
            yield Field(f"{diary.name}, continued" if number else diary.name, "\n".join(part))


def next_step(campaign: Campaign) -> Button:
    """The button that leads on to the new month, for the active character of whoever taps it."""
    if campaign.pace == "orders":
        return Button("Orders", Verb.PLAN, campaign.id, (0,))
    return play_button(campaign.id)


def _told(action: Action, rulebook: Rulebook) -> list[str]:
    lock = "🔒 " if action.secret else ""
    if summary_is_news(action):
        return [f"{lock}{escape(action.summary)}."]
    return [
        lock + line
        for change in action.changes
        for line in event_lines(change.events, with_reason=True, rulebook=rulebook)
    ]
