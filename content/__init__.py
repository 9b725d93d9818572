"""Adventures, settings and tables as TOML, with their loader and checker."""
