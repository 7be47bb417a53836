"""The Gazette's everyday columns: deaths, battles, outings, what members wrote, and notices."""

from collections.abc import Iterator

from cogs.gazette import story
from cogs.gazette.story import Interest, Story
from cogs.gazette.voice import Voice, narrated
from cogs.kit.text import bold, clip, escape, quoted
from game.gazette.gazette import Gazette
from rules.battle.battle import Battle
from rules.characters.death import Died
from rules.checks.check import Check
from rules.month.accounts import MonthEnd
from rules.names import either, some_of
from rules.numbers import crowns_text, signed
from rules.post.orders import Skipped

_MOST_NOTABLE = 3  # how many triumphs are printed, and how many disgraces
_OWN_LINES = ("commission", "create")


def stories(gazette: Gazette, voice: Voice) -> Iterator[Story]:
    for line in _deaths(gazette):
        yield Story(story.DEATHS, line, Interest.DEATH)
    yield from _survivors(gazette, voice)
    columns = {
        story.ARTICLE: _article(gazette),
        story.TRIUMPHS: _notable(gazette, voice, results=(1, 2)),
        story.DISGRACES: _notable(gazette, voice, results=(6, 5)),
        story.PRESS: _press(gazette),
        story.TOWN: _notices(gazette),
    }
    for heading, lines in columns.items():
        yield from (Story(heading, line) for line in lines)


def _article(gazette: Gazette) -> Iterator[str]:
    """Each paragraph ends in a line break, which parts it from the next."""
    if article := gazette.went_to_press.article:
        for paragraph in article.split("\n\n"):
            yield "".join(f"{escape(line)}\n" for line in paragraph.splitlines())


def _press(gazette: Gazette) -> Iterator[str]:
    for each in gazette.press:
        yield f"{quoted(each.text)}\n> — *{escape(each.signature or 'Anonymous')}*\n"


def _deaths(gazette: Gazette) -> Iterator[str]:
    """One who fell in a challenge is told of with it."""
    beaten = [meeting.placed("lost") for meeting in gazette.meetings]
    told = {each.character for each in beaten if each and each.fell}
    for character, diary in gazette.diaries.items():
        died = next((each for each in diary.events if isinstance(each, Died)), None)
        if died is None or character in told:
            continue
        name = bold(diary.name)
        fatal = [each for each in diary.events if isinstance(each, Battle) and each.died]
        if fatal:
            yield f"{name} is dead, in the service of the Crown: {escape(fatal[0].deployment)}."
        elif died.cause:
            stop = "" if died.cause.endswith((".", "!", "?", "…", "”")) else "."
            yield f"{name} is dead: {escape(died.cause)}{stop}"
        else:
            yield f"{name} is dead, in circumstances unknown."


def _notable(gazette: Gazette, voice: Voice, results: tuple[int, int]) -> Iterator[str]:
    """The most remarkable outing of each of a few characters. `results` has the extreme first."""
    checks = [
        (name, each)
        for name, each in gazette.all_of(Check)
        if each.result in results and not gazette.exploit_of(each)
    ]
    checks.sort(key=lambda each: (results.index(each[1].result), -abs(each[1].points)))
    best: dict[str, Check] = {}
    for name, check in checks:
        best.setdefault(name, check)
    for name, check in list(best.items())[:_MOST_NOTABLE]:
        occasion = escape(clip(check.reason, 60) or check.name)
        text = f"{bold(name)} ({occasion}, {signed(check.points)})"
        line = voice.on_check(check)
        yield f"{text}: *{line}*" if line else f"{text}."


def _survivors(gazette: Gazette, voice: Voice) -> Iterator[Story]:
    """The promoted come first, as the front page has room for few."""
    dead = {name for name, _ in gazette.all_of(Died)}
    battles = gazette.all_of(Battle)
    battles.sort(key=lambda each: not any(honour.rank for honour in each[1].honours))
    for name, battle in battles:
        exploit = gazette.exploit_of(battle)
        if battle.died or (exploit and exploit.applied.died):  # an outcome may kill a survivor
            continue
        honours = [f"promoted to {escape(each.rank)}" for each in battle.honours if each.rank]
        if any(each.is_mention for each in battle.honours):
            honours.append("mentioned in dispatches")
        fate = f"is {either(honours, 'and') or 'reported safe'}"
        if name in dead:
            fate = either(["came through", *(f"was {each}" for each in honours)], "and")
        if plunder := sum(each.crowns for each in battle.honours):
            fate += f", with {crowns_text(plunder)} in plunder"
        text = f"{escape(battle.deployment)}: {bold(name)} {fate}."
        line = voice.on_pursuit(exploit) if exploit else ""
        interest = Interest.HONOUR if honours and name not in dead else None
        yield Story(story.FRONT, narrated(text, line), interest)


def _notices(gazette: Gazette) -> Iterator[str]:
    if arrivals := [each.changes[0].name for each in gazette.notices if each.kind == "create"]:
        yield f"Newly arrived: {escape(some_of(arrivals))}."
    for each in gazette.notices:
        if each.kind not in _OWN_LINES:
            yield f"{escape(each.summary)}."
    yield from _embarrassed(gazette)


def _embarrassed(gazette: Gazette) -> list[str]:
    """Who had a bill or an order skipped. My month and All rolls give the reasons."""
    unpaid = [
        name
        for name, end in gazette.all_of(MonthEnd)
        if any(each.is_skipped or each.shortfall for each in end.items)
    ]
    thwarted = [
        name
        for name, each in gazette.all_of(Skipped)
        if not each.is_spare and _is_in_season(gazette, each)
    ]
    return [
        f"{words} {escape(some_of(list(dict.fromkeys(names)), 6))}."
        for words, names in [
            ("Bills went unpaid at the house of", unpaid),
            ("An order had to be skipped for", thwarted),
        ]
        if names
    ]


def _is_in_season(gazette: Gazette, skipped: Skipped) -> bool:
    """An order that repeats may wait for its month, which is no embarrassment."""
    pursuit = gazette.rulebook.pursuits.get(skipped.key)
    if pursuit is None or pursuit.name != skipped.name or not pursuit.needs.months:
        return True
    return gazette.campaign.calendar.month_of_year(gazette.month) in pursuit.needs.months
