"""What /help says."""

import re

from cogs.kit.reply import Reply
from cogs.kit.text import embed
from rules.names import find, fold

TOPICS = {
    "Start": """\
Type `/play`. It is the one command that you need.

It offers to create your character, and then shows your sheet and all that you can do now, with \
the cost and the odds of each. Only you see it, but your rolls are posted in the channel. \
**More…** has your history, the odds, the standings, the rules and your press.

You have four weeks to spend each month, and Social Points to win. Whoever is first in the \
standings at the year's end wins the year. If you would rather type, \
start with `/character create`.""",
    "Playing": """\
**Weeks** `/hunt`, `/ride` and `/check` take one each, and `/train` up to four. When they are \
spent, **Ready** tells the table that you wait for the month's end.
**Under a roll** Hunt, Ride and Play act for whoever taps. The row shows what each face of the die \
would have given: `4→3` means that a 4 is Result 3.
**Should I train first?** `/odds` says, exactly. `/rules` has the tables.
**Pursuits and positions** If your club has them, they are in `/play`. Or type `/do` for a \
pursuit, and `/position` to take a position or to see who holds what.
**Parties and challenges** Any that your club has are among its pursuits. Choosing one posts a \
card, on which others tap Attend or Accept.
**Mounts** `/stable buy`, `list`, `choose`, `lend`, `recall` and `sell`.
**Races** Tap Enter or Bet on a race's card. Enter offers you a mount to buy, if you have none.
**You** `/character sheet`, `history`, `rename`, `switch` and `retire`. `/character set` takes a \
portrait and a few words about you.
**The others** `/standings`, `/character list` and `/gazette`. `/press` writes to the Gazette.
**Dice** `/roll` throws any: `2d6+1`, `1d6+hunting`, `2d6>=8` for a target, or `3#1d6` for three \
rolls. `/fairness` tests the bot's.

With `secret`, your roll counts but is not posted. Others see its effects, as private business.""",
    "Money": """\
Crowns come at each month's end, and buy lessons and mounts.

`/pay` passes Crowns to another character, and `/race bet` stakes them on a runner. **My month**, \
under the Gazette, has your accounts. `/rules` has the prices.""",
    "Orders": """\
In the pace **orders**, you book your weeks, and they are carried out when the month ends. \
It suits play by post.

Use `/play`, tap **Orders**, and choose for each week in turn. Tap a week to change it. \
**In words…** is for anything else: a GM rules on it, and your own words are never printed. \
**Spare weeks…** names one thing to fill any week that is left empty, month after month. \
Only you and the GMs see your plan.

Or type `/hunt`, `/ride`, `/check`, `/train`, `/do` or `/orders add`, to book your next free \
weeks.""",
    "GM": """\
`/play` shows the day's work: rulings, press, missing orders and ending the month.

**Rolls** `/gm call`, `/gm battle` and `/race open` post cards. Name a `character` to act for \
anybody, and give `dice` to use your own.
**Sheets** `/gm commission`, `/gm adjust`, `/gm recurring`, `/gm transfer`, `/gm kill` and \
`/character set`.
**Mistakes** `/gm log` shows who did what, and `/gm undo` takes it back.
**Months** `/gm advance` ends one, and `/campaign schedule` does so by itself, at a deadline in \
your time zone.
**Rules** `/campaign rules` has presets for Social Levels, battle honours and a year in Town, and \
takes your own house rules, with pursuits and positions such as gaming and clubs.""",
    "Admin": """\
Anybody with Manage Server is a GM. In a new campaign, use `/play` and tap **Set up**.

`/campaign setup` names the GM role, the pace and the Gazette's channel.
`/campaign import` moves a spreadsheet in, and `/campaign export` takes everything out, or \
makes the club's web site.
`/campaign create` adds a campaign for one channel or category. Commands also answer for it \
where its Gazette is posted, unless that channel has its own campaign or is shared.
`/campaign show` says what is in force, and what is wrong.""",
    "Privacy": """\
The bot keeps your Discord id beside your characters and what you do in the game, with the names \
and words that you type. It reads no messages.

`/privacy export` gives you a copy, and `/privacy forget` removes your id, with your characters' \
portraits and abouts. For anything else, or to report a problem, ask whoever hosts this bot: see \
its profile.""",
}
_SHORTEST_STEM = 3  # letters that are left when a plural's s is dropped
_ALSO_UNDER = {
    "Start": "begin create new",
    "Playing": (
        "hunt hunting ride riding train training stable horses mounts races odds press gazette "
        "sheet dice secret character do pursuit pursuits position positions party parties "
        "challenge challenges duel match invite invitation guests company"
    ),
    "Money": "pay crowns bets betting accounts allowance",
    "Orders": "post weeks plan pbp spare",
    "GM": "undo rulings battle schedule reminder homebrew",
    "Admin": "setup import export campaign roster csv excel workbook",
    "Privacy": "data forget notice policy",
}


def topics_for(*, is_gm: bool, is_admin: bool) -> list[str]:
    is_offered = {"GM": is_gm, "Admin": is_admin}
    return [topic for topic in TOPICS if is_offered.get(topic, True)]


def topics_covering(typed: str) -> list[str]:
    """List the topics that a phrase could mean, the likeliest first.

    A topic's name decides alone. Failing that, the phrase is sought in each topic's keywords and
    text, and then its words are sought one by one.
    """
    phrase = fold(typed)
    if not phrase:
        return []
    if named := [topic for topic in TOPICS if fold(topic).startswith(phrase)]:
        return named
    by_keyword = [topic for topic in TOPICS if phrase in _ALSO_UNDER[topic].split()]
    mentions = {topic: _mentions(topic, phrase) for topic in TOPICS}
    by_text = sorted(filter(mentions.get, TOPICS), key=mentions.__getitem__, reverse=True)
    if by_keyword or by_text:
        return list(dict.fromkeys([*by_keyword, *by_text]))
    words = _words(typed)
    return [topic for topic in TOPICS if words and all(_mentions(topic, each) for each in words)]


def page(
    typed: str | None, *, is_gm: bool = True, is_admin: bool = True, privacy_url: str | None = None
) -> Reply:
    typed = typed or "Start"
    names = [(name, name) for name in TOPICS]
    topic, *also = topics_covering(typed) or [find(typed, names, "topic")]
    text = TOPICS[topic]
    if topic == "Privacy":
        text += f"\n\n{_notice_line(privacy_url)}"
    others = [each for each in topics_for(is_gm=is_gm, is_admin=is_admin) if each != topic]
    footer = f"More with /help: {', '.join(others)}"
    if also := [each for each in also if each in others]:
        footer = f"Also under {', '.join(also)} · {footer}"
    return Reply([embed(f"Equerry: {topic}", description=text, footer=footer)], private=True)


def _notice_line(privacy_url: str | None) -> str:
    if privacy_url:
        return f"The full privacy notice: <{privacy_url}>"
    return "For the full privacy notice, ask whoever hosts this bot."


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


def _mentions(topic: str, phrase: str) -> int:
    """Count the words of a topic at which a folded phrase begins, be it singular or plural."""
    stem = phrase.removesuffix("s") if len(phrase) > _SHORTEST_STEM else phrase
    words = _words(f"{TOPICS[topic]} {_ALSO_UNDER[topic]}")
    return sum("".join(words[start:]).startswith(stem) for start in range(len(words)))
