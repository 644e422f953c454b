"""The coach's screens: review, puzzles and history."""
