"""The rules of a game that is all in a pack. docs/writing-a-game.md describes them."""
