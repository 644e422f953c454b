"""What brings a solo player back: the ladder of rivals, the deal of the day and challenges."""
