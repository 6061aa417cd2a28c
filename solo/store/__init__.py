"""A campaign on disk: its folder and its log."""
