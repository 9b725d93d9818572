"""V6: roll an attribute's dice for sixes, bump them with skill, and spend Fortune freely."""
