"""What a player can reach for at any question. Each aid takes a request and returns beats."""
