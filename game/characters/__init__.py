"""Characters: their sheets, purses, service and deaths."""
