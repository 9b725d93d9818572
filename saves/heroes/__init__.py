"""The roster's file, character strings, and the games that heroes are away in."""
