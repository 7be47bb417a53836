"""A portrait's link, as it is taken and as it is shown."""

import pytest

from rules.characters.portrait import portrait_link

ATTACHMENT = "https://cdn.discordapp.com/attachments/1/2/r.png"
SIGNED = f"{ATTACHMENT}?ex=65d903de&is=65c68ede&hm=2481f3&"
AVATAR = "https://cdn.discordapp.com/avatars/1/a.png?size=512"


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("https://example.org/Ren%C3%A9.png?w=1", "https://example.org/Ren%C3%A9.png?w=1"),
        ("HTTPS://Café.example/r.png", "https://xn--caf-dma.example/r.png"),
        (SIGNED, ATTACHMENT),
        (AVATAR, AVATAR),
        ("https://-example.org/r.png", None),
        ("https://example..org/r.png", None),
        ("https://example.org:99999/r.png", None),
        ("https://example.org/100%.png", None),
        ("https://example.org/my face.png", None),
        ("https://me@example.org/r.png", None),
        ("ftp://example.org/r.png", None),
    ],
)
def test_a_link_is_put_in_the_form_that_discord_takes(typed, link):
    assert portrait_link(typed) == link


async def test_a_link_with_an_accent_is_shown_encoded(club, robert):
    await robert.does("character set", field="portrait", value="https://example.org/René.png")
    sheet = await robert("character sheet")
    assert sheet.message.embeds[0].thumbnail.url == "https://example.org/Ren%C3%A9.png"


async def test_a_link_that_is_too_long_once_encoded_is_refused(club, robert):
    said = await robert("character set", field="portrait", value="https://example.org/" + "é" * 99)
    assert said.is_refusal("up to 500")


async def test_a_signed_link_that_is_stored_already_is_shown_unsigned(club, robert, monkeypatch):
    monkeypatch.setattr("rules.roster.own_columns.portrait_link", str)
    await robert.does("character set", field="portrait", value=SIGNED)
    assert club.sheet("Sir Robert").fields["portrait"] == SIGNED
    assert (await robert("character sheet")).message.embeds[0].thumbnail.url == ATTACHMENT
