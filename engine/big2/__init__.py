"""The Big Two engine: rules, bots, tables and saves, with no Qt."""

__version__ = "0.1.0"
