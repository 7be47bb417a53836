"""The club's web site."""
