"""The club's site: what it holds, what it must never hold, and that its links lead somewhere."""

import asyncio
import io
import posixpath
import re
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli import app
from cogs.site import markup

PORTRAIT = "https://example.org/robert.png"
CLUBS = """
[positions.whites]
name = "White's"
group = "club"
open = true
seats = 3
term = 6
"""
HOSTILE = [
    "<script>alert(1)</script>",
    "&amp; &#60;b&#62; &lt",
    "[a](https://example.org) ![b](//example.org/b.png)",
    '"><img src=x onerror=alert(1)>',
    "../../index",
    "**a** _b_ `c` ~~d~~ {{ 7 * 7 }} \\",
    "1) Пётр 李白 שלום",
]


class Site:
    def __init__(self, content):
        with ZipFile(io.BytesIO(content)) as archive:
            self.files = {name: archive.read(name).decode() for name in archive.namelist()}
        self.everything = "\n".join([*self.files, *self.files.values()])

    def page(self, path):
        return BeautifulSoup(self.files[path], "html.parser")

    def text(self, path):
        """A page as it is read, without the marks that set the direction of a word."""
        text = re.sub("[\u2068\u2069]", "", self.page(path).body.get_text())
        return " ".join(text.split())

    def lines(self, path):
        return [each["points"] for each in self.page(path).select(".plot polyline")]

    def outside_links(self):
        """Check that all else is static and within the site, and return the links that leave it."""
        outside = set()
        assert not re.search(r"url\(|@import", self.files["style.css"])
        for path in self.files.keys() - {"style.css"}:
            page = self.page(path)
            assert not page.select(
                "script, img, iframe, object, embed, form, style, [src], [style]"
            )
            for tag in page.select("[href]"):
                target, _, anchor = tag["href"].partition("#")
                if tag.name == "a" and ":" in target:
                    outside.add(target)
                elif anchor:
                    assert page.find(id=anchor)
                else:
                    folder = posixpath.dirname(path)
                    assert posixpath.normpath(posixpath.join(folder, target)) in self.files
        return outside


async def site_of(club):
    return Site(await club.export("site"))


async def write_article(club, text):
    question = await (await club.gm("play")).tap("End the month…")
    form = await question.tap(next(each for each in question.labels if "article" in each))
    await form.submit(text=text)


async def test_the_site_tells_the_clubs_story(club, robert):
    await club.admin.does("campaign setup", start="December 1793")
    await club.house_rules(CLUBS)
    await club.create("Bertie", club.bob)
    await club.create("Clive", club.cat)
    await robert.does("position", position="White's")
    await robert.does("character set", field="portrait", value=PORTRAIT)
    await club.gm.does("hunt", quarry="boar", character="Sir Robert", dice="4 5")
    await club.gm.does("gm commission", character="Bertie", branch="infantry", rank="captain")
    await club.gm.does("press", text="A first verse\n\nA second")
    await club.gm.does("gm advance")
    await club.gm.does("gm kill", character="Clive", cause="A surfeit of eels")
    await club.gm.does("gm advance")
    site = await site_of(club)

    assert site.outside_links() == {PORTRAIT}
    ranked = [each.get_text() for each in site.page("index.html").select(".standings tbody th")]
    assert ranked == re.findall(r"^\d+=? (.+) ·", (await robert("standings")).text, re.MULTILINE)
    assert len(site.lines("index.html")) == 3
    assert "A first verse A second" in site.text("gazette/1.html")
    assert "A surfeit of eels" in site.text("gazette/2.html")
    assert "In Memoriam Clive" in site.text("characters.html")
    assert "Clive †" in site.text("characters/3.html")
    history = await robert("character history")
    (roll,) = [each[2:] for each in history.text.splitlines() if "A die of" in each]
    assert roll in site.text("characters/1.html")
    assert len(site.lines("characters/1.html")) == 3
    assert "White's 2 of 3 seats vacant Sir Robert 4 months left" in site.text("holders.html")
    assert "Bertie captain (infantry)" in site.text("holders.html")
    assert "Score/die" in site.page("rules.html").table.get_text()
    assert "White's" in site.text("rules.html")
    assert "whites" not in site.text("characters/1.html")


async def test_an_empty_campaign_has_a_site(club):
    site = await site_of(club)
    assert site.outside_links() == set()
    assert "Nobody is in Society" in site.text("index.html")


async def test_only_a_gm_exports_it(club):
    assert (await club.ann("campaign export", format="site")).is_refusal("Only a GM")


