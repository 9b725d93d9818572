"""Percentile skills, margins and metres, after the Statless RPG System."""
