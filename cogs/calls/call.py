"""A called check: for one character, or a party with its tally."""

from discord import ButtonStyle

from cogs.kit.common import with_pings
from cogs.kit.reply import Button, Option, Reply, pager, present
from cogs.kit.text import DESCRIPTION, Field, bold, embed, escape, some_lines
from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from db.cards import CardKey
from game.calls.call import Absentees, CallCard, Called
from rules.frame import HUNTING
from rules.names import some_of
from rules.numbers import counted, signed


@present.register
def _called(called: Called) -> Reply:
    return present(called.card)


@present.register
def _card(card: CallCard) -> Reply:
    call = card.call
    character = card.character
    lines = [f"*{escape(call.reason)}*", ""] if call.reason else []
    lines += [
        f"{bold(each.name)} · Result {each.result} · {signed(each.points)} Social Points"
        for each in call.tally
    ]
    if call.is_open and not call.answers:
        advice = "Press Roll. It takes no week."
        lines.append(advice if character else f"{advice} Each rolls once.")
    fields = []
    if character:
        title = f"The GM calls for {call.name} from {character.name}"
    else:
        title = "📯 A hunting party" if call.ability == HUNTING else f"📯 {call.name}, open to all"
        best = escape(some_of([each.name for each in call.best], 5))
        fields.append(Field("🏆 Best so far" if call.is_open else "🏆 Best of the day", best))
    state = "open" if call.is_open else "closed"
    footer = state.capitalize() if character else f"{counted(len(call.answers), 'roll')} · {state}"
    made = embed(title, description=some_lines(lines, DESCRIPTION), fields=fields, footer=footer)
    if not call.is_open:
        return Reply([made])
    buttons = [Button("Roll", Verb.ANSWER, card.campaign, (call.id,), ButtonStyle.primary)]
    if not character:
        buttons.append(Button("Roll for… (GM)", Verb.ABSENT, card.campaign, (call.id, FIRST_PAGE)))
    buttons.append(Button("Close (GM)", Verb.CLOSE, card.campaign, (call.id,)))
    reply = Reply([made], buttons=buttons, card=CardKey(card.campaign, "call", call.id))
    return with_pings(reply, [character.player] if character and character.player else [])


@present.register
def _absentees(absent: Absentees) -> Reply:
    options = [Option(each.name, each.id) for each in absent.page.items]
    menu = Button(
        "Choose a character", Verb.ANSWER, absent.campaign, (absent.call,), options=options
    )
    return Reply(
        text="For whom will you roll?",
        private=True,
        buttons=[menu, *pager(absent.page, Verb.ABSENT, absent.campaign, absent.call)],
    )
