"""Clubs, their leagues and their duplicate events. All of their state is in the database."""
