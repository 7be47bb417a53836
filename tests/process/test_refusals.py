import pytest

from tests.transfer.test_outsize_files import endless, lines


@pytest.mark.parametrize(
    ("command", "file", "words"),
    [
        ("campaign rules", lambda: ("r.toml", lines("k@ = 1", 300_000).encode()), "100,000 lines"),
        ("campaign import", lambda: ("c.json.gz", endless(b'"', b"a")), "longer than 16 MB"),
    ],
    ids=["many keys", "a long string"],
)
async def test_an_outsize_file_is_refused_and_another_server_answered(
    machine, command, file, words
):
    await machine.start()
    outsize = await machine.discord.slash(command, file=file())
    roster = await machine.discord.ask("campaign import", guild=1, file=("r.csv", b"name\nBob"))
    assert "Bob" in roster.text
    assert words in (await outsize.answer()).text
