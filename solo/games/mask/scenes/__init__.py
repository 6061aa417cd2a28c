"""The scenes, in the rulebook's terms."""
