from tests.faults.walks.order import walk_order


def test_a_player_is_invited_noticed_renamed_banned_and_let_back_in(launch):
    player = launch((1024, 600), name="Ann")
    shown = {screen: " ".join(player.words()) for screen in walk_order(player)}
    assert "By invitation only" in shown["invitation-only"]
    assert "an invitation that has not run out" in shown["invitation-refused"]
    assert "has banned your account" in shown["banned"]
