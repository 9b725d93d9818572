"""Runs an adventure under any rule system, from the first scene to the epilogue."""
