"""Backups that have passed the check, and restoring one."""
