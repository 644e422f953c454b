"""Play over Wi-Fi. `nearby` and `lobby` load with the window; the rest, when a player asks."""
