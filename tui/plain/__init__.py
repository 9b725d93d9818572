"""Play without a screen: lines are printed, and lines are read."""
