import gzip

from rules.book.house_rules import preset_text
from tests.campaign.test_house_rules import upload
from tests.helpers import download_rules


def lines(pattern, count):
    return "".join(pattern.replace("@", str(number)) + "\n" for number in range(count))


def endless(beginning, filling):
    """Two gigabytes in a small file, as gzip reads parts that are simply joined."""
    return gzip.compress(beginning) + gzip.compress(filling * (2**20 // len(filling))) * 2048


async def test_outsize_rules_are_refused_by_the_limit_that_they_pass(club):
    for toml, words in [
        (lines("k@ = 1", 300_000), "more than 100,000 lines"),
        (lines("k@ = 1", 501), "more than 500 entries"),
        (lines(f"k@ = {[1] * 400}", 101), "more than 40,000 values"),
        (lines(f"k@ = {[1] * 4000}", 300), "more than 40,000 values"),
        ("k" * 201 + " = 1", "more than 200 characters"),
        ('k = """' + lines("a" * 1000, 17) + '"""', "longer than 16,000 characters"),
        (" " * 16_001, "longer than 16,000 characters"),
        ('"a".' * 3000 + "a = 1", "nests"),
        ("a = " + "[" * 20 + "]" * 20, "nests"),
    ]:
        assert (await upload(club, toml)).is_refusal(words)


async def test_only_so_many_faults_are_told(club):
    _, told = await (await upload(club, "[pursuits.faro]\n" + lines("k@ = 1", 400))).file()
    assert told.count(b"has no key") == 200
    assert b"I stopped there" in told


async def test_town_and_a_clubs_long_chapters_pass_and_come_back(club):
    outcome = "{ up_to = %d, crowns = 5, lines = ['Well... well, well.........', \"a = [b]\"] }"
    outcomes = ", ".join(outcome % number for number in range(11))
    pursuit = f"[pursuits.own_@]\nname = 'Own @'\nroll = '2d6'\noutcomes = [{outcomes}, {{}}]"
    own = lines(pursuit, 50)
    await club.house_rules(preset_text("town") + own)
    _, content = await download_rules(club)
    assert "nothing changes" in await upload(club, content.decode())
    other = await club.elsewhere()
    assert "Import" in await other.import_roster(await club.export("json"), "c.json")


async def test_an_endless_export_is_refused_at_its_first_outsize_part(club):
    export = await club.export("json")
    known = b'{"format": "equerry-campaign", "version": 3, '
    for beginning, filling, words in [
        (b'"', b"a", "longer than 16 MB"),
        (b'{"', b"a", "longer than 16 MB"),
        (b'{"month": ', b"1", "longer than 16 MB"),
        (export, b" ", "longer than 16 MB"),
        (b"[", b"0,", "more than 500,000 keys"),
        (export.rstrip()[:-1] + b', "more": [', b"0,", "more than 500,000 keys"),
        (b"{", b'"mounts": [],', "given twice"),
        (known + b'"mounts": [', b"{},", "damaged"),
        (b'{"ledger": [', b"{},", "damaged"),
        (b'{"ledger": [{"changes": [', b"{},", "damaged"),
    ]:
        refusal = await club.import_roster(endless(beginning, filling), "c.json.gz")
        assert refusal.is_refusal(words)
