"""Game night, nearby or online: the people at a table, its terms, and their tally."""
