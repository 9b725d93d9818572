"""The parts of a screen that remember something: a scroll, a highlight or a place."""
