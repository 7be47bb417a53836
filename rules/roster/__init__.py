"""The roster, as a spreadsheet."""
