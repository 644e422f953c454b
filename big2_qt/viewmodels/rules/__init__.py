"""Editing, keeping, sharing and explaining rules.

QML must know these types from the start, but Home needs none of their words, so each imports its
wording when it is first asked for some.
"""
