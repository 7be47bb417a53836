"""What /help says."""

from cogs.embeds.kit.reply import Reply
from cogs.embeds.kit.text import embed
from cogs.embeds.reports.rulebook import find_topic

TOPICS = {
    "Start": """\
Type `/play`. It is the one command that you need.

It offers to create your character, and then shows your sheet and all that you can do now, with \
the cost and the odds of each. Only you see it, but your rolls are posted in the channel.

You have four weeks to spend each month, and Social Points to win. If you would rather type, \
start with `/character create`.""",
    "Playing": """\
**Weeks** `/hunt`, `/ride` and `/check` take one each, and `/train` up to four.
**Should I train first?** `/odds` says, exactly. `/rules` has the tables.
**Mounts** `/stable buy`, `list`, `choose`, `lend`, `recall` and `sell`.
**Races** Press Enter or Bet on a race's card.
**You** `/character sheet`, `history`, `rename`, `switch` and `retire`. `/character set` takes a \
portrait and a few words about you.
**The others** `/standings`, `/character list` and `/gazette`. `/press` writes to the Gazette.
**Dice** `/roll` throws any, and `/fairness` tests the bot's.

With `secret`, only you and the GMs see a roll. The totals on your sheet still move.""",
    "Money": """\
Crowns come at each month's end, and buy lessons and mounts.

`/pay` passes Crowns to another character, and `/race bet` stakes them on a runner. **My month**, \
under the Gazette, has your accounts. `/rules` has the prices.""",
    "Orders": """\
In the pace **orders**, you book your weeks, and they are carried out when the month ends.

Use `/play`, press **Orders**, and choose from each week's menu. **In words…** is for anything \
else: a GM rules on it, and your own words are never printed. Only you and the GMs see your plan.

Or type `/hunt`, `/ride`, `/check`, `/train` or `/orders add`, to book your next free weeks.""",
    "GM": """\
`/play` shows the day's work: rulings, press, missing orders and ending the month.

**Rolls** `/gm call`, `/gm battle` and `/race open` post cards. Name a `character` to act for \
anybody, and give `dice` to use your own.
**Sheets** `/gm commission`, `/gm adjust`, `/gm recurring`, `/gm transfer`, `/gm kill` and \
`/character set`.
**Mistakes** `/gm log` shows who did what, and `/gm undo` takes it back.
**Months** `/gm advance` ends one, and `/campaign schedule` does so by itself.
**Rules** `/campaign rules` has presets for Social Levels and battle honours.""",
    "Admin": """\
Play needs no set-up: anybody with Manage Server is a GM.

`/campaign setup` names the GM role, the pace and the Gazette's channel.
`/campaign import` moves a spreadsheet in, and `/campaign export` takes everything out.
`/campaign create` adds a campaign for one channel or category.
`/campaign show` says what is in force, and what is wrong.""",
    "Privacy": """\
The bot keeps your Discord id beside your characters and what you do in the game, with the names \
and words that you type. It reads no messages.

`/privacy export` gives you a copy, and `/privacy forget` removes your id. For anything else, or \
to report a problem, ask whoever hosts this bot: see its profile.""",
}
_ALSO_UNDER = {
    "Start": "begin create new",
    "Playing": (
        "hunt hunting ride riding train training stable horses mounts races odds press gazette "
        "sheet dice secret character"
    ),
    "Money": "pay crowns bets betting accounts allowance",
    "Orders": "post weeks plan",
    "GM": "undo rulings battle schedule",
    "Admin": "setup import export campaign",
    "Privacy": "data forget",
}


def topics_for(is_gm: bool, is_admin: bool) -> list[str]:
    is_offered = {"GM": is_gm, "Admin": is_admin}
    return [topic for topic in TOPICS if is_offered.get(topic, True)]


def page(typed: str | None, is_gm: bool = True, is_admin: bool = True) -> Reply:
    topic = find_topic(typed or "Start", list(TOPICS), _ALSO_UNDER)
    others = [each for each in topics_for(is_gm, is_admin) if each != topic]
    more = f"More with /help: {', '.join(others)}"
    return Reply([embed(f"Equerry: {topic}", TOPICS[topic], footer=more)], private=True)
