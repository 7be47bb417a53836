"""What /help says."""

from cogs.embeds.reply import Reply
from cogs.embeds.text import embed
from rules.names import find

TOPICS = {
    "Start": """\
1. `/character create` and give a name. Your scores are rolled.
2. `/hunt` and name a quarry, if you like.
3. `/character sheet` to see how you stand.

Then `/ride`, `/train`, `/stable buy` and `/standings`. You have four weeks to spend each month.""",
    "Playing": """\
**Weeks** `/hunt`, `/ride` and `/check` take one each, and `/train` up to four.
**Should I train first?** `/odds` says, exactly. `/rules` has the tables.
**Mounts** `/stable buy`, `list`, `choose`, `lend`, `recall` and `sell`.
**Races** Press Enter on a race's card, or use `/race enter`.
**You** `/character sheet`, `history`, `rename`, `switch` and `retire`.
**The others** `/standings`, `/character list` and `/gazette`.
**Dice** `/roll` throws any, and `/fairness` tests the bot's.

With `secret`, only you and the GMs see a roll. The totals on your sheet still move.""",
    "Orders": """\
In the pace **orders**, `/hunt`, `/ride`, `/check` and `/train` book your next free weeks. \
They are carried out when the month ends, and the Gazette tells all.

`/orders show` has your plan, `/orders clear` empties it, and `/orders repeat` keeps it from \
month to month. Only you and the GMs see it.""",
    "GM": """\
**Rolls** `/gm call` asks one character, or everybody. `/gm battle`, `/race open` and \
`/race run` do the rest. Name a `character` to act for anybody, and give `dice` to use your own.
**Sheets** `/gm commission`, `/gm adjust`, `/gm transfer`, and `/character create` with `npc`.
**Mistakes** `/gm log` shows who did what, and `/gm undo` takes it back.
**Months** `/gm advance` ends one, and `/campaign schedule` does so by itself. `/gm orders` \
shows what is booked.""",
    "Admin": """\
Play needs no set-up: anybody with Manage Server is a GM.

`/campaign setup` names the GM role, the pace and the Gazette's channel.
`/campaign import` moves a spreadsheet in, and `/campaign export` takes everything out.
`/campaign rules` hands over the rulebook, to change and upload.
`/campaign create` adds a campaign for one channel or category.
`/campaign show` says what is in force, and what is wrong.""",
    "Privacy": """\
The bot keeps your Discord id beside your characters and what you do in the game, with the names \
and reasons that you type. It reads no messages.

`/privacy export` gives you a copy, and `/privacy forget` removes your id. For anything else, or \
to report a problem, ask whoever hosts this bot: see its profile.""",
}


def page(typed: str | None) -> Reply:
    topic = find(typed or "Start", ((name, name) for name in TOPICS), "topic")
    more = f"More with /help: {', '.join(each for each in TOPICS if each != topic)}"
    return Reply([embed(f"Equerry: {topic}", TOPICS[topic], footer=more)], private=True)