async def test_no_secret_is_in_it_though_a_gm_exports_it(club, robert):
    gm = club.gm
    who = {"character": "Sir Robert"}
    await club.create("Bertie", club.bob)
    await robert.does("hunt", quarry="MARK-roll", secret=True)
    await gm.does("hunt", quarry="MARK-own-roll", secret=True, **who)
    await gm.does("roll", dice="1d6", reason="MARK-dice", secret=True)
    await gm.does("character set", field="MARK-title", value="MARK-private", private=True, **who)
    await gm.does("character set", field="Debts", value="MARK-once-public", **who)
    await gm.does("character set", field="Debts", private=True, **who)
    await gm.does("hunt", quarry="MARK-undone", **who)
    await gm.does("gm undo")
    await club.bob.does("character set", field="about", value="MARK-erased")
    await (await club.bob("privacy forget")).confirm()
    await (await club.import_roster("name,player\nClive,MARK-listed\n")).confirm()
    await gm.does("press", text="MARK-undone-press")
    await gm.does("gm undo")
    await robert.does("press", text="MARK-unapproved")
    await club.pace("orders")
    await gm.does("gm advance")
    await robert.does("hunt", quarry="MARK-sealed", secret=True)
    await robert.does("orders add", text="MARK-words")
    await gm.does("gm ruling", text="Seen at the play", note="MARK-note", **who)
    await gm.does("gm advance")
    await robert.does("orders add", text="MARK-booked")
    await gm.does("gm ruling", text="MARK-ruling-to-come", **who)
    await write_article(club, "MARK-unprinted")
    await gm.does("gm advance")
    await gm.does("gm undo")
    site = await site_of(club)

    assert re.findall("MARK-[a-z-]+", site.everything) == []
    assert "forgotten" not in site.everything
    assert "Result" not in site.text("characters/1.html")
    assert "Seen at the play" in site.text("characters/1.html")


async def test_a_guests_other_orders_stay_sealed(club, robert):
    await club.house_rules('[pursuits.dinner]\nname = "A dinner"\nguests = 2')
    await club.create("Bertie", club.bob)
    await club.pace("orders")
    for is_held in (True, False):
        await club.bob.does("orders add", text="MARK-displaced")
        await club.bob.does("hunt", quarry="MARK-secret", secret=True)
        if not is_held:
            await club.bob.does("ride", feat="MARK-sealed")
        card = await robert("do", pursuit="dinner", week=1)
        answer = await club.bob.press(card, "Attend")
        if answer.is_question:
            await answer.confirm()
        if is_held:
            await club.gm.does("gm advance")
    site = await site_of(club)

    assert "Bertie" in card.now
    assert "Sir Robert entertained Bertie" in site.text("gazette/1.html")
    assert re.findall("MARK-[a-z-]+", site.everything) == []


async def test_an_anonymous_piece_is_tied_to_nobody(club, robert):
    await club.gm.does("gm advance")
    await club.create("Quill")
    await club.gm.does("press", text="A libel", anonymous=True, character="Quill")
    await club.gm.does("character rename", name="Bertie", character="Quill")
    await club.gm.does("gm advance")
    site = await site_of(club)
    assert "A libel — Anonymous" in site.text("gazette/2.html")
    assert not re.search("libel|piece|Press", site.text("characters/2.html"))


async def test_a_gms_secret_roll_makes_no_mark(club, robert):
    await robert.does("train", ability="Hunting", weeks=1)
    before = (await site_of(club)).page("characters/1.html")
    await club.gm.does("hunt", character="Sir Robert", dice="4 5", secret=True)
    after = (await site_of(club)).page("characters/1.html")
    assert after == before


async def test_no_members_id_is_in_it_even_where_one_was_typed(club, robert):
    ann = club.ann.id
    await club.admin.does("campaign setup", name=f"Club {club.admin.id}")
    await club.create(f"<@{club.bob.id}>", club.bob)
    await club.gm.does("gm transfer", character="Sir Robert", player=club.cat)
    avatar = f"https://cdn.discordapp.com/avatars/{club.cat.id}/a.png"
    await club.cat.does("character set", field="portrait", value=avatar)
    await club.cat.does("character set", field="about", value=f"A friend of <@!{ann}>, or {ann}")
    await club.gm.does("press", text=f"Ask <@{ann}> or <@&{club.gm_role.id}>")
    await club.gm.does("gm advance")
    name, content = await (await club.gm("campaign export", format="site")).file()
    site = Site(content)

    for member in (club.admin, club.gm, club.ann, club.bob, club.cat):
        assert str(member.id) not in name + site.everything
    assert site.outside_links() == set()
    assert "Ask a member or a role" in site.text("gazette/1.html")


