"""Races, bets and fixtures."""
