"""What every game stands on. It knows no game, file or screen."""
