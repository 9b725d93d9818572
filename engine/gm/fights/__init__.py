"""Runs a fight under any rule system."""
