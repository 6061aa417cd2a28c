"""A game's picture, three ways: `svg` for pages, `sketch` for a terminal, `listing` in words."""
