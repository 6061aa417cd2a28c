"""The rules, as one state machine that the scenes, the GM and the simulated heroes share."""
