"""Rules in a player's words and cards. The editor and How to play say the same things."""

from big2.wording import rules

# Until every branch imports the modules that have moved by their new names.
__path__ += rules.__path__
