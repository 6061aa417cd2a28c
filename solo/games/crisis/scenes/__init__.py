"""The scenes of play, in the order of the rules: origin, turn, reboot, epilogue."""
