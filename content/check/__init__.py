"""Finds the mistakes in what an author wrote."""
