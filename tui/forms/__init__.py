"""Every menu outside the story, as data that the app and plain mode both show."""
