"""Packs: finding, reading, checking and stacking them, and importing other tools' tables."""
