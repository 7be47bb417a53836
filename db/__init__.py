"""Storage: the schema, its migrations, and all SQL."""

from bot import compat  # noqa: F401 (importing it keeps the names of earlier releases working)
