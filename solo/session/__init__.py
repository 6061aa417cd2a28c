"""An evening's play, the aids, and games that play themselves."""
