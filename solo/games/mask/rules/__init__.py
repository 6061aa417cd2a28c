"""The deck and the dice, with no text and no chance of their own."""
