"""What the coach's screens show, as plain values. Slow to import, so see `Desk.load_pages`."""

from big2_qt.viewmodels.coach.pages.history import history_page
from big2_qt.viewmodels.coach.pages.puzzle import Puzzle, endgames, mistakes
from big2_qt.viewmodels.coach.pages.review import ReviewPages, marks_of

__all__ = ["Puzzle", "ReviewPages", "endgames", "history_page", "marks_of", "mistakes"]
