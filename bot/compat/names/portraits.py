"""Names that went when portraits' links came to be parsed."""

RETIRED = {"rules.sheet.fields:LINK": "bot.compat.adapters.portraits:LINK"}
