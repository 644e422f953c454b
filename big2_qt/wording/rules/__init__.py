"""Rules in a player's words and cards. The editor and How to play say the same things."""
