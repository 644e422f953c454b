"""Online play. `online` loads with the window; the rest, when a player asks."""
