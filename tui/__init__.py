"""The Textual app, plain mode and the command line."""
