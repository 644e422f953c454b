"""Online play: signing in, finding a game, clubs and friends."""
