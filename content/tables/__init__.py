"""Finds and reads the tables that players keep."""
