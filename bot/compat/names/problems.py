"""Names that went when a campaign's problems came to be found in a module of their own."""

RETIRED = {"cogs.commands.inspection:NEEDED": "cogs.delivery.installation:NEEDED"}
