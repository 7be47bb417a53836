"""Finding a topic of /help, and the link to the privacy notice."""

import pytest
from pydantic import ValidationError

from bot.settings import Settings
from cogs.guide import guide


async def test_help_finds_a_topic_by_a_phrase(club):
    for phrase, topic in [
        ("play by post", "Orders"),
        ("house rules", "GM"),
        ("spreadsheets", "Admin"),
        ("timezone", "GM"),
        ("lend mount", "Playing"),
    ]:
        assert (await club.ann("help", topic=phrase)).text.startswith(f"Equerry: {topic}")
    assert await club.ann.suggestions("help", "topic", "by post") == ["Orders"]
    assert (await club.ann("help", topic="zeppelins")).is_refusal("no topic")


def test_every_line_of_a_topic_finds_it():
    for topic, page in guide.TOPICS.items():
        for line in filter(None, page["text"].splitlines()):
            assert topic in guide.topics_covering(line)


async def test_help_links_the_privacy_notice_or_says_where_to_ask(club):
    assert "privacy notice, ask whoever hosts" in await club.ann("help", topic="privacy")
    club.env.bot.privacy_url = "https://example.org/privacy_notice"
    said = await club.ann("help", topic="privacy")
    assert "<https://example.org/privacy_notice>" in said.markdown


@pytest.mark.parametrize("address", ["example.org/privacy", "ftp://example.org/privacy"])
def test_the_notice_must_be_at_a_web_address(monkeypatch, address):
    monkeypatch.setenv("EQUERRY_PRIVACY_URL", address)
    with pytest.raises(ValidationError, match="privacy_url"):
        Settings()
