"""What a seat and a table say to each other, and how it is written down."""
