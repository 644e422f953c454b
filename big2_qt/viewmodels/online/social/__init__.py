"""Friends, mutes, blocks and reports, and the player's own name and codes."""
