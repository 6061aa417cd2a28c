"""A game on disk: opening, migrating, mending and renaming it."""
