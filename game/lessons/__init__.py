"""Courses of lessons."""
