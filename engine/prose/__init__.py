"""Sentences made to fit: slots in an author's text, and the telling of blows."""
