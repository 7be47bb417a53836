"""Storage: the schema, its migrations, and all SQL."""
