"""What is kept on disk: games, heroes and settings; and what is exported from them."""
