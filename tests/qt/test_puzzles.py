from big2.bots import analyse
from big2.review.endgames import refutation
from big2.review.habits import Habit
from big2.rules import legal_moves
from tests.support.played import played_match
from tests.support.puzzles import answer, keep_habits, set_puzzle


def test_a_habit_is_named_and_its_puzzles_move_a_rating_that_is_kept(launch):
    player = launch()
    player.tap("coach")
    assert player.text("noHabits").endswith("Deals to go: 10.")
    keep_habits(player, Habit.FAILS_TO_BLOCK, Habit.HOARDS_HIGH_CARDS, Habit.LEADS_BADLY)
    assert (player.text("habit:0"), player.text("habit:1")) == (
        "Letting rivals out",
        "Hoarding high cards",
    )
    assert not player.sees("habit:2")

    puzzle = set_puzzle(player, "puzzles:breaking", Habit.BREAKS_COMBINATIONS)
    session, right = player.table.session, puzzle.answer(puzzle.view)
    assert (session.cards.hand, session.cards.board) == (puzzle.view.hand, puzzle.view.board)
    assert not (session.can_undo or player.table.canRestart)
    answer(player, right)
    assert player.text("ratingChange") == "Your puzzle rating goes from 1200 to 1280."

    set_puzzle(player, "nextPuzzle", Habit.BREAKS_COMBINATIONS)
    for _ in range(2):  # Only the first try counts.
        answer(player, puzzle.tempting)
    assert player.text("message").startswith("On average that costs")
    assert player.table.session.cards.board == puzzle.view.board
    answer(player, right)
    assert player.text("ratingChange") == "Your puzzle rating goes from 1280 to 1213."
    player.tap("backToCoach")
    assert (player.text("puzzleRating"), player.table.session) == ("1213", None)
    saved = player.model.storage.with_matches(lambda store: store.entry("puzzle-rating", ""))
    player.until(saved.done)
    assert saved.result().data == {"rating": 1213, "tried": 2, "solved": 1}


def test_a_sure_win_refuses_a_slip_and_is_played_to_the_last_card(launch):
    player = launch((390, 844))
    player.tap("coach")
    puzzle = set_puzzle(player, "puzzles:sure-wins", Habit.MISSES_WINS)
    session = player.table.session
    answer(player, next(m for m in legal_moves(puzzle.view) if m and refutation(puzzle.view, m)))
    assert "Try again." in player.text("message")
    while player.await_turn():
        if session.offers:
            answer(player, puzzle.answer(session.cards))
        player.wait(5)
    assert player.text("resultRemark").startswith("Solved! Nothing could have stopped you.")
    assert player.text("resultNext") == "Next puzzle"


def test_a_past_mistake_comes_back_unrated_and_can_be_played_on(launch):
    player = launch()
    lost = played_match(1, person=lambda view, _: analyse(view)[-1].move)
    player.model.storage.with_matches(lambda store: store.save(lost.record, complete=True))
    player.tap("coach", "puzzles:mistakes")
    player.until(lambda: player.sees("message") and player.text("message").startswith("In one of"))
    puzzles, session = player.load("coach").puzzles_view, player.table.session
    player.tap("hint")
    player.until(lambda: player.text("message").startswith("Hint"))
    answer(player, session.selection)
    player.item("puzzleReason")
    moves = player.view.turn.moves
    player.tap("playOn")
    player.until(lambda: player.view.turn.moves > moves)
    assert (puzzles.rating, puzzles.tried) == (1200, 0)
