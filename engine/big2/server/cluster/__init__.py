"""What makes several nodes one service. A single node runs the same code, in memory."""
