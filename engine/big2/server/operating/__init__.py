"""The commands of `big2-server` for whoever runs it. They work on the database, from outside."""
