"""The files that the player reads: the journal, the sheet and the map."""