async def test_users_text_stays_text(club):
    await club.admin.does("campaign setup", name=HOSTILE[0])
    for text in HOSTILE:
        await club.create(text)
        await club.gm.does("character set", character=text, field="about", value=text)
        await club.gm.does("character set", character=text, field="Motto", value=text)
    await club.gm.does("press", text="\n".join(HOSTILE))
    await write_article(club, "\n\n".join(HOSTILE))
    await club.house_rules(f"[positions.seat]\nname = '{HOSTILE[0]}'\nabout = '{HOSTILE[2]}'")
    await club.gm.does("gm advance")
    # No command takes such a portrait, but a sheet from an export might hold one.
    portrait = "UPDATE character SET state = json_{}(state, '$.fields.portrait'{})"
    club.sql(portrait.format("set", ", 'javascript:alert(1)'"))
    site = await site_of(club)
    club.sql(portrait.format("remove", ""))

    assert site.outside_links() == set()
    assert all(re.fullmatch(r"([a-z]+/)?[a-z0-9]+\.(html|css)", each) for each in site.files)
    assert HOSTILE[2] in site.text("rules.html")
    for number, text in enumerate(HOSTILE, 1):
        assert text in site.text("index.html")
        article, _, press = site.text("gazette/1.html").partition("Correspondents")
        assert text in article
        assert text in press
        assert f"Motto: {text}" in site.text(f"characters/{number}.html")
        assert site.page(f"characters/{number}.html").h1.get_text() == text


async def test_names_that_differ_only_in_case_have_pages_of_their_own(club, robert):
    await club.gm.does("gm advance")
    await robert.does("character rename", name="Bob")
    await club.create("SIR ROBERT")
    site = await site_of(club)
    assert len({each.lower() for each in site.files}) == len(site.files)
    assert site.page("characters/1.html").h1.get_text() == "Bob"
    assert site.page("characters/2.html").h1.get_text() == "SIR ROBERT"


@pytest.fixture
def equerry(club, tmp_path, monkeypatch):
    """Run the host's command line on the club's database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EQUERRY_DATABASE", str(club.game.database.path))
    return lambda *words: asyncio.to_thread(CliRunner().invoke, app, words)


async def test_a_site_too_large_to_send_names_a_command_that_writes_it(
    club, robert, equerry, monkeypatch, tmp_path
):
    monkeypatch.setattr("cogs.delivery.messages._LARGEST_FILE", 2048)
    said = await club.gm("campaign export", format="site")
    assert said.is_refusal("passes the limit of 2 KB")
    assert (await equerry(*said.text.partition(": equerry ")[2].split())).exit_code == 0
    assert "Sir Robert" in Site((tmp_path / "site.zip").read_bytes()).text("index.html")


async def test_the_hosts_command_refuses_what_it_cannot_do(club, equerry):
    for words, refusal in [
        (("0", "site.zip"), "1: The Club"),
        (("1", "equerry.db"), "Name a .zip file"),
        (("1", "nowhere/site.zip"), "Cannot use"),
    ]:
        result = await equerry("site", *words)
        assert result.exit_code == 1
        assert refusal in result.output


async def test_discords_markup_is_put_into_words(club, robert):
    await robert.does("hunt", quarry="<:red_fox:123456789012345678> at <t:1767902400:F>")
    await club.gm.does("press", text="<a:wave:123456789012345678> <t:1767902400> <t:999999999999>")
    await club.gm.does("gm advance")
    site = await site_of(club)
    assert ":red_fox: at 8 January 2026, 20:00 UTC" in site.text("characters/1.html")
    assert ":wave: 8 January 2026, 20:00 UTC" in site.text("gazette/1.html")


async def test_the_dead_have_no_monthly_items(club, robert):
    await club.gm.does("gm recurring", character="Sir Robert", label="Estate", crowns=40)
    await club.gm.does("gm kill", character="Sir Robert", cause="Eels")
    assert "Each month" not in (await site_of(club)).text("characters/1.html")


async def test_a_ruling_with_no_line_is_kept_out(club, robert):
    await club.pace("orders")
    await robert.does("orders add", text="Bribe the clerk")
    await club.gm.does("gm ruling", character="Sir Robert", crowns=-137)
    await club.gm.does("gm advance")
    assert "137" not in (await site_of(club)).text("characters/1.html")


@given(st.lists(st.sampled_from([*"a1.,:*_ >&\"'<🎲é\n\xa0", "**", "**Week 1.**"])).map("".join))
def test_a_simple_line_is_set_as_the_parser_would_set_it(markdown):
    if simple := markup._simply(markdown):
        assert markup._parser().render(markdown) == f"<p>{simple}</p>\n"


async def test_a_large_site_is_made_alike_in_another_process(club, robert, monkeypatch):
    await club.gm.does("gm advance")
    small = await site_of(club)
    monkeypatch.setattr("game.site.packing.SMALL_MONTHS", 0)
    assert (await site_of(club)).files == small.files
