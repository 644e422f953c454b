"""What the game keeps on disk. Only `matches` and what it uses import sqlmodel, which is slow."""
