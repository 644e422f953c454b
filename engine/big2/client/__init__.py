"""One seat's side of a match, without Qt: pacing, the order of the hand, and what to offer."""
