"""With Great Power..., for one hero against an automated GM."""
