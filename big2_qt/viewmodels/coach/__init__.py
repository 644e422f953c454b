"""The coach's screens: review, puzzles, the deal of the day and history.

QML must know these types from the start, but Home needs nothing behind them. So they stay thin,
and what they show is made by `pages`, which is imported on a thread when first wanted.
"""
