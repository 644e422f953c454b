"""The rules in words, with cards that show them."""
