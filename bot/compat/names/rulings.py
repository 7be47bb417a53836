"""Names that moved when rulings gained modules of their own."""

RETIRED = {
    "cogs.controls.orders:case": "cogs.controls.rulings:case",
    "cogs.controls.orders:docket": "cogs.controls.rulings:docket",
    "cogs.controls.orders:rule": "cogs.controls.rulings:rule",
}
