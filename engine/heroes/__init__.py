"""Heroes between adventures: the builder, the roster and coming home."""
