"""Stands in for python-for-android's package of this name, which needs pyjnius."""
