"""What people type, and what the bot hands out, read as they are meant."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from game.core.files import decode
from game.roster import spreadsheet
from rules.book.house_rules import amend, as_toml
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.errors import Refusal
from rules.month.deadlines import read_deadline
from rules.month.schedule import find_zone
from rules.names import clean_name, fold
from rules.rolls.roll import roll
from rules.roster import roster
from rules.roster.cells import value_of
from rules.stable.mounts import Mount, clean_mount_name

NOW = datetime(2026, 1, 1, 12, tzinfo=ZoneInfo("Europe/London"))  # a Thursday
ZONES = ["Europe/London", "Europe/Berlin", "America/New_York", "Australia/Sydney", "Asia/Kolkata"]
AWKWARD = st.lists(
    st.sampled_from([*"B,\"'()=-#é− ", " and ", "(normal)", "Total", "name", "#N/A", "none"]),
    min_size=1,
    max_size=6,
).map("".join)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("saturday at 18", "01-03 18:00"),
        ("tomorrow 20.00", "01-02 20:00"),
        ("thursday 8pm", "01-01 20:00"),
        ("thursday 9am", "01-08 09:00"),
        ("sunday midnight", "01-05 00:00"),
        ("tonight at 8", "01-01 20:00"),
        ("Fri night at 1", "01-03 01:00"),
        ("8 in the evening on the 5th of March", "03-05 20:00"),
        ("Thursday, March 5th, 2026 at 8:30 p.m.", "03-05 20:30"),
        ("5 July 8pm ET", "07-06 01:00"),
        ("2026-03-05T20:00+01:00", "03-05 19:00"),
        ("25.01.2026 2000", "01-25 20:00"),
        ("in 3 days at noon", "01-04 12:00"),
        ("<t:1767902400:F>", "01-08 20:00"),
        ("<t:1767902400>", "01-08 20:00"),
        ("a week today 8pm", "01-08 20:00"),
        ("8pm a fortnight from tomorrow", "01-16 20:00"),
        ("a week on friday 8pm", "01-09 20:00"),
        ("2 weeks on monday at 20", "01-19 20:00"),
        ("friday week 8pm", "01-09 20:00"),
        ("next week friday 8pm", "01-09 20:00"),
        ("monday next week 8pm", "01-05 20:00"),
        ("in 2 hours", "01-01 14:00"),
        ("next monday 20h30 Paris time", "01-05 19:30"),
    ],
)
def test_a_deadline(typed, meant):
    assert f"{read_deadline(typed, NOW).moment.astimezone(NOW.tzinfo):%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("tomorrow at 8", "morning or the evening"),
        ("friday 5 March 20:00", "is no Friday"),
        ("friday", "no hour"),
        ("next friday 8pm", "could be"),
        ("friday 8pm or so", "“or so”"),
        ("friday saturday 8pm", "“saturday”"),
        ("sunday 12am", "begin the day or end it"),
        ("31 February 20:00", "no such date"),
        ("a week on thursday 8pm", "8 January 2026 or Thursday 15"),
        ("next week sunday 8pm", "4 January 2026 or Sunday 11"),
        ("next week 8pm", "cannot read"),
        ("every 2 weeks on friday 8pm", "cannot read"),
        ("<t:1767902400:F> 9pm", "“9pm”"),
        ("friday 8pm AEST", "Australia/Sydney or Australia/Brisbane"),
        ("24 hours", "cannot read"),
        ("2h", "something else"),
        ("15.01", "something else"),
        ("friday 10:00-11:00", "cannot read"),
        ("3rd saturday 8pm", "count weekdays"),
        ("29 March 01:30", "clocks change"),
    ],
)
def test_a_deadline_in_doubt(typed, words):
    with pytest.raises(Refusal, match=words):
        read_deadline(typed, NOW)


@given(st.sampled_from(ZONES), st.integers(0, 365 * 24), st.integers(1, 167), st.integers(0, 3))
def test_a_coming_hour_reads_as_itself_in_any_zone_and_season(zone, start, ahead, form):
    now = (NOW + timedelta(hours=start)).replace(tzinfo=ZoneInfo(zone), minute=30)
    meant = (now + timedelta(hours=ahead)).replace(minute=15)
    assume(meant.utcoffset() == meant.replace(fold=1).utcoffset())
    half = "%p" if 10 <= meant.hour <= 12 else ""
    forms = [
        f"%A %H:%M{half}",
        "%a at %I.%M%p",
        f"%d %B %H.%M{half}",
        f"%H:%M{half}" if ahead < 24 else "%Y-%m-%d %H:%M",
    ]
    assert read_deadline(meant.strftime(forms[form]), now).moment == meant


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("UK", "Europe/London"),
        ("bst", "Europe/London"),
        ("EST", "America/New_York"),
        ("Germany", "Europe/Berlin"),
        ("South Korea", "Asia/Seoul"),
        ("Brazil/East", "Brazil/East"),
        ("Indianapolis", "America/Indiana/Indianapolis"),
    ],
)
def test_zones_as_people_name_them(typed, zone):
    assert find_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "candidate"),
    [
        ("Indiana", "Indianapolis or America/Chicago"),
        ("East", "America/New_York"),
        ("AEST", "Australia/Brisbane"),
        ("CST", "Asia/Shanghai"),
        ("GMT", "Europe/London or UTC"),
        ("Spain", "Atlantic/Canary"),
        ("Australia", "Australia/Perth"),
        ("Antan", "Did you mean Indian/Antananarivo"),
    ],
)
def test_a_zone_in_doubt_is_refused_with_the_candidates(typed, candidate):
    with pytest.raises(Refusal, match=candidate):
        find_zone(typed)


def test_a_roll_may_add_a_negative():
    assert roll("1d6 + -1", "", lambda sides: 4, {})[0].worked.total == 3


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Bess (inferior horse)\r\nSultan", ["Bess", "Sultan"]),
        ("Eclipse (purebred), Dobbin", ["Eclipse", "Dobbin"]),
        ("A (normal), B (normal), and C (normal) and D", ["A", "B", "C", "D"]),
        ("- Bess (normal horse);\nand Star (normal horse).", ["Bess", "Star"]),
        ("no mount", []),
        ("Salt and Pepper (normal horse)", ["Salt and Pepper"]),
    ],
)
def test_mounts_in_one_cell(cell, names):
    assert [each.name for each in value_of("mounts", cell)] == names


def test_valid_utf_8_is_never_misread():
    assert decode("name,social_points\nAda,−2".encode()).endswith("−2")


@settings(max_examples=300)
@given(AWKWARD, st.lists(AWKWARD, max_size=3), st.integers(0, 10**12))
def test_a_roster_reads_back(name, mount_names, crowns):
    try:
        name = clean_name(name)
        mount_names = list(map(clean_mount_name, mount_names))
    except Refusal:
        reject()
    assume(len(set(map(fold, mount_names))) == len(mount_names))
    rules = rulebook_with()
    character = Character(1, name, dict.fromkeys(rules.abilities, 590), crowns)
    mounts = [Mount(1, each, "purebred", "camel", 1) for each in mount_names]
    content = spreadsheet.to_csv(roster.write(rules, [(character, mounts)]))
    (row,) = spreadsheet.parse(rules, (), None, content).rows
    assert row.name == name
    assert row.crowns == crowns
    assert [each.name for each in row.mounts or ()] == mount_names


@settings(max_examples=10)
@given(st.lists(st.text('a"\\é“', min_size=1, max_size=3), min_size=1, max_size=4))
def test_a_rulebook_reads_back(words):
    lines = [each * 100 for each in words * 5]
    narration = "".join(
        f"narration.{n} = [\n" + ",\n".join(map(json.dumps, lines)) + "]\n" for n in (1, 6)
    )
    house_rules = amend("{}", f'[abilities.hunter]\nname = "Hunter"\n{narration}')
    house_rules = amend(house_rules, 'abilities.hunter.name = "Stalking"')
    assert rulebook_with(amend("{}", as_toml(house_rules))) == rulebook_with(house_rules)


@pytest.mark.parametrize("cell", ["Bess (normal horse) / Star (normal horse)", "Bess & Star", "2"])
def test_mounts_in_doubt(cell):
    with pytest.raises(Refusal):
        value_of("mounts", cell)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Player,Rank,Crowns\nOfficers,-,-,\nAda,,,1\nBen,,,2\nTotal,2 "
        "players,-,3\nNote:,ask Bob",
        "Rank,Name,Crowns\nOFFICERS,,\n,Ada,1\nSubtotal,,1\n,,£0.00\n-,-,-\n,Ben,2\n,Average "
        "purse,1.5",
        "Character,,Player,Player\nName,Rank,Name,Email\nAda\nBen",
        "Ada\n\nBen",
    ],
)
def test_only_the_characters_are_read(text):
    read = spreadsheet.parse(rulebook_with(), (), None, text.encode())
    assert [row.name for row in read.rows] == ["Ada", "Ben"]
    assert read.problems == []
