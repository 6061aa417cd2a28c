"""The scenes: they ask, tell and keep the cast, and leave every ruling to the rules."""
