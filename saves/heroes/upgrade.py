"""Converts the roster that release 0.1.0 wrote, as plain JSON, into today's."""


def upgraded_hero(hero: object) -> object:
    """A hero's line in today's shape.

    This asks for no version, since a damaged line is carried into a newer file and mended there.
    """
    if isinstance(hero, dict) and "away" not in hero:
        return {"away" if key == "errand" else key: value for key, value in hero.items()}
    return hero
