"""The cast, what the player has written of it, and what a sequel inherits."""
