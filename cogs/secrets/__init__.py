"""Rolls that a GM withholds, and then reveals or discards."""

from cogs.secrets import controls, secrets

__all__ = ["controls", "secrets"]
