"""Anyone Can Wear the Mask, by Jeff Stormer."""
