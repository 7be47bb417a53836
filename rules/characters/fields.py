"""The club's own columns: any text that a sheet should keep."""

PORTRAIT = "portrait"
ABOUT = "about"
PLAYERS_OWN = (PORTRAIT, ABOUT)
MAX_FIELDS = 20  # in a campaign, besides the player's own two
MAX_TITLE = 32
MAX_VALUE = 200
MAX_OWN_VALUE = 500
