"""One module for each command, with an `add_flags` for its parser and a `run` for the result."""
