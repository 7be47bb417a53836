"""What can be done and by whom: load, ask the rules, record."""
