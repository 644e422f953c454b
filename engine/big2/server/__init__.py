"""`big2-server`: online play. It imports no Qt, and the app imports nothing of it."""
