"""More people than seats."""


def walk_pass_and_play(player):
    player.tap("nearby")
    yield "nearby-ways"
    player.tap("passAndPlay", "seatKind:2")
    yield "pass-and-play"
    player.tap("dealRound", "uncover")
    player.await_turn()
    yield "uncovered"
    player.take_turn()
    player.item("coverTitle")
    yield "cover"
