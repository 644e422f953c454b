"""What players are to each other: friends, recent company, mutes, blocks and reports."""
