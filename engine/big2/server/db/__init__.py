"""The record: SQLite for one node, PostgreSQL for several. Queries block and run on threads."""
