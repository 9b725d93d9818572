"""Sagas: one hero, five tales, one story. A saga is an adventure whose route stops for tales."""
