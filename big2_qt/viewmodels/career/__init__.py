"""The screens of the career: the ladder, the deal of the day and challenges."""
