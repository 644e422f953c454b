"""Trains Hard by self-play. Not part of the installed game: run `python -m training --help`."""
