"""The screens of a club: its home, its standings and its duplicate events."""
