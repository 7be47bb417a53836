"""The small screens and forms that /play leads to."""

from dataclasses import replace

from cogs.embeds.kit.common import back_to_panel
from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.embeds.kit.text import CONTENT, bold, prose, some_lines
from cogs.embeds.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.choices import course_option
from game.core.outcomes import MENU
from game.reports.panel import Lessons, More, Others
from rules.book.rulebook import Rulebook
from rules.frame import HUNTING
from rules.names import MAX_NAME
from rules.numbers import crowns_text


@present.register
def _more(more: More) -> Reply:
    campaign = more.campaign
    character = more.character
    own = ACTIVE_CHARACTER
    buttons = []
    if character:
        buttons.append(Button("History", Verb.HISTORY, campaign, (character.id, FIRST_PAGE)))
    if character and character.is_alive:
        own = character.id
        buttons.append(Button("Odds", Verb.ODDS, campaign, (own, HUNTING)))
    usual_ranking = ""
    buttons += [
        Button("Standings", Verb.STANDINGS, campaign, (usual_ranking, FIRST_PAGE)),
        Button("Rules", Verb.RULES, campaign, ()),
        Button("Your press", Verb.PIECES, campaign, (FIRST_PAGE,)),
        back_to_panel(campaign, own),
    ]
    return Reply(text="What would you like to see?", private=True, buttons=buttons)


@present.register
def _lessons(lessons: Lessons) -> Reply:
    campaign = lessons.campaign
    character = lessons.character
    options = list(map(course_option, lessons.courses))
    menus = [
        Button(
            "Choose a course…",
            Verb.TRAIN,
            campaign,
            (character.id, start),
            options=options[start : start + MENU],
        )
        for start in range(0, len(options), MENU)
    ]
    text = (
        f"{bold(character.name)} has {crowns_text(character.crowns)}. These courses are within "
        "reach."
    )
    if not options:
        text = f"{bold(character.name)} can take no course now."
    text = some_lines([text, *map(prose, lessons.barred)], CONTENT)
    return Reply(text=text, private=True, buttons=[*menus, back_to_panel(campaign, character.id)])


@present.register
def _others(others: Others) -> Reply:
    campaign = others.campaign
    character = others.character
    mount = others.mount
    options = [Option(each.name, each.id) for each in others.page.items]
    label = "Choose a character…"
    if mount:
        text = f"Who may borrow {bold(mount.name)}?"
        menu = Button(label, Verb.LEND, campaign, (character.id, mount.id), options=options)
        back = Button("Back", Verb.STABLE, campaign, (character.id,))
    else:
        text = f"{bold(character.name)} has {crowns_text(character.crowns)}. Whom will you pay?"
        menu = Button(label, Verb.PAY, campaign, (character.id,), options=options)
        back = back_to_panel(campaign, character.id)
    pages = pager(others.page, Verb.OTHERS, campaign, character.id, mount.id if mount else 0)
    return Reply(text=text, private=True, buttons=[menu, *pages, back])


def with_abilities(odds: Reply, rulebook: Rulebook, campaign: int, character: int) -> Reply:
    options = [Option(ability.name, key) for key, ability in rulebook.practised.items()]
    menu = Button("Another ability…", Verb.ODDS, campaign, (character,), options=options)
    return replace(odds, buttons=[menu, back_to_panel(campaign, character)])


def name_form(campaign: int) -> Form:
    return Form(
        Button("A new character", Verb.CREATE, campaign, ()),
        [Input("name", "Name", MAX_NAME, "Sir Robert")],
    )


def payment_form(campaign: int, character: int, payee: int) -> Form:
    inputs = [
        Input("crowns", "How many Crowns?", 14),
        Input("reason", "What for? Everybody sees this", is_required=False),
    ]
    return Form(Button("A payment", Verb.PAY, campaign, (character, payee)), inputs)
