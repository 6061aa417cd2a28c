"""Seats show and ask. None knows a rule."""
