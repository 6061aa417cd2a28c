"""Cards, piles, fights and the Director's choices, with no text and no chance of their own."""
