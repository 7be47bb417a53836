"""A portrait's link, in the form that Discord will show."""

import re
from urllib.parse import quote, urlsplit, urlunsplit

_LABEL = r"[a-z0-9]([a-z0-9-]*[a-z0-9])?"
_HOST = re.compile(rf"({_LABEL}\.)+([a-z]{{2,}}|xn--{_LABEL})")
_SPACE_OR_BROKEN_ESCAPE = re.compile(r"\s|%(?![0-9a-fA-F]{2})")
_UNESCAPED = "%/?:@!$&'()*+,;="
_DISCORD_HOSTS = ("cdn.discordapp.com", "media.discordapp.net")
_SIGNED_PATHS = ("/attachments/", "/ephemeral-attachments/")


def portrait_link(text: str) -> str | None:
    """Write a link in ASCII and with nothing that expires, or return None if it is malformed."""
    try:
        parts = urlsplit(text)
        host = (parts.hostname or "").encode("idna").decode()
        address = host if parts.port is None else f"{host}:{parts.port}"
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host):
        return None
    if "@" in parts.netloc or _SPACE_OR_BROKEN_ESCAPE.search(text):
        return None
    if host in _DISCORD_HOSTS and parts.path.startswith(_SIGNED_PATHS):
        # Its signature expires. Discord signs a link afresh if it has no parameters at all.
        parts = parts._replace(query="")
    rest = [quote(each, safe=_UNESCAPED) for each in (parts.path, parts.query, parts.fragment)]
    return urlunsplit([parts.scheme, address, *rest])
