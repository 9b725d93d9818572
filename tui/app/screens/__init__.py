"""One module for each screen. `page.py` is what they share."""
