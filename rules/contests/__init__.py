"""What dice decide: checks, battles and races, with their odds and bets."""
