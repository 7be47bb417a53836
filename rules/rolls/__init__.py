"""Plain rolls of any dice, and their fairness."""
