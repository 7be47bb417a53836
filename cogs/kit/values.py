"""Names for the plain numbers in a control's id. Posted controls hold them, so they are fixed."""

FIRST_PAGE = 0

# In place of a campaign's id, where there is none to name.
NO_CAMPAIGN = 0

# In place of a character's id: whichever character is active for the member who taps.
ACTIVE_CHARACTER = 0

# Whether a button that ends the month asks first.
ASK_ALWAYS = 0
ASK_IF_AMISS = 1
