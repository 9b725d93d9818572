"""The world, the events that happen to it, and the fold from the one to the other."""
