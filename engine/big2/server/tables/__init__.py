"""The tables that this node owns."""
