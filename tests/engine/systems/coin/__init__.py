"""A fifth rule system, as small as the seam allows."""
