import gzip
import json

import pytest

from game.core.files import fitted
from game.core.outcomes import File
from game.transfer import archive_format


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
async def test_export_import_and_export_again(club, export, name):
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


async def test_only_an_empty_campaign_takes_one(club, export):
    assert (await club.import_roster(export, "c.json")).is_refusal("only into an empty one")
    other = await club.elsewhere()
    question = await other.import_roster(export, "c.json")
    await other.create("Early Bird")
    assert (await question.confirm()).is_refusal("only into an empty one")


async def test_damage_is_refused_and_leaves_nothing(club, export, monkeypatch):
    def edited(edit):
        document = json.loads(export)
        edit(document)
        return json.dumps(document).encode()

    other = await club.elsewhere()
    monkeypatch.setattr(archive_format, "MAX_UNPACKED", 2**20)
    for content, words in [
        (export[:-200], "not valid JSON"),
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
