"""The game speeds that a player can choose."""

STEP_SECONDS = {"relaxed": 1.6, "normal": 0.9, "fast": 0.4}
"""How long another player's move stays on the screen before the next is shown."""
