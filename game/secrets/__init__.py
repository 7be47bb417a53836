"""Rolls that a GM withholds, and then reveals or discards."""
