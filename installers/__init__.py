"""Builds what players install: `python -m installers linux|windows|macos|android`."""
