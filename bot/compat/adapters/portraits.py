"""The pattern that a portrait's link once had to match."""

import re

LINK = re.compile(r"https?://([a-z0-9-]+\.)+[a-z]{2,}(:\d{1,5})?([/?][!-~]*)?", re.IGNORECASE)
