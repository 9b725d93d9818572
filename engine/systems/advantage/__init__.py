"""Advantage: five dice, six letters that bend them, and a whole band of heroes."""
