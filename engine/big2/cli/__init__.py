"""`big2-cli`: the engine without a window."""
