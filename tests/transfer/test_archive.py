import gzip
import json
import tracemalloc

import pytest

from game.core.files import MB, File, encoding_of, fitted
from game.transfer import archive_format
from tests.helpers import import_and_confirm


@pytest.fixture
async def export(club, robert):
    await club.admin.does("campaign setup", name="The Season", gazette=club.channel)
    await club.house_rules("[abilities.dancing]")
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("hunt", secret=True)
    await club.gm.does("gm advance")
    await club.gm.does("race open", name="Derby", rivals=2)
    await club.gm.does("campaign schedule", every_days=7, timezone="London")
    await robert.does("race enter")
    return await club.export("json")


@pytest.mark.parametrize("name", ["c.json", "c.json.gz"])
async def test_an_imported_export_is_the_same_campaign_with_its_whole_past(club, export, name):
    other = await club.elsewhere()
    question = await other.import_roster(gzip.compress(export) if "gz" in name else export, name)
    assert other.states("character") == []
    await question.confirm()
    assert await other.export("json") == export
    for never in (club.gm_role.id, club.channel.id, club.guild.id):
        assert str(never).encode() not in export
    assert "wins Derby" in await other.gm("race run")
    for _ in range(4):
        await other.gm.does("gm undo")
    assert "Month 1" in await other.gm("campaign show")


async def test_only_an_empty_campaign_takes_an_export(club, export):
    assert (await club.import_roster(export, "c.json")).is_refusal("only into an empty one")
    other = await club.elsewhere()
    question = await other.import_roster(export, "c.json")
    await other.create("Early Bird")
    assert (await question.confirm()).is_refusal("only into an empty one")


async def test_a_damaged_export_is_refused_whole(club, export, monkeypatch):
    def edited(edit):
        document = json.loads(export)
        edit(document)
        return json.dumps(document).encode()

    other = await club.elsewhere()
    monkeypatch.setattr(archive_format, "MAX_UNPACKED", 2**20)
    for content, words in [
        (export[:-200], "not valid JSON"),
        (export + b"{}", "not valid JSON"),
        (b'{"characters": 3}', "no Equerry campaign"),
        (edited(lambda d: d["mounts"].clear()), "differ from its ledger"),
        (b"[1]", "no Equerry campaign"),
        (b"[" * 100_000, "nests"),
        (gzip.compress(b" " * 2**21), "unpacks to more than"),
        (edited(lambda d: d.update(version=99)), "upgrade"),
        (edited(lambda d: d.pop("ledger")), "damaged"),
        (edited(lambda d: d["ledger"].pop(1)), "action 2 is missing"),
        (edited(lambda d: d["characters"][0].update(crowns=9999)), "differ from its ledger"),
        (edited(lambda d: d["ledger"][1].update(undoes=5)), "damaged"),
        (export.replace(b'"crowns":300', b'"crowns":-300'), "damaged"),
    ]:
        assert (await other.import_roster(content, "c.json")).is_refusal(words)
    assert other.states("character") == []


def test_a_file_is_compressed_only_when_discord_needs_it():
    file = File("c.json", b"{}" * 1000)
    assert fitted(file, 2000) == file
    small = fitted(file, 1999)
    assert (small.name, gzip.decompress(small.content)) == ("c.json.gz", file.content)


async def test_a_cancelled_or_replaced_import_leaves_the_disk(club, export):
    other = await club.elsewhere()
    first = await other.import_roster(export, "c.json")
    second = await other.import_roster(export, "c.json")
    assert len(club.sql("SELECT * FROM campaign WHERE place_id IS NULL")) == 1
    assert (await first.confirm()).is_refusal("replaced")
    await other.gm.press(second, "Cancel")
    assert club.sql("SELECT * FROM campaign WHERE place_id IS NULL") == []


async def test_open_cards_are_posted_after_an_import(club, export):
    await club.gm("gm call", ability="hunting", character="Sir Robert")
    other = await club.elsewhere()
    with_call = await club.export("json")
    moved = await import_and_confirm(other, with_call, "c.json")
    assert "Derby" in moved
    moved.message = moved.messages[-1]
    assert "goes hunting" in await other.gm.press(moved, "Roll")


async def test_a_deleted_channel_campaign_is_restored_beside_the_main_one(club, robert):
    side = club.guild.create_text_channel("side")
    admin = club.admin.at(side)
    assert "can no longer be played there" in await admin(
        "campaign create", name="Side", place=side
    )
    question = await admin("campaign delete")
    assert "GM role and gazette channel" in question
    assert "use /campaign create for the same place" in question
    await question.confirm()
    backup = await question.file()
    refusal = await admin("campaign import", file=backup)
    assert refusal.is_refusal("/campaign create")
    assert "delete" not in refusal


def test_a_large_file_is_compressed_whatever_the_server_allows():
    assert fitted(File("c.json", b" " * 57 * MB), 500 * MB).name == "c.json.gz"


async def test_an_export_whose_keys_were_sorted_comes_back(club, export):
    other = await club.elsewhere()
    await import_and_confirm(other, json.dumps(json.loads(export), sort_keys=True), "c.json")
    assert other.everything() == club.everything()


async def test_reading_an_export_holds_less_than_two_copies_of_its_sheets(club):
    titles = [f"Note {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    rows = [f"Sir N{number},5,5,5," + ",".join(["𠮷" * 200] * 20) for number in range(100)]
    roster = "\n".join([",".join(["name,hunting,equestrian,military", *titles]), *rows]).encode()
    question = await club.import_roster(roster)
    await (await question.tap("Keep 20 columns")).confirm()
    content = await club.export("json")
    assert len(content) > 2 * len(roster)
    encoding_of(b"")  # which imports its library
    tracemalloc.start()
    try:
        contents, *_ = archive_format.read(content, archive_format.MAX_UNPACKED)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert contents.characters == 100
    assert peak < 2 * len(roster)


async def test_an_action_too_large_to_import_is_refused_at_the_export(club, robert, monkeypatch):
    monkeypatch.setattr(archive_format, "_MAX_ACTION", 100)
    assert (await club.gm("campaign export", format="json")).is_refusal("Action 1 alone passes")
