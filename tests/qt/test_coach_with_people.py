from tests.qt.test_lan import dealt, person, play_out, seated_together  # noqa: F401 (a fixture)


def test_a_guest_reviews_their_own_seat_and_cannot_retry_while_seated(person):  # noqa: F811
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    play_out(host, guest)
    guest.tap("resultReview")
    review = guest.load("coach").review_view
    guest.tap("replay")
    assert [seat.seat for seat in review.moment.seats.items if seat.held] == [guest.view.seat]
    assert review.summary.decisions.count
    assert not guest.item("retry").isEnabled()
    guest.settle()
    guest.table.dealing.emit(0)  # The next deal does not wait for a review, however deep in it.
    guest.until(lambda: guest.sees("tableScreen") and not guest.sees("replayScreen"))
