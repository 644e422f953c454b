"""Editing, keeping, sharing and explaining rules."""
